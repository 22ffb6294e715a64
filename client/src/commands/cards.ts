// The commands that bring cards in.
import * as vscode from 'vscode';
import type { GameId } from '../../../server/src/lsp/protocol';
import magic from '../../templates/magic.fizzle';
import yugioh from '../../templates/yugioh.fizzle';
import { notify, unlinked } from '../notify';
import type { Server } from '../server';

const GAMES = [
  { game: 'magic', label: 'Magic: The Gathering', source: 'Scryfall', starter: magic },
  { game: 'yugioh', label: 'Yu-Gi-Oh!', source: 'YGOPRODeck', starter: yugioh },
] as const;

const DATABASES = { 'Card databases': ['mse-set', 'xml', 'cdb', 'json', 'jsonl', 'gz', 'csv', 'tsv'], 'All files': ['*'] };

/** The game that a command was given, else the one that the user picks. */
async function chooseGame(given: GameId | undefined, title: string): Promise<(typeof GAMES)[number] | undefined> {
  // The walkthrough takes the focus back as it ticks off a step, which would close the list.
  const options = { title, placeHolder: 'Which game?', ignoreFocusOut: true };
  return GAMES.find(({ game }) => game === given) ?? vscode.window.showQuickPick(GAMES, options);
}

async function openUnsaved(content: string, column?: vscode.ViewColumn): Promise<void> {
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'fizzle', content }), column);
}

export async function newFile(game?: GameId, column?: vscode.ViewColumn): Promise<void> {
  const chosen = await chooseGame(game, 'New Fizzle File');
  if (chosen) await openUnsaved(chosen.starter, column);
}

/** The cards open unsaved, so that nothing on disk is ever replaced. */
export async function importCards(server: Server, given?: vscode.Uri): Promise<void> {
  const file = given ?? (await vscode.window.showOpenDialog({ title: 'Import Cards', openLabel: 'Import', filters: DATABASES }))?.[0];
  if (!file) return;
  const { text, summary } = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Importing cards' }, () =>
    server.request('fizzle/import', { uri: file.toString() }),
  );
  await openUnsaved(text);
  void notify('information', summary);
}

export async function download(server: Server, given?: GameId): Promise<void> {
  const chosen = await chooseGame(given, 'Download Official Cards');
  if (!chosen) return;
  const options = { location: vscode.ProgressLocation.Notification, title: `Downloading cards from ${chosen.source}`, cancellable: true };
  await vscode.window.withProgress(options, async (progress, token) => {
    const listener = server.onDownloading(({ game, message }) => game === chosen.game && progress.report({ message: unlinked(message) }));
    try {
      const { summary } = await server.request('fizzle/download', { game: chosen.game }, token);
      void notify('information', summary);
    } catch (error) {
      if (!token.isCancellationRequested) throw error;
    } finally {
      listener.dispose();
    }
  });
}

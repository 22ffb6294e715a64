// The commands that bring cards in.
import * as vscode from 'vscode';
import type { GameId } from '../../../server/src/lsp/protocol';
import magic from '../../templates/magic.fizzle';
import yugioh from '../../templates/yugioh.fizzle';
import { notify } from '../notify';
import type { Server } from '../server';
import { tick } from './walkthrough';

const GAMES = [
  { game: 'magic', label: 'Magic: The Gathering', source: 'Scryfall', starter: magic },
  { game: 'yugioh', label: 'Yu-Gi-Oh!', source: 'YGOPRODeck', starter: yugioh },
] as const;

export type Game = (typeof GAMES)[number];

const DATABASES = { 'Card databases': ['mse-set', 'xml', 'cdb', 'json', 'jsonl', 'gz', 'xlsx', 'csv', 'tsv', 'txt'], 'All files': ['*'] };

/** The game that a command was given, else the one that the user picks. */
export async function chooseGame(given: GameId | undefined, title: string): Promise<Game | undefined> {
  // The walkthrough takes the focus back as it ticks off a step, which would close the list.
  const options = { title, placeHolder: 'Which game?', ignoreFocusOut: true };
  return GAMES.find(({ game }) => game === given) ?? vscode.window.showQuickPick(GAMES, options);
}

/** The cursor starts in the first card, so that the commands for a card work at once. */
async function openUnsaved(content: string, viewColumn?: vscode.ViewColumn): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'fizzle', content });
  const start = document.positionAt(Math.max(0, document.getText().search(/(?<=^card \[)/m)));
  await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(start, start) });
}

export async function newFile(game?: GameId, column?: vscode.ViewColumn): Promise<void> {
  const chosen = await chooseGame(game, 'New Fizzle File');
  if (chosen) await openUnsaved(chosen.starter, column);
}

/** The cards open unsaved, so that nothing on disk is ever replaced. */
export async function importCards(server: Server, given?: vscode.Uri, column?: vscode.ViewColumn): Promise<void> {
  const file = given ?? (await vscode.window.showOpenDialog({ title: 'Import Cards', openLabel: 'Import', filters: DATABASES }))?.[0];
  if (!file) return;
  const { text, summary } = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Importing cards' }, () =>
    server.request('fizzle/import', { uri: file.toString() }),
  );
  await openUnsaved(text, column);
  tick('library');
  void notify('information', summary);
}

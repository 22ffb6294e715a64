import * as vscode from 'vscode';
import type { GameId, ProxySettings } from '../../../server/src/lsp/protocol';
import { notify, unlinked } from '../notify';
import type { Server } from '../server';
import { chooseGame, type Game } from './cards';
import { tick } from './walkthrough';

/** VS Code applies its proxy settings to extensions, but not to the processes that they start. */
function proxySettings(): ProxySettings | undefined {
  const http = vscode.workspace.getConfiguration('http');
  if (http.get('proxySupport') === 'off') return undefined;
  return {
    url: http.get('proxy'),
    noProxy: http.get('noProxy'),
    authorization: http.get<string | null>('proxyAuthorization') ?? undefined,
    strictSSL: http.get('proxyStrictSSL'),
  };
}

/** Fetches the official cards, once at a time for each game. */
export class Downloads {
  private readonly running = new Set<GameId>();

  constructor(private readonly server: Server) {}

  async start(given?: GameId): Promise<void> {
    const chosen = await chooseGame(given, 'Download Official Cards');
    if (!chosen) return;
    if (this.running.has(chosen.game)) return void notify('information', `The cards from ${chosen.source} are already being downloaded.`);
    this.running.add(chosen.game);
    try {
      const title = `Downloading cards from ${chosen.source}`;
      await vscode.window.withProgress({ location: vscode.ProgressLocation.Notification, title, cancellable: true }, (progress, token) =>
        this.fetch(chosen, progress, token),
      );
    } finally {
      this.running.delete(chosen.game);
    }
  }

  private async fetch({ game }: Game, progress: vscode.Progress<{ message: string }>, token: vscode.CancellationToken): Promise<void> {
    const listener = this.server.onDownloading((step) => step.game === game && progress.report({ message: unlinked(step.message) }));
    try {
      const { summary } = await this.server.request('fizzle/download', { game, proxy: proxySettings() }, token);
      void notify('information', summary);
      tick('library');
    } catch (error) {
      if (!token.isCancellationRequested) throw error;
      void notify('information', 'The download was cancelled. Any cards that you had are unchanged.');
    } finally {
      listener.dispose();
    }
  }
}

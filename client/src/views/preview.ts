import * as vscode from 'vscode';
import type { Cursor } from '../cursor';
import type { Server } from '../server';

const TITLE = 'Card Preview';
const EMPTY = `<!DOCTYPE html><html lang="en"><head><meta http-equiv="Content-Security-Policy" content="default-src 'none'"></head>
<body><p>Put the cursor in a card, or on a card's name, to see it here.</p></body></html>`;

/** A panel beside the editor that draws the card at the cursor, and keeps the last one while the cursor is elsewhere. */
export class Preview {
  panel?: vscode.WebviewPanel;
  private asked = 0;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly cursor: Cursor,
  ) {
    context.subscriptions.push(
      cursor.onDidChange(() => this.update()),
      { dispose: () => this.panel?.dispose() },
    );
  }

  async show(): Promise<void> {
    if (this.panel) this.panel.reveal(undefined, true);
    else this.panel = this.open();
    await this.update();
  }

  private open(): vscode.WebviewPanel {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const sealed = { enableScripts: false, enableForms: false, enableCommandUris: false, localResourceRoots: [] };
    const panel = vscode.window.createWebviewPanel('fizzle.preview', TITLE, beside, sealed);
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'client/media/icon.png');
    panel.webview.html = EMPTY;
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private async update(): Promise<void> {
    const spot = this.panel && this.cursor.spot;
    if (!spot) return;
    const turn = ++this.asked;
    const card = await this.server.peek('fizzle/preview', spot);
    if (!card || !this.panel || turn !== this.asked) return;
    this.panel.title = `Preview: ${card.name}`;
    this.panel.webview.html = card.html;
  }
}

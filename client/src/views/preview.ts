import * as vscode from 'vscode';
import { tick } from '../commands/walkthrough';
import type { Cursor, Spot } from '../cursor';
import { cardsIn } from '../outline';
import type { Server } from '../server';

const VIEW_TYPE = 'fizzle.preview';
const SEALED = { enableScripts: false, enableForms: false, enableCommandUris: false, localResourceRoots: [] };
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
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => {
          this.adopt(panel);
          return this.update();
        },
      }),
    );
  }

  async show(): Promise<void> {
    const viewColumn = this.cursor.columnBeside;
    if (!this.panel) this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, { viewColumn, preserveFocus: true }, SEALED));
    else if (!this.panel.visible) this.panel.reveal(viewColumn, true);
    await this.update();
  }

  /** Takes a new panel, or the one that VS Code brings back after a reload. */
  private adopt(panel: vscode.WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'client/media/icon.png');
    panel.webview.options = SEALED;
    panel.webview.html = EMPTY;
    panel.onDidDispose(() => this.panel === panel && (this.panel = undefined));
  }

  /** Until it has drawn a card, it falls back on the file's first. */
  private async cardFor(spot: Spot): Promise<{ name: string; html: string } | null | undefined> {
    const here = await this.server.peek('fizzle/preview', spot);
    if (here || this.panel?.webview.html !== EMPTY) return here;
    const [first] = await cardsIn(spot.uri);
    return first && this.server.peek('fizzle/preview', first.spot);
  }

  private async update(): Promise<void> {
    const spot = this.panel && this.cursor.spot;
    if (!spot) return;
    const turn = ++this.asked;
    const card = await this.cardFor(spot);
    if (!card || !this.panel || turn !== this.asked) return;
    this.panel.title = `Preview: ${card.name}`;
    this.panel.webview.html = card.html;
    tick('preview');
  }
}

import * as vscode from 'vscode';
import type { Panel } from '../../../server/src/lsp/protocol';
import type { Cursor } from '../cursor';
import { messageOf, notify } from '../notify';

/** The `data-` attributes of a button that was pressed. */
export type Pressed = Readonly<Record<string, string | undefined>>;

const STYLE = `
body { padding: 14px 20px; } nav { display: flex; flex-wrap: wrap; gap: 6px; margin-bottom: 14px; }
nav button { padding: 4px 10px; border: 1px solid var(--vscode-button-border, transparent); border-radius: 3px; font: inherit; cursor: pointer;
  color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }
nav button:hover { background: var(--vscode-button-secondaryHoverBackground); }
#notice { position: sticky; top: 0; z-index: 1; margin: 0 0 12px; padding: 6px 10px; background: var(--vscode-editorWidget-background);
  border-left: 3px solid var(--vscode-editorWarning-foreground); } #notice:empty { display: none; }
`;

const SCRIPT = `
const editor = acquireVsCodeApi();
addEventListener('click', ({ target }) => target.closest('button') && editor.postMessage({ ...target.closest('button').dataset }));
addEventListener('message', ({ data }) => (document.getElementById('notice').textContent = data));
`;

/** A page of the server's beside the file, with a row of buttons above it. */
export class SidePanel {
  panel?: vscode.WebviewPanel;
  private notice = '';

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly cursor: Cursor,
    private readonly viewType: string,
    private readonly on: { press(button: Pressed): Promise<unknown>; close?(): void },
  ) {}

  /** `tools` are the labels of the buttons, by their `data-act`. They are Fizzle's own words. */
  show(title: string, { body, style }: Panel, tools: Readonly<Record<string, string>>): void {
    const panel = (this.panel ??= this.create(title));
    const nonce = crypto.randomUUID();
    const buttons = Object.entries(tools).map(([act, label]) => `<button type="button" data-act="${act}">${label}</button>`);
    this.notice = '';
    panel.title = title;
    panel.webview.html =
      `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">` +
      `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">` +
      `<style nonce="${nonce}">${STYLE}${style}</style></head><body><p id="notice" role="status"></p><nav>${buttons.join('')}</nav>${body}` +
      `<script nonce="${nonce}">${SCRIPT}</script></body></html>`;
    if (!panel.visible) panel.reveal(this.cursor.columnBeside, true);
  }

  /** Puts a line of text above the page, until it is next shown. */
  warn(notice: string): void {
    if (notice !== this.notice) void this.panel?.webview.postMessage((this.notice = notice));
  }

  private create(title: string): vscode.WebviewPanel {
    const options = { enableScripts: true, enableForms: false, localResourceRoots: [], retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel(
      this.viewType,
      title,
      { viewColumn: this.cursor.columnBeside, preserveFocus: true },
      options,
    );
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'client/media/icon.png');
    panel.webview.onDidReceiveMessage((button: Pressed) =>
      this.on.press(button).catch((error: unknown) => notify('error', messageOf(error))),
    );
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.on.close?.();
    });
    return panel;
  }
}

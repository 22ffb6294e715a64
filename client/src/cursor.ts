import * as vscode from 'vscode';
import type { FileLine, TextRange } from '../../server/src/lsp/protocol';
import { type Server, holdsFizzle } from './server';

/** Long enough to skip the lines passed while an arrow key is held, short enough to feel immediate. */
const SETTLE_MS = 60;

export interface Spot extends FileLine {
  readonly character: number;
}

export function holdsLine({ start, end }: TextRange, line: number): boolean {
  return start.line <= line && line <= end.line;
}

export function rangeOf({ start, end }: TextRange): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Puts the cursor on a line, in the editor that already shows its file if there is one. */
export async function goTo({ uri, line }: FileLine, preserveFocus = false): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  const target = document.lineAt(Math.min(line, document.lineCount - 1));
  const start = target.range.start.translate(0, target.firstNonWhitespaceCharacterIndex);
  const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(start, start), viewColumn, preserveFocus });
}

/** Where the user is in a Fizzle file. The views all follow this one source. */
export class Cursor {
  private editor?: vscode.TextEditor;
  private timer?: ReturnType<typeof setTimeout>;
  private checked = new Set<string>();
  private readonly changed = new vscode.EventEmitter<ReadonlySet<string>>();
  /** The cursor has moved or results have changed. It gives the files whose results are new. */
  readonly onDidChange = this.changed.event;

  constructor(context: vscode.ExtensionContext, server: Server) {
    context.subscriptions.push(
      vscode.window.onDidChangeActiveTextEditor(() => this.settle()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.settle()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === this.editor && this.settle()),
      vscode.workspace.onDidOpenTextDocument(() => this.settle()),
      server.onChecked((uri) => {
        this.checked.add(uri.toString());
        this.settle();
      }),
      { dispose: () => clearTimeout(this.timer) },
    );
    this.settle();
  }

  /** While the focus is in something else, such as the card preview, the last Fizzle file counts as long as it can be seen. */
  get spot(): Spot | undefined {
    const { activeTextEditor: active, visibleTextEditors: visible } = vscode.window;
    const candidates = [active, visible.find((editor) => editor === this.editor), ...visible];
    this.editor = candidates.find((editor) => editor && holdsFizzle(editor.document));
    if (!this.editor) return undefined;
    const { line, character } = this.editor.selection.active;
    return { uri: this.editor.document.uri.toString(), line, character };
  }

  /** The column of the Fizzle file in hand. */
  get column(): vscode.ViewColumn | undefined {
    return this.spot && this.editor?.viewColumn;
  }

  /** Where a panel opens without covering that file. VS Code's own "beside" counts from the focus, which may be in the tour. */
  get columnBeside(): vscode.ViewColumn {
    const { column } = this;
    return column === undefined ? vscode.ViewColumn.Beside : column + 1;
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { checked } = this;
      this.checked = new Set();
      void vscode.commands.executeCommand('setContext', 'fizzle.hasFile', this.spot !== undefined);
      this.changed.fire(checked);
    }, SETTLE_MS);
  }
}

import * as vscode from 'vscode';
import type { InterruptionGrid } from '../../../server/src/lsp/protocol';

const NAMED = 2;

function remarkOf(answers: readonly string[]): string {
  const more = answers.length > NAMED ? ` and ${answers.length - NAMED} more` : '';
  return `stopped here by ${answers.slice(0, NAMED).join(', ')}${more}`;
}

/** Marks the plays after which a line can be stopped, in every editor of its file. */
export class ChokePoints {
  private readonly type = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('diffEditor.removedLineBackground'),
    overviewRulerColor: new vscode.ThemeColor('charts.red'),
    after: { color: new vscode.ThemeColor('editorCodeLens.foreground'), fontStyle: 'italic', margin: '0 0 0 2em' },
  });
  private uri?: string;
  plays: InterruptionGrid['plays'] = [];

  constructor(context: vscode.ExtensionContext) {
    context.subscriptions.push(
      this.type,
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    );
  }

  /** With nothing given, it takes the marks away. */
  mark(uri?: string, grid?: InterruptionGrid): void {
    this.uri = uri;
    this.plays = grid?.plays.filter(({ stoppedBy }) => stoppedBy.length > 0) ?? [];
    this.draw();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const plays = editor.document.uri.toString() === this.uri ? this.plays : [];
      const marks = plays.map(({ line, stoppedBy }) => ({
        range: editor.document.lineAt(line).range,
        hoverMessage: new vscode.MarkdownString().appendText(`After this play, the line can be stopped by ${stoppedBy.join(', ')}.`),
        renderOptions: { after: { contentText: remarkOf(stoppedBy) } },
      }));
      editor.setDecorations(this.type, marks);
    }
  }
}

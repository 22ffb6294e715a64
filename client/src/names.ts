import * as vscode from 'vscode';

/**
 * Enter gives a new line in a Fizzle file, unless a suggestion has been chosen with the arrow keys. Inside a card's name no line can
 * end, so there a key binding lets it take the first suggestion. This keeps the context that the binding asks for.
 */
export function trackOpenNames(): vscode.Disposable {
  let inName = false;
  return vscode.window.onDidChangeTextEditorSelection(({ textEditor: { document, selection } }) => {
    const { line, character } = selection.active;
    const now = document.languageId === 'fizzle' && /\[[^\]]*$/.test(document.lineAt(line).text.slice(0, character));
    if (now !== inName) void vscode.commands.executeCommand('setContext', 'fizzle.inName', (inName = now));
  });
}

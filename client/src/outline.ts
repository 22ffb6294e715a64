import * as vscode from 'vscode';
import type { Spot } from './cursor';

/** The cards that a file defines, each with the place of its name. */
export async function cardsIn(uri: string): Promise<{ name: string; spot: Spot }[]> {
  const symbols = await vscode.commands.executeCommand<vscode.DocumentSymbol[] | undefined>(
    'vscode.executeDocumentSymbolProvider',
    vscode.Uri.parse(uri),
  );
  return (symbols ?? [])
    .filter(({ kind }) => kind === vscode.SymbolKind.Class)
    .map(({ name, selectionRange: { start } }) => ({ name, spot: { uri, line: start.line, character: start.character } }));
}

// Asks which cards to try against a line of play.
import * as vscode from 'vscode';
import type { InterruptOptions } from '../../../server/src/lsp/protocol';

const TITLE = 'Try Other Answers';

async function named(): Promise<InterruptOptions | undefined> {
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'Name the cards to try, each in square brackets.',
    placeHolder: '[Stock Negate], [Stock Flip Down]',
    ignoreFocusOut: true,
  });
  if (!typed?.trim()) return undefined;
  return { with: typed.match(/\[+[^\]]+\]+/g) ?? [typed.trim()] };
}

async function deckFile(): Promise<InterruptOptions | undefined> {
  const filters = { 'Deck lists': ['ydk', 'txt', 'dec', 'dek'] };
  const [file] = (await vscode.window.showOpenDialog({ title: TITLE, openLabel: 'Try This Deck', filters })) ?? [];
  return file && { deck: (await vscode.workspace.openTextDocument(file)).getText() };
}

const SOURCES: readonly (vscode.QuickPickItem & { ask(): Promise<InterruptOptions | undefined> })[] = [
  { label: 'Cards that I name…', ask: named },
  { label: 'A deck list in a file…', description: 'a .ydk file, or one card a line', ask: deckFile },
  { label: 'The deck list that I have copied', ask: async () => ({ deck: await vscode.env.clipboard.readText() }) },
  { label: "The other player's hand and Set cards", description: 'or the stock answers, if they have none', ask: async () => ({}) },
];

export async function chooseAnswers(): Promise<InterruptOptions | undefined> {
  return (await vscode.window.showQuickPick(SOURCES, { title: TITLE, placeHolder: 'Which cards does the other player have?' }))?.ask();
}

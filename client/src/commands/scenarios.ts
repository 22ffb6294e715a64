// The commands that work on the card or scenario at a line.
import * as vscode from 'vscode';
import { type FileLine, SERVER_COMMANDS } from '../../../server/src/lsp/protocol';
import { goTo, holdsLine, type Spot } from '../cursor';
import { notify, withoutIcons } from '../notify';
import { cardsIn } from '../outline';
import type { Server } from '../server';
import { titleOf } from '../views/scenario-keys';
import { saveAs } from './save';
import { tick } from './walkthrough';

/** The card at the cursor, or where there is none the one that the user picks. */
async function chooseCard(server: Server, spot: Spot): Promise<Spot | undefined> {
  const cards = (await server.request('fizzle/preview', spot)) ? [] : await cardsIn(spot.uri);
  if (cards.length < 2) return cards[0]?.spot ?? spot;
  const items = cards.map(({ name, spot }) => ({ label: withoutIcons(name), spot }));
  return (await vscode.window.showQuickPick(items, { title: 'Show Me', placeHolder: 'Which card?', ignoreFocusOut: true }))?.spot;
}

export async function explore(server: Server, spot: Spot): Promise<void> {
  const card = await chooseCard(server, spot);
  if (card) await vscode.commands.executeCommand(SERVER_COMMANDS.showMe, card);
}

export async function compareRules(server: Server, at: FileLine): Promise<void> {
  const comparison = await server.request('fizzle/compare', at);
  const { verdicts, summary, line } = comparison;
  const detail = [verdicts.map(({ title, verdict }) => `${title}: ${verdict}`).join('\n'), ...summary].join('\n\n');
  const close = { title: 'Close', isCloseAffordance: true };
  const buttons: vscode.MessageItem[] = line === undefined ? [close] : [{ title: `Go to Line ${line + 1}` }, close];
  // A dialog, unlike a notification, keeps paragraphs apart and makes no links.
  const chosen = await vscode.window.showInformationMessage(titleOf(comparison), { modal: true, detail }, ...buttons);
  if (chosen && chosen !== close && line !== undefined) await goTo({ uri: at.uri, line });
}

/** The scenario at the line, or from outside any scenario all of the file's. */
async function exported(server: Server, { uri, line }: FileLine, format: 'markdown' | 'svg'): Promise<{ text: string; title?: string }> {
  const scenarios = await server.request('fizzle/scenarios', { uri });
  if (scenarios.length === 0) throw new Error('This file has no scenario yet. Add one, with a line such as "scenario My first test".');
  const here = scenarios.find(({ range }) => holdsLine(range, line));
  return { text: await server.request('fizzle/export', { uri, line: here && line, format }), title: here && titleOf(here) };
}

export async function copyMarkdown(server: Server, at: FileLine): Promise<void> {
  const { text, title } = await exported(server, at, 'markdown');
  await vscode.env.clipboard.writeText(text);
  void notify('information', `Copied ${title ? `"${title}"` : "this file's scenarios"} as Markdown.`);
  tick('share');
}

export async function saveSvg(server: Server, at: FileLine): Promise<void> {
  const { text, title = 'scenarios' } = await exported(server, at, 'svg');
  if (await saveAs({ action: 'Save Stack as SVG', source: at.uri, title, kind: 'SVG picture', extension: 'svg' }, text)) tick('share');
}

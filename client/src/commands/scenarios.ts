// The commands that work on the card or scenario at a line.
import * as vscode from 'vscode';
import { type FileLine, SERVER_COMMANDS, type ShowMeAt } from '../../../server/src/lsp/protocol';
import { goTo, type Spot } from '../cursor';
import { withoutIcons } from '../notify';
import type { Server } from '../server';
import { titleOf } from '../views/scenario-keys';

/** The card at the cursor, or where there is none the one that the user picks. */
async function chooseCard(server: Server, spot: Spot): Promise<ShowMeAt | undefined> {
  const names = (await server.request('fizzle/preview', spot)) ? [] : await server.request('fizzle/explorable', spot);
  if (names.length < 2) return { ...spot, card: names[0] };
  const items = names.map((card) => ({ label: withoutIcons(card), at: { ...spot, card } }));
  return (await vscode.window.showQuickPick(items, { title: 'Show Me', placeHolder: 'Which card?', ignoreFocusOut: true }))?.at;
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

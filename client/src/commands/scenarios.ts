// The commands that work on the card or scenario at a line.
import * as vscode from 'vscode';
import { type FileLine, SERVER_COMMANDS } from '../../../server/src/lsp/protocol';
import { goTo, holdsLine } from '../cursor';
import { notify } from '../notify';
import type { Server } from '../server';
import { titleOf } from '../views/scenario-keys';

export async function explore(server: Server, at: FileLine): Promise<void> {
  await server.start();
  await vscode.commands.executeCommand(SERVER_COMMANDS.showMe, at);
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
}

export async function saveSvg(server: Server, at: FileLine): Promise<void> {
  const { text, title = 'scenarios' } = await exported(server, at, 'svg');
  const source = vscode.Uri.parse(at.uri);
  const folder = source.scheme === 'file' ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join('-') ?? 'scenario';
  const defaultUri = folder && vscode.Uri.joinPath(folder, `${name}.svg`);
  const target = await vscode.window.showSaveDialog({ title: 'Save Stack as SVG', defaultUri, filters: { 'SVG picture': ['svg'] } });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(text));
  void notify('information', `Saved ${vscode.workspace.asRelativePath(target)}.`);
}

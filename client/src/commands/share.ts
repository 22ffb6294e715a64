// The commands that pass a ruling or a file on.
import * as vscode from 'vscode';
import { type FileLine, linkRemarks, linkFragment, playgroundAddress, type SharedFile, sharedPage } from '../../../server/src/lsp/protocol';
import { holdsLine } from '../cursor';
import { notify } from '../notify';
import type { Server } from '../server';
import { titleOf } from '../views/scenario-keys';
import { pngOf } from './png';
import { saveAs } from './save';
import { tick } from './walkthrough';

type Format = 'markdown' | 'discord' | 'svg';
type Command = (server: Server, at: FileLine) => Promise<void>;

const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration('fizzle');
const playground = (): string | undefined => playgroundAddress(settings().get('playground', ''));

/** The scenario at the line, or from outside any scenario all of the file's. */
async function exported(server: Server, { uri, line }: FileLine, format: Format): Promise<{ text: string; title?: string }> {
  const scenarios = await server.request('fizzle/scenarios', { uri });
  if (scenarios.length === 0) throw new Error('This file has no scenario yet. Add one, with a line such as "scenario My first test".');
  const here = scenarios.find(({ range }) => holdsLine(range, line));
  return { text: await server.request('fizzle/export', { uri, line: here && line, format }), title: here && titleOf(here) };
}

const copyAs =
  (format: Format, how: string): Command =>
  async (server, at) => {
    const { text, title } = await exported(server, at, format);
    await vscode.env.clipboard.writeText(text);
    void notify('information', `Copied ${title ? `"${title}"` : "this file's scenarios"} ${how}.`);
    tick('share');
  };

const savePicture =
  (extension: 'svg' | 'png'): Command =>
  async (server, at) => {
    const { text, title = 'scenarios' } = await exported(server, at, 'svg');
    const name = extension.toUpperCase();
    const saving = { action: `Save Stack as ${name}`, source: at.uri, title, kind: `${name} picture`, extension };
    if (await saveAs(saving, extension === 'png' ? await pngOf(text) : text)) tick('share');
  };

/** The file with every card that it names. What is missing from it is said. */
async function selfContained(server: Server, uri: string): Promise<SharedFile> {
  const { notes, ...file } = await server.request('fizzle/share', { uri });
  if (notes.length > 0) void notify('warning', notes.join(' '));
  return file;
}

async function askPlayground(): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title: 'Copy Link',
    prompt: 'At which address is the playground that your friends use? If there is none, use "Share as a Page" instead.',
    placeHolder: 'https://…',
    ignoreFocusOut: true,
    validateInput: (text) => (playgroundAddress(text) ? undefined : 'Give a whole address, starting with https://'),
  });
  const address = playgroundAddress(typed ?? '');
  if (address) await settings().update('playground', address, vscode.ConfigurationTarget.Global);
  return address;
}

const copyLink: Command = async (server, { uri }) => {
  const address = playground() ?? (await askPlayground());
  if (!address) return;
  const link = address + (await linkFragment(await selfContained(server, uri)));
  await vscode.env.clipboard.writeText(link);
  void notify('information', ['Copied the link.', ...linkRemarks(link)].join(' '));
  tick('share');
};

const sharePage =
  (extension: vscode.Uri): Command =>
  async (server, { uri }) => {
    const built = async (name: string): Promise<string> =>
      new TextDecoder().decode(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, 'dist/web', name)));
    const file = await selfContained(server, uri);
    const page = await sharedPage(
      { template: await built('index.html'), worker: await built('worker.js'), playground: playground() },
      file,
    );
    const title = file.name.replace(/\.fizzle$/, '');
    if (await saveAs({ action: 'Share as a Page', source: uri, title, kind: 'Web page', extension: 'html' }, page)) tick('share');
  };

/** By their ids. `extension` is the folder that Fizzle is installed in. */
export const sharingCommands = (extension: vscode.Uri): Readonly<Record<string, Command>> => ({
  'fizzle.copyMarkdown': copyAs('markdown', 'as Markdown'),
  'fizzle.copyDiscord': copyAs('discord', 'for Discord'),
  'fizzle.saveSvg': savePicture('svg'),
  'fizzle.savePng': savePicture('png'),
  'fizzle.copyLink': copyLink,
  'fizzle.sharePage': sharePage(extension),
});

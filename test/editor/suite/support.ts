import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Views } from '../../../client/src/extension';

export { default as MAGIC } from '../../../client/templates/magic.fizzle';
export { default as YUGIOH } from '../../../client/templates/yugioh.fizzle';

const PATIENCE_MS = 25_000;
const undo: (() => unknown)[] = [];
let files = 0;

export const command = (id: string, ...args: unknown[]): Thenable<ReturnType<typeof JSON.parse>> =>
  vscode.commands.executeCommand(id, ...args);

export async function views(): Promise<Views> {
  return vscode.extensions.getExtension('fizzle.fizzle')!.activate();
}

/** Tries a check until it holds, and gives its last complaint if it never does. */
export async function eventually<T>(check: () => T | Thenable<T>): Promise<T> {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function present<T>(value: T | undefined, among?: unknown): T {
  assert.ok(value, `not found among ${JSON.stringify(among)}`);
  return value;
}

/** Writes a file for this test alone, in one of the workspace's two folders. */
export async function save(text: string, name = `set-${++files}.fizzle`, folder = 0) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![folder].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  undo.push(() => vscode.workspace.fs.delete(uri));
  return uri;
}

export async function open(text: string, name?: string, folder?: number) {
  return vscode.window.showTextDocument(await save(text, name, folder));
}

export function find({ document }: vscode.TextEditor, words: string) {
  const offset = document.getText().indexOf(words);
  assert.notEqual(offset, -1, `"${words}" is not in the file`);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + words.length));
}

export function moveTo(editor: vscode.TextEditor, words: string) {
  const { start } = find(editor, words);
  editor.selection = new vscode.Selection(start, start);
  return start;
}

export async function replace(editor: vscode.TextEditor, words: string, text: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(editor.document.uri, find(editor, words), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

const codeOf = ({ code }: vscode.Diagnostic) => (typeof code === 'object' ? code.value : code);
export const codesIn = (uri: vscode.Uri) => vscode.languages.getDiagnostics(uri).map(codeOf);

export function diagnostic(uri: vscode.Uri, code: string) {
  return eventually(() => {
    const all = vscode.languages.getDiagnostics(uri);
    return present(
      all.find((found) => codeOf(found) === code),
      all.map(({ message }) => message),
    );
  });
}

export async function action(uri: vscode.Uri, range: vscode.Range, title: RegExp): Promise<vscode.CodeAction> {
  return eventually(async () => {
    const actions = await command('vscode.executeCodeActionProvider', uri, range, undefined, 20);
    return present(
      actions.find((found) => title.test(found.title)),
      actions.map((found) => found.title),
    );
  });
}

export async function apply({ edit, command: next }: vscode.CodeAction) {
  if (edit) await vscode.workspace.applyEdit(edit);
  if (next) await command(next.command, ...(next.arguments ?? []));
}

/** Every row of a tree view, top to bottom. */
export async function rowsOf<T>(tree: vscode.TreeDataProvider<T>, parent?: T): Promise<T[]> {
  const rows = (await tree.getChildren(parent)) ?? [];
  return (await Promise.all(rows.map(async (row) => [row, ...(await rowsOf(tree, row))]))).flat();
}

/** Answers in the user's place until the test ends, and returns the list of calls. */
export function stub(owner: object, name: string, answer: (...args) => unknown = async () => undefined) {
  const original = owner[name];
  const calls = [];
  owner[name] = (...args) => (calls.push(args), answer(...args));
  undo.push(() => (owner[name] = original));
  return calls;
}

export async function cleanUp() {
  // Reverting closes without asking to save. The next test may reuse an untitled file's name, so the closing must have been heard of.
  await eventually(async () => {
    await command('workbench.action.revertAndCloseActiveEditor');
    assert.deepEqual(
      vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)),
      [],
    );
    assert.ok(!vscode.window.activeTextEditor && !vscode.workspace.textDocuments.some(({ isUntitled }) => isUntitled));
  });
  for (const step of undo.splice(0).reverse()) await step();
}

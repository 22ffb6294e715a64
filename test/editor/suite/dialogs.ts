// Desktop VS Code's file dialogs are the system's own, which no test can work. These hold Fizzle to what it assumes of them: a filter
// is a list of bare extensions, the answer is a URI or nothing, and the dialog itself has asked before a file is replaced.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MAGIC, command, eventually, moveTo, open, present, save, stub, views } from './support';

const SHEET = 'Name,Mana Cost,Type,Text,Power,Toughness\nReed Heron,1U,Creature — Bird,Flying,1,2\n';
const folder = () => vscode.workspace.workspaceFolders![0].uri;
const textOf = async (uri: vscode.Uri) => Buffer.from(await vscode.workspace.fs.readFile(uri)).toString();
const messages = () => ['Information', 'Error'].map((level) => stub(vscode.window, `show${level}Message`));

describe('The open dialog', () => {
  before(views);

  it('is asked for one file of any format that the Explorer’s menu takes, and may be dismissed', async () => {
    const asked = stub(vscode.window, 'showOpenDialog');
    const shown = messages();
    await command('fizzle.importCards');
    const [[{ filters, canSelectMany, canSelectFolders }]] = asked;
    const [{ when }] = vscode.extensions.getExtension('fizzle.fizzle')!.packageJSON.contributes.menus['explorer/context'];
    for (const extension of /\((.*)\)/.exec(when)![1].split('|')) assert.ok(filters['Card databases'].includes(extension), extension);
    assert.deepEqual(filters['All files'], ['*']);
    assert.ok(!canSelectMany && !canSelectFolders);
    assert.deepEqual([shown.flat(), vscode.window.visibleTextEditors], [[], []]);
  });

  it('may name a file with spaces, accents and signs in its path', async () => {
    const file = await save(SHEET, 'Mes cartes #2 (100% été).CSV', 1);
    stub(vscode.window, 'showOpenDialog', async () => [vscode.Uri.file(file.fsPath)]);
    messages();
    await command('fizzle.importCards');
    await eventually(() => assert.match(present(vscode.window.activeTextEditor).document.getText(), /card \[Reed Heron\]/));
  });
});

describe('The save dialog', () => {
  before(views);

  async function saveTo(target: vscode.Uri | undefined) {
    const asked = stub(vscode.window, 'showSaveDialog', async () => target);
    const [told, errors] = messages();
    await command('fizzle.saveSvg');
    return { options: asked[0][0], told, errors };
  }

  it('is offered a name that every system takes, beside the file, and may be dismissed', async () => {
    moveTo(await open(MAGIC.replace('The only target', '../Why: <this> "or" that?')), 'A casts');
    const before = await vscode.workspace.fs.readDirectory(folder());
    const { options, told, errors } = await saveTo(undefined);
    assert.equal(options.defaultUri.path, `${folder().path}/why-this-or-that-leaves-so-no-card.svg`);
    assert.deepEqual(Object.values(options.filters), [['svg']]);
    assert.deepEqual([told, errors, await vscode.workspace.fs.readDirectory(folder())], [[], [], before]);
  });

  it('starts in the workspace for an untitled file', async () => {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'fizzle', content: MAGIC }));
    assert.equal(vscode.Uri.joinPath((await saveTo(undefined)).options.defaultUri, '..').path, folder().path);
  });

  it('has the last word on the name: no extension is added, so no other file is replaced', async () => {
    await open(MAGIC);
    const [target, neighbour] = [await save('old', 'my picture'), await save('precious', 'my picture.svg')];
    await saveTo(target);
    assert.match(await textOf(target), /^<svg [^]*Slip Away[^]*<\/svg>\n$/);
    assert.equal(await textOf(neighbour), 'precious');
  });

  it('may name a place that cannot be written, which is reported', async () => {
    await open(MAGIC);
    const { told, errors } = await saveTo(vscode.Uri.joinPath(await save('a file', 'no folder'), 'stack.svg'));
    assert.deepEqual(told, []);
    assert.match(errors[0][0], /Cannot save .*stack\.svg\. Choose another/);
  });
});

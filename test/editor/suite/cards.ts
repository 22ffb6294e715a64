import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as vscode from 'vscode';
import { action, apply, codesIn, command, diagnostic, eventually, find, open, present, save, stub, views } from './support';

const SHEET = 'Name,Mana Cost,Type,Text,Power,Toughness\nReed Heron,1U,Creature — Bird,Flying,1,2\n';
const playing = (name: string, use = '') => `game magic\n${use}\nscenario Cast it\n  A casts [${name}]\n`;

describe('Card databases', () => {
  before(views);

  it('are imported into a new, unsaved file', async () => {
    const shown = stub(vscode.window, 'showInformationMessage');
    await command('fizzle.importCards', await save(SHEET, 'birds.csv'));
    const { document } = await eventually(() => present(vscode.window.activeTextEditor));
    assert.ok(document.isUntitled && document.languageId === 'fizzle');
    assert.match(document.getText(), /^game magic$[^]*^card \[Reed Heron\] \{1\}\{U\}$/m);
    assert.match(shown[0][0], /1 card/);
  });

  it('are named, with the cause, when they cannot be imported', async () => {
    const broken = await save('not a zip', 'broken.mse-set');
    stub(vscode.window, 'showOpenDialog', async () => [broken]);
    const shown = stub(vscode.window, 'showErrorMessage');
    await command('fizzle.importCards');
    assert.match(shown[0][0], /broken\.mse-set/);
  });

  it('open a card read-only from Go to Definition', async () => {
    await save(SHEET, 'defined.csv');
    const editor = await open(playing('Reed Heron', 'use "defined.csv"'));
    const at = find(editor, 'Reed Heron').start;
    const target = await eventually(async () => present((await command('vscode.executeDefinitionProvider', editor.document.uri, at))[0]));
    const { document } = await vscode.window.showTextDocument(target.uri ?? target.targetUri);
    const text = document.getText();
    assert.deepEqual([document.uri.scheme, document.languageId], ['fizzle-card', 'fizzle']);
    assert.match(text, /card \[Reed Heron\][^]*Flying/);
    await command('type', { text: 'x' });
    assert.equal(document.getText(), text);
  });

  it('are read again when they change', async () => {
    const sheet = await save(SHEET, 'changing.csv');
    const { document } = await open(playing('Marsh Egret', 'use "changing.csv"'));
    await diagnostic(document.uri, 'unknown-card');
    await vscode.workspace.fs.writeFile(sheet, Buffer.from(SHEET.replace('Reed Heron', 'Marsh Egret')));
    await eventually(() => assert.deepEqual(codesIn(document.uri), []));
  });
});

describe('Download Official Cards', () => {
  before(views);

  it('is offered for an unknown card, which it then finds', async () => {
    const { document } = await open(playing('Downloaded Drake'));
    const { range } = await diagnostic(document.uri, 'unknown-card');
    const shown = stub(vscode.window, 'showInformationMessage');
    await apply(await action(document.uri, range, /^download/i));
    assert.match(shown[0][0], /1 card/);
    await eventually(() => assert.deepEqual(codesIn(document.uri), []));
  });

  it('reports a failure plainly; on a second try it shows progress, starts once, and says that it was cancelled', async () => {
    const errors = stub(vscode.window, 'showErrorMessage');
    await command('fizzle.download', 'yugioh');
    assert.match(errors.pop()[0], /Cannot download the cards from YGOPRODeck/);

    const cancel = new vscode.CancellationTokenSource();
    const reports = [];
    const shown = stub(vscode.window, 'showInformationMessage');
    const started = stub(vscode.window, 'withProgress', (_options, task) =>
      task({ report: (step) => reports.push(step.message) }, cancel.token),
    );
    const hanging = async () => (await fetch(`${process.env.FIZZLE_YGOPRODECK_URL}/hanging`)).json();
    const finished = command('fizzle.download', 'yugioh');
    await eventually(async () => assert.equal(await hanging(), 1));
    await command('fizzle.download', 'yugioh');
    assert.match(shown.pop()[0], /already being downloaded/);
    assert.deepEqual([started.length, await hanging()], [1, 1]);
    await eventually(() => assert.ok(reports.length > 0));
    assert.match(started[0][0].title, /Downloading .*YGOPRODeck/);
    assert.doesNotMatch(reports.join(), /Downloading|YGOPRODeck/);
    assert.ok(started[0][0].cancellable);
    cancel.cancel();
    await finished;
    assert.match(shown.pop()[0], /cancelled/);
    await eventually(async () => assert.equal(await hanging(), 0));
    assert.deepEqual(errors, []);
  });

  it('goes through the proxy of VS Code’s settings', async () => {
    const asked = [];
    const proxy = createServer((request, response) => (asked.push(request), response.writeHead(502).end()));
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const settings = { proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, proxyAuthorization: 'Basic bWU6cHc=' };
    const { getConfiguration } = vscode.workspace;
    stub(vscode.workspace, 'getConfiguration', (section, scope) =>
      section === 'http' ? { get: (name) => settings[name] } : getConfiguration(section, scope),
    );
    stub(vscode.window, 'showErrorMessage');
    await command('fizzle.download', 'yugioh');
    proxy.close();
    assert.equal(asked[0].url, `${process.env.FIZZLE_YGOPRODECK_URL}/checkDBVer.php`);
    assert.equal(asked[0].headers['proxy-authorization'], settings.proxyAuthorization);
  });
});

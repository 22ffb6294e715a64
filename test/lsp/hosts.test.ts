import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type * as lsp from 'vscode-languageserver';
import type { ScenarioInfo } from '../../server/src/lsp/protocol';
import { Editor } from './editor';

const card = (toughness: number) => `game magic\n\ncard [Moss Ox] {1}{G}\n  Creature — Ox\n  2/${toughness}\n`;
const play = (path: string) => `game magic\nuse "${path}"\n\nscenario: Sturdy\n  A battlefield: [Moss Ox]\n  expect [Moss Ox] is 2/3\n`;
const clean = (diagnostics: unknown[]) => diagnostics.length === 0;

describe.each([
  ['on a disk', {}],
  ['in a virtual workspace', { virtual: true }],
  ['in a browser', { browser: true }],
])('%s', (_where, options) => {
  let editor: Editor;
  beforeAll(async () => void (editor = await new Editor(options).start()));
  afterAll(() => editor.stop());

  test('a file uses another, and follows its changes', async () => {
    editor.write('my set/ox 100%.fizzle', card(3));
    const file = editor.open(play('../my set/ox 100%.fizzle'), 'plays/uses.fizzle');
    expect(await file.diagnostics()).toEqual([]);
    expect((await file.ask<lsp.Location>('definition', { position: file.at('Moss| Ox') })).uri).toBe(editor.uri('my set/ox 100%.fizzle'));
    editor.write('my set/ox 100%.fizzle', card(4));
    expect(await file.diagnostics((all) => !clean(all))).toMatchObject([{ message: expect.stringContaining('2/4') }]);
  });

  test('a card database is found through fizzle.json once it is there', async () => {
    editor.write('db/fizzle.json', '{ "libraries": ["cards.csv"] }');
    const file = editor.open(play('').replace('use ""', ''), 'db/deep/main.fizzle');
    expect((await file.diagnostic('bad-settings')).message).toContain('no such file');
    editor.write('db/cards.csv', 'Name,Mana Cost,Type,Text,Power,Toughness\nMoss Ox,{1}{G},Creature — Ox,,2,3\n');
    await file.diagnostics(clean);
  });

  test('paths are completed, and closed files are searched', async () => {
    editor.write('shelf/closed.fizzle', card(3).replace('Moss Ox', 'Quiet Yak'));
    const file = editor.open('game magic\nuse "shelf/"\n');
    expect((await file.complete('shelf/|')).map(({ label }) => label)).toEqual(['closed.fizzle']);
    expect(await editor.ask('workspace/symbol', { query: 'yak' })).toMatchObject([
      { location: { uri: editor.uri('shelf/closed.fizzle') } },
    ]);
  });

  test('an untitled file stands in the workspace', async () => {
    editor.write('top.fizzle', card(3));
    expect(await editor.open(play('top.fizzle'), 'untitled:Untitled-1').diagnostics()).toEqual([]);
  });

  test('a closed file is outdated when what it uses is saved or edited', async () => {
    editor.write('used.fizzle', card(3));
    editor.write('user.fizzle', play('used.fizzle'));
    const uri = editor.uri('user.fizzle');
    const verdict = async () => (await editor.ask<ScenarioInfo[]>('fizzle/scenarios', { uri }))[0]?.verdict;
    const outdated = () => new Promise((done) => editor.connection.onNotification('fizzle/outdated', done));
    expect(await verdict()).toBe('passed');
    editor.write('used.fizzle', card(10));
    expect(await outdated()).toEqual({ uri });
    expect(await verdict()).toBe('failed');
    editor.open(card(3), 'used.fizzle');
    expect(await outdated()).toEqual({ uri });
    expect(await verdict()).toBe('passed');
  });
});

test('a file that only the editor can reach is explained, if the editor offers none', async () => {
  const editor = await new Editor().start();
  const file = editor.open(play('cards.fizzle'), 'memo://box/main.fizzle');
  expect((await file.diagnostic('bad-use')).message).toContain('the editor does not pass such files on');
  await editor.stop();
});

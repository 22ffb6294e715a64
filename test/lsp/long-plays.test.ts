import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { CancellationTokenSource, type CodeLens, LSPErrorCodes } from 'vscode-languageserver';
import type { ScenarioTree } from '../../server/src/lsp/protocol';
import { SWARM } from '../support/swarm';
import { Editor } from './editor';
import { MAGIC } from './fixtures';

const ENDLESS = `${SWARM}\nscenario Without end\n  A casts [Slime Regent]\n`;

describe.each([
  ['in Node', {}],
  ['in a browser', { browser: true }],
])('long play %s', (_where, options) => {
  let editor: Editor;
  beforeAll(async () => void (editor = await new Editor(options).start()));
  afterEach(() => Promise.all([...editor.files.values()].map((file) => file.close())));
  afterAll(() => editor.stop());

  test('lets hovers and completion by, says when its work has run out, and is over when the card is put right', async () => {
    const other = editor.open(MAGIC);
    await other.diagnostics();
    const file = editor.open(ENDLESS);
    const lenses = file.ask<CodeLens[]>('codeLens');
    for (let round = 0; round < 10; round++) expect(await other.hover('Vigil|ance')).toMatch(/vigilance/i);
    expect(await file.complete('  A casts [|')).not.toEqual([]);
    expect(file.published).toBeUndefined();

    await file.diagnostic('too-much-work');
    expect((await lenses)[0]!.command!.title).toContain('unknown');
    expect(await editor.ask<ScenarioTree[]>('fizzle/tree', { uri: file.uri })).toMatchObject([{ verdict: 'unknown' }]);
    file.replace('create two tokens that are copies of it', 'draw a card');
    expect((await file.diagnostics()).map(({ code }) => code)).not.toContain('too-much-work');
  });

  test('ends Show Me when it is cancelled, and goes on to the next request', async () => {
    const file = editor.open(SWARM);
    const other = editor.open(MAGIC);
    const showMe = ({ uri }, line: number, token = new CancellationTokenSource().token) =>
      editor.connection.sendRequest('workspace/executeCommand', { command: 'fizzle.showMe', arguments: [{ uri, line }] }, token);
    const source = new CancellationTokenSource();
    const search = showMe(file, 1, source.token).catch((error) => error.code);
    for (let round = 0; round < 10; round++) await other.hover('Vigil|ance');
    source.cancel();
    expect(await search).toBe(LSPErrorCodes.RequestCancelled);
    expect(file.text).toBe(SWARM);
    expect(await showMe(other, other.at('card [Ember').line)).toMatch(/^Added/);
    expect(other.text).toContain('fizzles');
  });
});

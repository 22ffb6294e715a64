import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver';
import type { Comparison, ScenarioInfo } from '../../server/src/lsp/protocol';
import { Editor } from './editor';
import { JESTER, MAGIC, MAGIC_CARDS, scryfall, useEditor } from './fixtures';

const editor = useEditor();
const verdictsOf = async ({ uri }) => (await editor.ask<ScenarioInfo[]>('fizzle/scenarios', { uri })).map(({ verdict }) => verdict);

describe('show me', () => {
  it.each([
    ['You can draw', `game yugioh\n\n${JESTER}`, 'misses timing'],
    ['deals 2', MAGIC_CARDS, 'fizzles'],
  ])('writes passing scenarios for "%s", once', async (words, text, claim) => {
    const file = editor.open(text);
    const at = file.at(words);
    const { command } = (await file.actions({ start: at, end: at })).find(({ title }) => title.startsWith('Show me'));
    await editor.ask('workspace/executeCommand', command);
    expect(file.text).toContain(claim);
    expect(new Set(await verdictsOf(file))).toEqual(new Set(['passed']));
    const once = file.text;
    await editor.ask('workspace/executeCommand', command);
    expect(file.text).toBe(once);
    expect(editor.messages.at(-1)).toContain('already');
  });

  it('is not offered where nothing can go wrong', async () => {
    const file = editor.open(MAGIC_CARDS);
    expect(await file.actions({ start: file.at('Vigilance'), end: file.at('Vigilance') })).toEqual([]);
  });
});

describe('the set check', () => {
  it('reports on both cards, offers the scenario, and lets go as soon as a card changes', async () => {
    const file = editor.open(`game yugioh
card [Dusk Moth]
  Level 3 DARK Insect Effect Monster
  ATK 500 / DEF 500
  When this card is destroyed and sent to the GY: You can draw 1 card.
card [Moth Lantern]
  Normal Spell
  Destroy 1 "Moth" monster you control, then draw 1 card.
`);
    const { range, code } = await file.diagnostic('then-breaks-own-trigger');
    expect(file.published.filter((each) => each.code === code).map((each) => file.under(each.range))).toEqual(['When', 'then']);
    editor.apply((await file.actions(range)).find(({ title }) => title.includes('scenario')).edit);
    expect(await verdictsOf(file)).toEqual(['passed']);
    expect((await file.diagnostics()).map((each) => each.code)).toContain(code);
    file.replace('When this', 'If this');
    expect((await file.diagnostics()).map((each) => each.code)).not.toContain(code);
  });
});

describe('compare rules', () => {
  it('names the line and the rule where the profiles part', async () => {
    const file = editor.open(`${MAGIC}  expect [Ember Dart] is countered\n`);
    const { verdicts, line, summary } = await editor.ask<Comparison>('fizzle/compare', { uri: file.uri, line: file.at('A casts').line });
    expect(verdicts).toMatchObject([
      { profile: 'today', verdict: 'failed' },
      { profile: '2012', verdict: 'passed' },
    ]);
    expect(line).toBeGreaterThanOrEqual(file.at('B responds').line);
    expect(summary.join()).toContain('fizzle-is-countered');
    await expect(editor.ask('fizzle/compare', { uri: file.uri, line: 0 })).rejects.toThrow(/cursor/);
  });
});

describe('download', () => {
  it('can be cancelled, and when it finishes the open files find the new cards', async () => {
    const cancel = new CancellationTokenSource();
    const mock = createServer((request, response) => {
      if (request.url !== '/cards') response.end(JSON.stringify({ updated_at: '1', jsonl_download_uri: `${base}/cards` }));
      else if (cancel.token.isCancellationRequested) response.end(scryfall('Printed Idea'));
      else cancel.cancel();
    });
    await new Promise<void>((listening) => mock.listen(0, '127.0.0.1', listening));
    const base = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`;
    const own = await new Editor({ env: { FIZZLE_SCRYFALL_URL: base } }).start();
    try {
      const progress = [];
      own.connection.onNotification('fizzle/downloading', (update) => void progress.push(update));
      const file = own.open('game magic\nscenario S\n  A casts [Printed Idea]\n');
      await file.diagnostic('unknown-card');
      await expect(own.connection.sendRequest('fizzle/download', { game: 'magic' }, cancel.token)).rejects.toThrow(/cancel/i);
      await own.ask('fizzle/download', { game: 'magic' });
      await file.diagnostics((all) => all.length === 0);
      expect(progress[0]).toMatchObject({ game: 'magic' });
    } finally {
      await own.stop();
      mock.closeAllConnections();
      mock.close();
    }
  });
});

describe('show me, for a card that the file only uses', () => {
  const plays =
    'game magic\nuse "used.fizzle"\n\nscenario Plain\n  B battlefield: [Moss Warden]\n  A casts [Ember Dart] targeting [Moss Warden]\n';

  it('is offered on its name, and writes under that scenario', async () => {
    editor.write('used.fizzle', MAGIC_CARDS);
    const file = editor.open(plays);
    const at = file.at('Ember| Dart');
    const { command } = (await file.actions({ start: at, end: at })).find(({ title }) => title.startsWith('Show me'));
    await editor.ask('workspace/executeCommand', command);
    expect(file.text.slice(plays.length)).toContain('fizzles');
    expect(new Set(await verdictsOf(file))).toEqual(new Set(['passed']));
  });

  it('lists such cards, and takes one by name', async () => {
    editor.write('used.fizzle', MAGIC_CARDS);
    const file = editor.open('game magic\nuse "used.fizzle"\n');
    expect(await editor.ask('fizzle/explorable', { uri: file.uri, line: 2 })).toEqual(['Ember Dart', 'Slip Away']);
    await editor.ask('workspace/executeCommand', { command: 'fizzle.showMe', arguments: [{ uri: file.uri, line: 2, card: 'Slip Away' }] });
    expect(file.text).toMatch(/^game magic\nuse "used.fizzle"\n\nscenario Slip Away/);
  });

  it('says what to do when it is given nothing', async () => {
    await expect(editor.ask('workspace/executeCommand', { command: 'fizzle.showMe' })).rejects.toThrow('Put the cursor in a card');
  });
});

describe('comparing rules', () => {
  it('names a line that has to be put right first', async () => {
    const file = editor.open('game yugioh\nscenario Slip\n  A activatse [Stock Draw]\n');
    await expect(editor.ask('fizzle/compare', { uri: file.uri, line: 1 })).rejects.toThrow(
      /^Line 3 has to be put right first\. .*“activates”\?$/,
    );
  });

  it('says in words what is on the chain', async () => {
    const card =
      'card [Lone Squad]\n  Level 4 EARTH Warrior Effect Monster\n  ATK 1000 / DEF 1000\n  Once per turn: You can draw 1 card.\n';
    const file = editor.open(
      `game yugioh edison\n${card}scenario Priority\n  A normal summons [Lone Squad]\n  A activates [Lone Squad]\n  B responds with [Stock Summon Trap]\n`,
    );
    const { summary } = await editor.ask<Comparison>('fizzle/compare', { uri: file.uri, line: 5 });
    expect(summary.join('\n')).toMatch(/ignition-priority/);
    expect(summary.join('\n')).not.toMatch(/chain: |[.?]\.$/m);
  });
});

it('fails the scenarios of a file with no game line, and says why', async () => {
  const { uri } = editor.open(MAGIC.replace('game magic', ''));
  const failed = { title: 'Saved in response', verdict: 'failed', reasons: [{ message: expect.stringContaining('game magic') }] };
  expect(await editor.ask('fizzle/scenarios', { uri })).toMatchObject([failed]);
  expect(await editor.ask('fizzle/tree', { uri })).toMatchObject([failed]);
});

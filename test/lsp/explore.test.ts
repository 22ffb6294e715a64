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

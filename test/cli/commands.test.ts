import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { jsonLines, mseArchive, SCRYFALL } from '../library/fixtures';
import { mockService } from '../library/mock-service';
import { commandLine, DART, JESTER } from './fizzle';

const mock = await mockService();
const { folder, save, fizzle, start, finish } = commandLine(mock.env);
save('jester.fizzle', JESTER);
save('two.fizzle', `${JESTER}\nscenario Wishful\n  expect A life 1\n`);

describe.concurrent('run', () => {
  test('prints a tree for each scenario, and fails if one does', async () => {
    const { status, out } = await fizzle('run', 'two.fizzle');
    expect(status).toBe(1);
    expect(out).toMatch(
      /^Tributed for a Summon \(Today's TCG\): passed\n[├└]─ [^]*Pale Jester[^]*\nWishful .*: failed\n[^]*2 scenarios: 1 passed, 1 failed.\n$/,
    );
  });

  test('takes --scenario and --profile', async () => {
    const { status, out } = await fizzle(
      'run',
      'two.fizzle',
      '--scenario',
      'Tributed for a Summon',
      '--profile',
      'edison',
      '--format',
      'json',
    );
    expect(status).toBe(0);
    expect(JSON.parse(out).scenarios).toMatchObject([{ line: 12, verdict: 'passed', profile: 'edison' }]);
    expect(JSON.parse(out).scenarios[0].children).toContainEqual(expect.objectContaining({ line: 14 }));
  });

  test.each([
    ['markdown', /\*\*Tributed for a Summon/],
    ['svg', /<svg[^]*Tributed for a Summon/],
  ])('prints %s', async (format, shape) => {
    expect((await fizzle('run', 'jester.fizzle', '--format', format)).out).toMatch(shape);
  });

  test.each([
    ['--scenario', 'Absent'],
    ['--profile', '2012'],
  ])('cannot run with %s %s', async (...option) => {
    expect(await fizzle('run', 'jester.fizzle', ...option)).toMatchObject({ status: 2, out: '' });
  });

  test('says why a file with no game line plays nothing', async () => {
    save('gameless.fizzle', DART.replace('game magic\n', ''));
    expect(await fizzle('run', 'gameless.fizzle')).toMatchObject({
      status: 1,
      err: expect.stringMatching(/gameless.fizzle:1:1: error.*game/),
    });
  });
});

describe.concurrent('read', () => {
  const odd = (name: string, text: string) => ({ name, type_line: 'Instant', mana_cost: '{U}', oracle_text: text });

  test('prints one JSON line a card', async () => {
    const lines = (await fizzle('read', 'jester.fizzle', '--format', 'json')).out.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { name: 'Pale Jester', playable: true, unread: [], abilities: [{ kind: 'trigger-optional', targets: false, canMissTiming: true }] },
      { name: 'Iron Tyrant', playable: true, abilities: [] },
    ]);
  });

  test('ends with coverage and the ranking', async () => {
    save('odd.jsonl', jsonLines([SCRYFALL[0], odd('A', 'Zorble.'), odd('B', 'Frobnicate.'), odd('C', 'Frobnicate.')]));
    const { status, out } = await fizzle('read', 'odd.jsonl');
    expect(status).toBe(0);
    expect(out).toMatch(/Coverage: 1 of 4 cards playable \(25.0%\)[^]*\n +2 +2 +frobnicate.*\n +1 +1 +zorble/i);
  });

  test('loses nothing to a slow pipe, and is quiet about a closed one', async () => {
    save('many.jsonl', jsonLines(Array.from({ length: 2000 }, (_, index) => odd(`Study ${index}`, 'Draw a card.'))));
    const slow = start('read', 'many.jsonl', '--format', 'json');
    await new Promise((resolve) => slow.stdout.once('readable', resolve));
    await pause(200);
    expect((await finish(slow)).out.trimEnd().split('\n')).toHaveLength(2000);
    const closed = start('read', 'many.jsonl');
    closed.stdout.once('data', () => closed.stdout.destroy());
    expect(await finish(closed)).toMatchObject({ status: 0, err: '' });
  });
});

test.concurrent('explore prints a file that passes wherever it is saved', async () => {
  const { status, out } = await fizzle('explore', 'jester.fizzle', '--card', 'pale jester');
  expect(status).toBe(0);
  expect(out).toContain('expect [Pale Jester] misses timing');
  save('elsewhere/found.fizzle', out);
  expect((await fizzle('check', 'elsewhere')).status).toBe(0);
  expect((await fizzle('explore', 'jester.fizzle', '--card', 'Absent')).status).toBe(2);
});

test.concurrent('compare names the rule on which the profiles part', async () => {
  save('first.fizzle', 'game yugioh\nscenario First turn\n  start: A draw phase, turn 1\n  go to main phase 1\n  expect A hand 0\n');
  const { status, out } = await fizzle('compare', 'first.fizzle');
  expect(status).toBe(0);
  expect(out).toMatch(/Today's TCG +passed[^]*Edison.* failed[^]*first-turn-draw/);
});

test.concurrent('import prints or writes, and overwrites only with --force', async () => {
  save('test.mse-set', mseArchive());
  const { out, err } = await fizzle('import', 'test.mse-set');
  expect(out).toMatch(/^game magic\n\nkeyword Kindle N\n[^]*card \[Moss Warden\] \{2\}\{G\/W\}/);
  expect(err).toBe('Imported 2 cards and 1 keyword (Magic Set Editor).\n');
  const saved = () => readFileSync(join(folder, 'out.fizzle'), 'utf8');
  save('out.fizzle', 'mine');
  save('cut.mse-set', mseArchive().subarray(0, 200));
  expect((await fizzle('import', 'test.mse-set', '-o', 'out.fizzle')).status).toBe(2);
  expect((await fizzle('import', 'cut.mse-set', '-o', 'out.fizzle', '--force')).status).toBe(2);
  expect(saved()).toBe('mine');
  expect(await fizzle('import', 'test.mse-set', '-o', 'out.fizzle', '--force')).toMatchObject({ status: 0, out: '' });
  expect(saved()).toBe(out);
});

test('downloaded cards are a library by default', async () => {
  save('dart.fizzle', DART);
  mock.replies['/oracle.jsonl.gz'] = (response) => response.writeHead(500).end();
  expect(await fizzle('download', 'magic')).toMatchObject({ status: 2, out: '', err: expect.stringContaining('HTTP 500') });
  mock.replies = {};
  expect(await fizzle('download', 'magic')).toMatchObject({ status: 0, out: expect.stringContaining('Downloaded 2 cards') });
  expect((await fizzle('check', '--strict', 'dart.fizzle')).status).toBe(0);
});

test('lsp --stdio answers in the protocol', async () => {
  const server = start('lsp', '--stdio');
  const send = (message: object) => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  };
  const finished = finish(server);
  send({ id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } });
  server.stdout.on('data', (text: string) => {
    if (text.includes('"id":1')) send({ id: 2, method: 'shutdown' });
    if (text.includes('"id":2')) send({ method: 'exit' });
  });
  expect(await finished).toMatchObject({ status: 0, out: expect.stringContaining('hoverProvider') });
});

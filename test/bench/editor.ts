// The editor's speed, measured through the protocol against the bundled server.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { GameId } from '../../server/src/core/card';
import { Editor, type File } from '../lsp/editor';
import { SWARM } from '../support/swarm';
import { type Figure, percentile, timed } from './figure';
import { nameOf, setOf } from './sets';

const GAMES: GameId[] = ['magic', 'yugioh'];
const MB = 1024 * 1024;

/** Loaded before the server: on a signal, collects garbage and writes down the memory in use. */
const PROBE = `process.on('SIGUSR2', () => {
  gc();
  const memory = { heap: process.memoryUsage().heapUsed, peak: process.resourceUsage().maxRSS * 1024 };
  require('node:fs').writeFileSync(__dirname + '/draft.json', JSON.stringify(memory));
  require('node:fs').renameSync(__dirname + '/draft.json', __dirname + '/memory.json');
});`;

export async function withEditor<T>(work: (editor: Editor, memory: () => Promise<{ heap: number; peak: number }>) => Promise<T>) {
  const folder = mkdtempSync(join(tmpdir(), 'fizzle-probe-'));
  writeFileSync(join(folder, 'probe.cjs'), PROBE);
  const editor = await new Editor({ nodeArguments: ['--expose-gc', '-r', join(folder, 'probe.cjs')] }).start();
  const memory = async () => {
    const report = join(folder, 'memory.json');
    rmSync(report, { force: true });
    editor.server!.kill('SIGUSR2');
    while (!existsSync(report)) await pause(10);
    return JSON.parse(readFileSync(report, 'utf8'));
  };
  try {
    return await work(editor, memory);
  } finally {
    await editor.stop();
    rmSync(folder, { recursive: true });
  }
}

export async function opened(editor: Editor, text: string) {
  const start = performance.now();
  const file = editor.open(text);
  await file.diagnostics();
  return { file, ms: performance.now() - start };
}

/** Types words a letter at a time and deletes them again, by turns in a card that scenarios use and in a scenario. */
export async function keystrokes(file: File, count: number) {
  const times: number[] = [];
  const press = async (line: number, from: number, to: number, text: string) =>
    times.push(
      await timed(() => {
        file.change({ start: { line, character: from }, end: { line, character: to } }, text);
        return file.diagnostics();
      }),
    );
  const lines = file.text.split('\n');
  for (let round = 0; times.length < count; round++) {
    const inCard = round % 2 === 0;
    const top = file.at(inCard ? `card [${nameOf((round * 10) % 300)}]` : `scenario Play ${round % 100}\n`).line;
    const line = lines.indexOf('', top) - 1;
    const end = lines[line]!.length;
    const words = inCard ? ' Draw a card.' : ' # is it so?';
    for (let at = 0; at < words.length; at++) await press(line, end + at, end + at, words[at]!);
    for (let at = words.length; at > 0; at--) await press(line, end + at - 1, end + at, '');
  }
  return times;
}

async function typing(game: GameId): Promise<Figure[]> {
  const measure = (scale: number) =>
    withEditor(async (editor, memory) => {
      const { file, ms } = await opened(editor, setOf(game, 300 * scale, 100 * scale));
      return { open: ms, key: percentile(await keystrokes(file, 150), 95), peak: (await memory()).peak / MB };
    });
  const [small, large] = [await measure(1), await measure(10)];
  // One cold start varies by a fifth either way.
  const openings = [small.open];
  while (openings.length < 5) openings.push(await withEditor(async (editor) => (await opened(editor, setOf(game, 300, 100))).ms));
  const open = percentile(openings, 50);
  return [
    { name: `${game}: opening 300 cards and 100 scenarios, median of five`, value: open, unit: 'ms', limit: 500 },
    { name: `${game}: opening ten times as much, against that`, value: large.open / open, unit: 'times', limit: 10 },
    { name: `${game}: keystroke to diagnostics, 95th percentile`, value: small.key, unit: 'ms', limit: 50 },
    { name: `${game}: the same in ten times as much`, value: large.key, unit: 'ms', limit: 50 },
    { name: `${game}: peak memory with ten times as much`, value: large.peak, unit: 'MB', limit: 300 },
  ];
}

/** The real cards where they are at hand, else as many invented ones. Returns which it was. */
function installOfficial(editor: Editor) {
  const corpus = resolve('../shared/corpus/magic/cards.jsonl');
  const cache = join(editor.folder, '.cache');
  mkdirSync(cache);
  const row = (index: number) =>
    JSON.stringify({ name: `Printed ${nameOf(index)}`, layout: 'normal', type_line: 'Instant', oracle_text: 'Draw a card. '.repeat(12) });
  if (existsSync(corpus)) copyFileSync(corpus, join(cache, 'magic.jsonl'));
  else writeFileSync(join(cache, 'magic.jsonl'), Array.from({ length: 22_000 }, (_, index) => row(index)).join('\n'));
  return existsSync(corpus) ? 'real' : 'invented';
}

/** A long sitting with the official cards loaded. */
export function sessionBench(): Promise<Figure[]> {
  return withEditor(async (editor, memory) => {
    const library = `22,000 ${installOfficial(editor)} cards loaded`;
    const { file } = await opened(editor, setOf('magic', 300, 100));
    await pause(1000);
    const each = async (method: string, marks: string[]) => {
      const times: number[] = [];
      for (let round = 0; round < 30; round++)
        for (const position of marks.map((mark) => file.at(mark))) times.push(await timed(() => file.ask(method, { position })));
      return percentile(times, 95);
    };
    const hover = await each('hover', ['casts [A|sh', 'Vigil|ance', 'deals 2 dam|age', 'responds w|ith']);
    const completion = await each('completion', [
      'battlefield: [|',
      'battlefield: [Ash0 C|',
      'targeting [|',
      '  |B responds',
      'to target |creature',
      'expect |[',
    ]);
    await keystrokes(file, 1000);
    const before = await memory();
    await keystrokes(file, 5000);
    const after = await memory();
    return [
      { name: `hover, 95th percentile, ${library}`, value: hover, unit: 'ms', limit: 30 },
      { name: `completion, 95th percentile, ${library}`, value: completion, unit: 'ms', limit: 30 },
      { name: `peak memory over 6,000 edits, ${library}`, value: after.peak / MB, unit: 'MB', limit: 300 },
      { name: 'heap growth over the last 5,000 of them', value: (after.heap - before.heap) / MB, unit: 'MB', limit: 3 },
    ];
  });
}

/** The slowest of a family's cards, the first on a cold server. */
function showMe(game: GameId): Promise<Figure> {
  return withEditor(async (editor) => {
    const { file } = await opened(editor, setOf(game, 300, 0));
    const times: number[] = [];
    for (let index = 0; index < 10; index++) {
      const at = { uri: file.uri, line: file.at(`card [${nameOf(index)}]`).line };
      times.push(await timed(() => editor.ask('workspace/executeCommand', { command: 'fizzle.showMe', arguments: [at] })));
    }
    return { name: `${game}: show me, slowest of ten cards`, value: Math.max(...times), unit: 'ms', limit: 1000 };
  });
}

function setCheck(): Promise<Figure> {
  return withEditor(async (editor) => {
    const value = await timed(() => editor.open(setOf('yugioh', 300, 0)).diagnostic('then-breaks-own-trigger'));
    return { name: 'opening 300 cards to the end of the set check', value, unit: 'ms', limit: 10_000 };
  });
}

/** The longest that a hover in another file waits while some long work goes on. */
function longestHover(name: string, work: (editor: Editor) => Promise<unknown>): Promise<Figure[]> {
  return withEditor(async (editor) => {
    const { file } = await opened(editor, setOf('magic', 30, 10));
    const hover = () => timed(() => file.hover('Vigil|ance'));
    await hover();
    let seconds: number | undefined;
    void timed(() => work(editor)).then((ms) => (seconds = ms / 1000));
    const waits = [];
    while (seconds === undefined) waits.push(await hover(), (await pause(10)) ?? 0);
    return [
      { name: `longest hover during ${name}`, value: Math.max(...waits), unit: 'ms', limit: 100 },
      { name: '  which ends after', value: seconds, unit: 's', limit: 20 },
    ];
  });
}

export async function longPlayBench(): Promise<Figure[]> {
  const showMe = (editor: Editor) =>
    editor.ask('workspace/executeCommand', { command: 'fizzle.showMe', arguments: [{ uri: editor.open(SWARM).uri, line: 1 }] });
  const playing = (lines: string) => (editor: Editor) => editor.open(`${SWARM}scenario Many\n${lines}`).diagnostics();
  const badLines = withEditor(async (editor, memory): Promise<Figure[]> => {
    const { ms } = await opened(editor, `game magic\n${'?\n'.repeat(1_000_000)}`);
    return [
      { name: 'a million bad lines', value: ms, unit: 'ms', limit: 2000 },
      { name: '  peak memory', value: (await memory()).peak / MB, unit: 'MB', limit: 300 },
    ];
  });
  return [
    ...(await badLines),
    ...(await longestHover('a card that copies itself', playing('  A casts [Slime Regent]\n'))),
    ...(await longestHover(
      '999 creatures that boost each other',
      playing('  A battlefield: 999x [Slime Regent]\n  A casts [Stock Bear]\n'),
    )),
    ...(await longestHover('Show Me on that card', showMe)),
  ];
}

export async function typingBench(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const game of GAMES) figures.push(...(await typing(game)));
  return figures;
}

export async function exploreBench(): Promise<Figure[]> {
  return [await showMe('magic'), await showMe('yugioh'), await setCheck()];
}

import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Figure } from './figure';

const CLI = resolve('dist/cli.js');
const CORPUS = resolve('../shared/corpus/magic/cards.jsonl');
const MB = 1024 * 1024;
const REPORT_MEMORY = 'process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)))';

const SMALL_FILE = `game magic
card [Ember Dart] {1}{R}
  Instant
  Ember Dart deals 2 damage to any target.
scenario A dart to the face
  A casts [Ember Dart] targeting B
  expect B life 18
`;

/** An invented card with a real Scryfall object's bulk of prices, links and legalities: about 5 KB. */
function scryfallRow(index: number, bulky: boolean): string {
  const links = (count: number) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [`link_${at}`, `https://example.test/${index}/${at}/${'ab12'.repeat(18)}`]),
    );
  const legalities = Object.fromEntries(Array.from({ length: 24 }, (_, at) => [`format_${at}`, 'not_legal']));
  return JSON.stringify({
    name: `Drill Hound ${index}`,
    layout: 'normal',
    mana_cost: '{2}{G}',
    type_line: 'Creature — Dog',
    oracle_text: `Vigilance (Attacking doesn't cause this creature to tap.)\nWhen Drill Hound ${index} enters, you gain ${index % 9} life, then draw a card and discard a card.`,
    power: '2',
    toughness: '3',
    colors: ['G'],
    ...(bulky ? { legalities, image_uris: links(14), related_uris: links(14), purchase_uris: links(12) } : {}),
  });
}

function writeCards(path: string, shape: 'lines' | 'array', bulky: boolean, isEnough: (count: number) => boolean): void {
  writeFileSync(path, shape === 'array' ? '[\n' : '');
  for (let count = 0; !isEnough(count); count += 500) {
    const rows = Array.from({ length: 500 }, (_, index) => scryfallRow(count + index, bulky));
    appendFileSync(path, shape === 'array' ? `${count > 0 ? ',' : ''}${rows.join(',\n')}\n` : `${rows.join('\n')}\n`);
  }
  if (shape === 'array') appendFileSync(path, ']\n');
}

/** Start-up, and the time and memory that card files take, through the built command line. */
export async function libraryBench(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'fizzle-bench-'));
  const inFolder = (name: string) => join(folder, name);
  const env = { ...process.env, FIZZLE_CACHE_DIR: inFolder('cache') };
  const measure = (args: string[]) => {
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${output[1]}${output[2]}`);
    return { ms: performance.now() - start, megabytes: Number(output[3]) / 1024 };
  };
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;
  const checkUsing = (database: string, card: string) => {
    writeFileSync(
      inFolder('using.fizzle'),
      `${SMALL_FILE}  expect not [${card}] on field\nuse ${JSON.stringify(database)}\n`.replace(
        '  A casts',
        `  A hand: [${card}]\n  A casts`,
      ),
    );
    return measure(['-r', inFolder('memory.cjs'), CLI, 'check', inFolder('using.fizzle')]);
  };
  try {
    writeFileSync(inFolder('memory.cjs'), REPORT_MEMORY);
    writeFileSync(inFolder('small.fizzle'), SMALL_FILE);
    const starts = Array.from({ length: 11 }, () => ({
      bare: measure(['-e', '0']).ms,
      check: measure([CLI, 'check', inFolder('small.fizzle')]).ms,
    }));
    const [bare, check] = [median(starts.map((start) => start.bare)), median(starts.map((start) => start.check))];

    const isReal = existsSync(CORPUS);
    if (!isReal) writeCards(inFolder('corpus.jsonl'), 'lines', false, (count) => count >= 22_000);
    const runs = Array.from({ length: 5 }, () => (isReal ? checkUsing(CORPUS, 'Forest') : checkUsing('corpus.jsonl', 'Drill Hound 7')));
    const corpus = `check using 22,000 ${isReal ? 'real' : 'invented'} cards`;

    const big = (['lines', 'array'] as const).flatMap((shape): Figure[] => {
      writeCards(inFolder('big.json'), shape, true, () => statSync(inFolder('big.json')).size >= 200 * MB);
      const { ms, megabytes } = checkUsing('big.json', 'Drill Hound 7');
      const name = `check using a 200 MB Scryfall file (${shape === 'lines' ? 'JSON Lines' : 'array'})`;
      return [
        { name: `${name}, time`, value: ms, unit: 'ms' },
        { name: `${name}, memory`, value: megabytes, unit: 'MB', limit: 400 },
      ];
    });
    return [
      { name: 'check of a small file', value: check, unit: 'ms' },
      { name: 'check of a small file, against node -e 0', value: check / bare, unit: 'times', limit: 5 },
      { name: `${corpus}, time`, value: median(runs.map((run) => run.ms)), unit: 'ms', limit: 1000 },
      { name: `${corpus}, memory`, value: Math.max(...runs.map((run) => run.megabytes)), unit: 'MB', limit: 300 },
      ...big,
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

// `fizzle check` of a whole set, the set check included.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Figure, timed } from './figure';
import { setOf } from './sets';

const CORPUS = resolve('../shared/corpus/yugioh/cards.jsonl');
const LIMITS = [
  [290, 2],
  [2900, 15],
] as const;

export async function checkBench(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'fizzle-bench-'));
  const fizzle = (...args: string[]) =>
    spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd: folder, env: { FIZZLE_CACHE_DIR: folder }, stdio: 'ignore' });
  const real = existsSync(CORPUS) ? readFileSync(CORPUS, 'utf8').trim().split('\n') : undefined;
  const figures: Figure[] = [];
  for (const [count, limit] of LIMITS) {
    const measure = async (kind: string) =>
      figures.push({
        name: `${count} ${kind} Yu-Gi-Oh! cards`,
        value: (await timed(async () => fizzle('check', 'set.fizzle'))) / 1000,
        unit: 's',
        limit,
      });
    writeFileSync(join(folder, 'set.fizzle'), setOf('yugioh', count, 0));
    await measure('invented');
    if (!real) continue;
    const spread = Array.from({ length: count }, (_, index) => real[Math.floor((index * real.length) / count)]);
    writeFileSync(join(folder, 'set.jsonl'), spread.join('\n'));
    fizzle('import', 'set.jsonl', '-o', 'set.fizzle', '--force');
    await measure('real');
  }
  rmSync(folder, { recursive: true });
  return figures;
}

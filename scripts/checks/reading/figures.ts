import { readFileSync } from 'node:fs';
import { optimiseSparingly } from '../../../server/src/lsp/tuning';

// The checks run side by side, so V8's compiling threads have no core to spare.
optimiseSparingly();

/** Prints a share beside its floor, and fails the check when it is under. */
export function share(title: string, part: number, whole: number, floor = 0): void {
  const under = whole === 0 || part / whole < floor;
  const goal = floor > 0 ? `, floor ${(floor * 100).toFixed(1)}%` : '';
  console.log(`${under ? 'FAIL' : 'ok  '} ${title}: ${((part / whole) * 100).toFixed(2)}% (${part} of ${whole}${goal})`);
  if (under) process.exitCode = 1;
}

/** Prints the first few faults, and fails the check if there is any. */
export function faultless(title: string, faults: readonly string[]): void {
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok  '} ${title}: ${faults.length}`);
  for (const fault of faults.slice(0, process.argv.includes('--all') ? undefined : 15)) console.log(`       ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

export function rowsOf<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);
}

/** Every so many of the items, to keep CI short. `--all` takes them all. */
export const sampled = <Item>(items: readonly Item[], every: number): Item[] =>
  items.filter((_, index) => index % every === 0 || process.argv.includes('--all'));

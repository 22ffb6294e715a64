// npm run bench [-- PART…]: measures the built bundles, and fails if a figure misses its target.
import { cpus } from 'node:os';
import type { GameId } from '../../server/src/core/card';
import { checkBench } from './check';
import { exploreBench, longPlayBench, sessionBench, typingBench } from './editor';
import { type Figure, misses } from './figure';
import { interruptBench } from './interrupt';
import { libraryBench } from './library';
import { pageBench } from './page';
import { ONE_RUN, readOnce, readingBench } from './reading';

const PARTS: Record<string, () => Promise<Figure[]>> = {
  typing: typingBench,
  session: sessionBench,
  explore: exploreBench,
  long: longPlayBench,
  interrupt: interruptBench,
  check: checkBench,
  page: pageBench,
  library: libraryBench,
  reading: readingBench,
};

function row(figure: Figure) {
  const { name, value, unit, limit, floor } = figure;
  const shown = value.toLocaleString('en-US', { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });
  const target = (limit ?? floor)?.toLocaleString('en-US');
  const verdict = target === undefined ? '' : `${limit === undefined ? 'floor' : 'limit'} ${target}${misses(figure) ? '  MISSED' : ''}`;
  return `  ${name.padEnd(66)} ${shown.padStart(7)} ${unit.padEnd(8)} ${verdict}`.trimEnd();
}

async function main(asked: string[]) {
  if (asked[0] === ONE_RUN) return readOnce(asked[1] as GameId);
  const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`There is no part called ${unknown}. The parts are ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const figures = await PARTS[part]!();
    console.log([`\n${part}`, ...figures.map(row)].join('\n'));
    if (figures.some(misses)) process.exitCode = 1;
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
});

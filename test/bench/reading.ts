import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { GameId } from '../../server/src/core/card';
import { parseDocument } from '../../server/src/document';
import { openDatabase } from '../../server/src/library';
import { optimiseSparingly } from '../../server/src/lsp/tuning';
import { cardsOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { type Figure, percentile } from './figure';
import { setOf } from './sets';

const FLOORS: Record<GameId, number> = { magic: 3000, yugioh: 1500 };

const RUNS = 5;
/** The argument that makes the benchmark's own program do one run. */
export const ONE_RUN = '--read-once';

const corpusOf = (game: GameId) => resolve(`../shared/corpus/${game}/cards.jsonl`);

/** Reads the real cards where they are at hand, else invented ones, and prints how many that was and the seconds of one core it took. */
export async function readOnce(game: GameId) {
  // As the server and `fizzle read` do.
  optimiseSparingly();
  const corpus = corpusOf(game);
  const cards = existsSync(corpus) ? (await openDatabase(corpus)).cards() : cardsOf(parseDocument(setOf(game, 10_000, 0)));
  const [start, before] = [performance.now(), process.cpuUsage()];
  const readings = cards.map((card) => GAMES[game].read(card, []));
  // V8 compiles and collects garbage on other threads. One core would have to do that too.
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([readings.length, Math.max((user + system) / 1e6, (performance.now() - start) / 1e3)]));
}

/** How fast each reader is from a cold start: the median of several new processes. */
export async function readingBench(): Promise<Figure[]> {
  return (Object.keys(GAMES) as GameId[]).map((game) => {
    const run = () => JSON.parse(execFileSync(process.execPath, [process.argv[1]!, ONE_RUN, game], { encoding: 'utf8' }));
    const runs: [cards: number, seconds: number][] = Array.from({ length: RUNS }, run);
    const speeds = runs.map(([cards, seconds]) => cards / seconds);
    const range = [Math.min(...speeds), Math.max(...speeds)].map(Math.round).join(' to ');
    return {
      name: `${game}: ${runs[0]![0].toLocaleString('en-US')} ${existsSync(corpusOf(game)) ? 'real' : 'invented'} cards on one core (${range})`,
      value: percentile(speeds, 50),
      unit: 'cards/s',
      floor: FLOORS[game],
    };
  });
}

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { GameId } from '../../server/src/core/card';
import { parseDocument } from '../../server/src/document';
import { openDatabase } from '../../server/src/library';
import { optimiseSparingly } from '../../server/src/lsp/tuning';
import { cardsOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { type Figure, timed } from './figure';
import { setOf } from './sets';

const FLOORS: Record<GameId, number> = { magic: 4000, yugioh: 2000 };

/** How long each reader takes over a card: over the real ones where they are at hand, else over invented ones. */
export async function readingBench(): Promise<Figure[]> {
  // As the server and `fizzle read` do.
  optimiseSparingly();
  const figures: Figure[] = [];
  for (const game of Object.keys(GAMES) as GameId[]) {
    const corpus = resolve(`../shared/corpus/${game}/cards.jsonl`);
    const real = existsSync(corpus);
    const cards = real ? (await openDatabase(corpus)).cards() : cardsOf(parseDocument(setOf(game, 10_000, 0)));
    const keywords = [];
    const ms = await timed(() => cards.forEach((card) => GAMES[game].read(card, keywords)));
    figures.push({
      name: `${game}: reading ${cards.length.toLocaleString('en-US')} ${real ? 'real' : 'invented'} cards`,
      value: cards.length / (ms / 1000),
      unit: 'cards/s',
      floor: FLOORS[game],
    });
  }
  return figures;
}

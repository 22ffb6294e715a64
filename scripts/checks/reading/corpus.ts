import type { Card, GameId } from '../../../server/src/core/card';
import { openDatabase } from '../../../server/src/library';

/** The cards of some of a game's corpus files, named without `.jsonl`. */
export async function corpusCards(game: GameId, ...files: readonly string[]): Promise<Card[]> {
  const cards: Card[] = [];
  for (const file of files) for (const card of (await openDatabase(`../shared/corpus/${game}/${file}.jsonl`)).cards()) cards.push(card);
  return cards;
}

// What every card of the corpus means. `scripts/meaning-diff.ts` also runs this file inside other revisions.
import type { Card, GameId } from '../../../server/src/core/card';
import * as magic from '../../../server/src/magic/reader';
import * as yugioh from '../../../server/src/yugioh/reader';
import { corpusCards } from './corpus';

export interface Meaning {
  /** The card's name and text, which is what identifies it. */
  readonly printed: string;
  /** Its model as JSON, with keys in order and no places in the text. Absent unless the card is playable. */
  readonly model?: string;
}

const READERS = { magic, yugioh };
const FILES = { magic: ['cards', 'more', 'custom'], yugioh: ['cards', 'more', 'custom', 'edison'] };

function canonical(key: string, value: unknown): unknown {
  if (key === 'at') return undefined;
  if (value instanceof Set || value instanceof Map) return [...value];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function meaningOf(card: Card): Meaning {
  const { read, modelOf } = READERS[card.game];
  const printed = card.faces.map((face) => `${face.name}\n${face.text}`).join('\n');
  // A copy, so that the reader lets go of each model.
  const copy = { ...card };
  const model = modelOf(copy);
  return { printed, model: read(copy).playable ? JSON.stringify(model, canonical) : undefined };
}

export async function meaningsOf(game: GameId): Promise<Meaning[]> {
  const cards = await corpusCards(game, ...FILES[game]);
  return [...new Map(cards.map(meaningOf).map((meaning) => [meaning.printed, meaning])).values()];
}

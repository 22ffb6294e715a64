import type { Card, Keyword } from '../../core/card';
import type { Reading } from '../../core/reading';
import type { CardModel } from '../model';
import { type ReadCard, readCard } from './card';

export { nextWords } from './next-words';

const cache = new WeakMap<Card, ReadCard>();

function cached(card: Card): ReadCard {
  const known = cache.get(card) ?? readCard(card);
  cache.set(card, known);
  return known;
}

/** Yu-Gi-Oh! has no keywords, so a designer's are not used. */
export function read(card: Card, _keywords?: readonly Keyword[]): Reading {
  return cached(card).reading;
}

/** What the engine plays. */
export function modelOf(card: Card, _keywords?: readonly Keyword[]): CardModel {
  return cached(card).model;
}

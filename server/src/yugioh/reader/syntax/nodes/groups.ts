// Cards that are named in several parts: "1 LIGHT and 1 DARK monster", "1 from each GY", "all monsters and all Traps".
import { choose, type Count, count, each, every, upTo } from './cards';
import type { Cards, Filter, Side } from '../../../model';
import { all, anyOf, areasOf, FIELD_AREAS, hasPlace, isPlace, isSelf, possessed, UNCLEAR } from './filters';
import { alternatives, severalNamed } from './descriptions';
import { doubted, hinted, type Maybe, unclear } from './hint';
/** "1 LIGHT and 1 DARK monster": the first has only its adjectives. */
export function paired(first: Count, adjectives: readonly Filter[], others: Cards): Cards {
  // In "1 LIGHT and 1 DARK Dragon monster", what follows the adjective of the same sort goes for both.
  const sorts = all(adjectives).map(({ is }) => is);
  const later = 'parts' in others ? others.parts : [others];
  const second = later.at(-1) ?? others;
  const counterpart = 'filter' in second ? second.filter.findIndex(({ is }) => sorts.includes(is)) : -1;
  const noun =
    'filter' in second
      ? second.filter.filter(
          (trait, index) =>
            (counterpart >= 0 && index > counterpart && !isPlace(trait) && !sorts.includes(trait.is)) ||
            (trait.is === 'kind' && ['monster', 'spell', 'trap'].includes(trait.kind)) ||
            (trait.is === 'not' && trait.filter[0]?.is === 'named'),
        )
      : [UNCLEAR];
  return each([choose(first, all(adjectives, noun)), ...later]);
}

/** "all monsters and all Traps you control". */
export function everyOf(filters: readonly Filter[]): Cards {
  return every(alternatives(filters.map((filter) => severalNamed(filter, true))));
}

/** "1 monster in each GY", "1 A and 1 B (1 from your hand and 1 from your GY)": one from each place. */
export function oneFromEach(filter: Filter, places: readonly Filter[], optional?: unknown): Cards {
  const unplaced = filter.filter((trait) => !isPlace(trait));
  return each(places.map((place) => choose(optional ? upTo(1) : count(1, 1), all(place, unplaced))));
}

export function splitBetween(cards: Cards, places: readonly Filter[]): Cards {
  if (!('min' in cards) || cards.min !== places.length || cards.max !== cards.min) return unclear(cards);
  if (!cards.alike && !cards.total) return oneFromEach(cards.filter, places);
  return {
    ...cards,
    filter: all(
      anyOf(places),
      cards.filter.filter((trait) => !isPlace(trait)),
    ),
    split: places,
  };
}

/** "1 A and/or 1 B". */
export function someOf(parts: readonly Cards[]): Cards {
  return each(parts.map((part) => ('min' in part && part.min === 1 && part.max === 1 ? hinted(part, { worded: 'up-to' }) : unclear(part))));
}

/** "1 each of A, B, and C from your Deck". */
export function oneOfEach(filters: readonly Filter[], rest: Filter, optional: unknown, side: Maybe<Side>): Cards {
  const whole = filters.map((filter) => (side ? possessed(side, all(filter, rest)) : all(filter, rest)));
  return each(whole.map((filter) => choose(optional ? upTo(1) : count(1, 1), filter)));
}

/** "2 cards in your GY (1 Spell and 1 Trap)". */
export function splitInto(cards: Cards, kinds: readonly Filter[]): Cards {
  if (!('min' in cards) || cards.min !== kinds.length || cards.max !== cards.min) return unclear(cards);
  return (cards.alike ?? cards.total)
    ? { ...cards, split: kinds }
    : each(kinds.map((filter) => choose(count(1, 1), all(cards.filter, filter))));
}

/** "A, or B, cannot attack". The commas leave it open whether a place that only one has goes for both. */
export function everyApart(filters: readonly Filter[]): Cards {
  const placed = filters.filter(hasPlace).length;
  return placed === 0 || placed === filters.length ? everyOf(filters) : doubted(everyOf(filters), 'shared-words');
}

/** In "this card or 1 monster in your hand", this card may have to be in the hand too. */
export function eitherCard(first: Filter, second: Filter): Cards {
  const cards = choose(count(1, 1), anyOf([first, second]));
  const isApart = isSelf(first) && areasOf(first).length === 0 && areasOf(second).some((area) => !FIELD_AREAS.includes(area));
  return isApart ? doubted(cards, 'where-it-works') : cards;
}

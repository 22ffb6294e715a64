// Words that point back at cards. Each stands in until binding finds what it means.
import type { Range } from '../../../../core/place';
import { type Side, type Cards, type Filter, plainQuality, type Quality, type Ref } from '../../../model';
import { allAlike, choose, count } from './cards';
import { all, among, different, FACE_UP, inArea, MONSTER, not, placed, same } from './filters';
import { type Hint, hinted, hintOf, type Maybe, type Pronoun, type Verb } from './hint';

/** Stands in until binding finds what the words mean. */
function pronoun(words: Pronoun): Ref {
  const hint: Hint = { pronoun: words };
  return { ref: 'result', of: -1, hint } as Ref;
}

export const PREVIOUS = pronoun({ word: 'previous' });

export const OTHER = not(among(pronoun({ word: 'other' })));

export function it(plural: boolean): Ref {
  return pronoun({ word: 'it', plural });
}

export function that(plural: Maybe<boolean>, filter: Filter, verbs?: Maybe<readonly Verb[]>): Ref {
  return pronoun({ word: 'that', filter, verbs: verbs ?? undefined, plural: plural ?? undefined, pile: hintOf(verbs ?? [])?.pile });
}

/** "Sent to your GY" leaves out those that went to the other player's. */
export const toPile = (verbs: readonly Verb[], pile: Maybe<Side>): readonly Verb[] =>
  pile ? Object.assign([...verbs], { hint: { pile } }) : verbs;

const COMPARED = pronoun({ word: 'that', filter: [], compared: true });
export const THE_REST = pronoun({ word: 'that', filter: [], verbs: ['show'], plural: true, rest: true });

/** "those 2 monsters". */
export function those(count: number, filter: Filter): Ref {
  return pronoun({ word: 'that', plural: true, filter, count });
}

export function target(how: Omit<Pronoun, 'word'>): Ref {
  return pronoun({ word: 'target', ...how });
}

/** Notes where a pronoun stands, so that a doubt about it can offer words to put there. */
export function standingAt(cards: Cards, { start, end }: Range, possessive?: true): Cards {
  const words = hintOf(cards)?.pronoun;
  return words ? hinted(cards, { pronoun: { ...words, at: { start, end }, possessive } }) : cards;
}

/** In "their combined Levels", they are all of them, and not each in turn. */
export function together(cards: Cards): Cards {
  const words = hintOf(cards)?.pronoun;
  return words ? hinted(cards, { pronoun: { ...words, together: true } }) : cards;
}

/** "with that Attribute": the one declared, if one was. */
export function thatQuality(qualities: readonly Quality[]): Filter {
  const isOfMonsters = qualities.every((quality) => quality === 'attribute' || quality === 'race');
  return same(qualities, that(null, isOfMonsters ? [MONSTER] : [])).map((trait) => hinted(trait, { declarable: true }));
}

/** "with a different name": from the card just spoken of or, in a count, from each other. */
export function unlike(qualities: readonly Quality[]): Filter {
  return different(qualities, COMPARED).map((trait) => (qualities.length === 1 ? hinted(trait, { distinct: qualities[0] }) : trait));
}

/** "With the same Type but a different name". With nothing to compare with: as the card just spoken of or, of several, as each other. */
export function sharing(shared: readonly Quality[], as: Maybe<Cards>, original: unknown, varied: readonly Quality[]): Filter {
  const other = as ?? COMPARED;
  const filter = all(same(shared, other, original), different(varied, other));
  return as ? filter : filter.map((trait) => hinted(trait, { mutual: allAlike(original ? shared.map(asOriginal) : shared, varied).alike }));
}

/** "The Synchro Monster that used this card as material". */
export const madeOfThis = (filter: Filter): Ref => pronoun({ word: 'that', plural: false, filter, made: true });

/** "The ATK of 1 monster on the field": binding puts a step that chooses it before the one that these words are in. */
export function pickedFirst(filter: Filter): Ref {
  return hinted({ ref: 'result', of: -1 }, { picked: { do: 'show', cards: choose(count(1, 1), placed(all(filter, [FACE_UP]))) } });
}

/** In "that monster from the GY", the place tells which is meant. */
export function fromGraveyard(cards: Cards): Cards {
  const words = hintOf(cards)?.pronoun;
  if (!words || words.verbs) return cards;
  const place = words.word === 'that' ? { filter: all(words.filter, inArea(['graveyard'])) } : { gone: true as const };
  return hinted(cards, { pronoun: { ...words, ...place } });
}

export const asOriginal = (quality: Quality): Quality => `original ${plainQuality(quality)}`;

/** "The cards sent to the GY to activate this card". */
export const PAID: Ref = { ref: 'paid' };

export const youDid = (verbs: readonly Verb[]): Ref => pronoun({ word: 'that', filter: [], verbs, yours: true });

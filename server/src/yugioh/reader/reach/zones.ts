// Where a card could have to be for its unread words to work.
import type { ReachZone } from '../../model';
import { isNoun, opensSelf, says, saysRun, speaksOfSelf, type Words, wordSet } from './words';

const ZONE_WORDS: Readonly<Record<string, ReachZone | undefined>> = {
  'hand': 'hand',
  'hands': 'hand',
  'gy': 'graveyard',
  'gys': 'graveyard',
  'deck': 'deck',
  'decks': 'deck',
  'deck(s)': 'deck',
  'extra': 'extra',
  'banishment': 'banished',
  '&': 'spell-trap',
};

/** Where a card may be once it has left the field. */
const AWAY: readonly ReachZone[] = ['graveyard', 'banished', 'extra'];

/** What can be done to a card in these zones without naming them, where that puts it in them or takes it from them. */
const IMPLIED: readonly (readonly [ReadonlySet<string>, readonly ReachZone[]])[] = [
  [wordSet('discard discarding reveal revealing revealed show showing draw drawn drew added returned returns'), ['hand']],
  [wordSet('sent destroyed discarded tributed tributing detached used using leaves left removed material'), AWAY],
  [wordSet('leaves left'), ['hand']],
  [wordSet('banished'), ['banished']],
  [wordSet('excavated shuffled'), ['deck']],
  [wordSet('attached material'), ['attached']],
  [wordSet('equip equipped continuous'), ['spell-trap']],
  [wordSet('face-down set'), ['face-down']],
];

const UNSEEN_MOVES = wordSet('discarded drawn added revealed excavated');
const PREPOSITIONS = wordSet('in from to into on onto');
const BRINGS_OUT = wordSet('summon set');

export const namesZone = (words: Words): boolean => words.some((word) => word in ZONE_WORDS || word === 'banished');

/** The stretches between colons and semicolons. */
function partsOf(words: Words): Words[] {
  const mark = words.findIndex((word) => word === ':' || word === ';');
  return mark < 0 ? [words] : [words.slice(0, mark), ...partsOf(words.slice(mark + 1))];
}

/** The zones that are named for the card itself: after it, with it among others, or before any card has been named. */
function namedIn(part: Words, isOpening: boolean): ReachZone[] {
  const self = part.findIndex(opensSelf);
  const included = saysRun(part, 'including', 'this');
  return part.flatMap((word, index) => {
    const zone = ZONE_WORDS[word];
    if (!zone || (zone === 'deck' && part[index - 1] === 'extra')) return [];
    const before = part.slice(0, index);
    const isGoal = before.findLast((each) => PREPOSITIONS.has(each))?.endsWith('to') ?? false;
    if (isGoal && !isOpening) return [];
    const isBare = isOpening && !isGoal && !before.some(isNoun);
    return (self >= 0 && self < index) || included || isBare || (self >= 0 && !before.some(isNoun)) ? [zone] : [];
  });
}

/** A verb counts if it stands before the card, or in the opening words, after it. */
function impliedIn(part: Words, isOpening: boolean): ReachZone[] {
  const self = part.findIndex(opensSelf);
  if (self < 0) return [];
  const near = isOpening ? part : part.slice(0, self + 3);
  return IMPLIED.flatMap(([verbs, zones]) => (says(near, verbs) ? zones : []));
}

/** The zones, besides the usual one, that a sentence of known words speaks of for its own card. */
export function zonesSpokenOf(words: Words): ReachZone[] {
  const parts = partsOf(words);
  const zones = parts.flatMap((part, index) => [...namedIn(part, index === 0), ...impliedIn(part, index === 0)]);
  // "Special Summon this card" does not say whence, and nor has anything else.
  const comesOut = words.some((word, index) => opensSelf(word, index, words) && BRINGS_OUT.has(words[index - 1] ?? ''));
  if (comesOut && zones.length === 0) return ['hand', 'spell-trap', ...AWAY];
  // A card can be kept from being discarded or drawn only where that is done to it, whether or not the words name it.
  if (words.some((word, index) => words[index - 1] === 'be' && UNSEEN_MOVES.has(word))) zones.push('hand', 'deck');
  return speaksOfSelf(words) && saysRun(words, 'always', 'treated') ? ['hand', 'deck', ...AWAY] : zones;
}

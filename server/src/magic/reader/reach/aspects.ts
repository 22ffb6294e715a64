// What an unread static ability could change.
import { type Extent, joined } from '../../../core/reading';
import type { Aspect } from '../../model';
import { ASPECT_WORDS, isInert } from '../vocabulary/bearings';
import { NOUN_TERMS } from '../vocabulary/words';
import type { Sentence } from './sentence';

/** Words that show a sentence to forbid, permit, require, replace or price something, and so to be no trigger in disguise. */
// prettier-ignore
const GOVERNING = [
  "can't", 'can', 'may', 'must', 'able', "doesn't", "don't", 'would', 'cost', 'costs', 'prevent', 'assign', 'assigns', 'only', 'enters', 'enter',
];

const CONDITIONS = ['if', 'as long as', 'while', 'during', 'unless', 'as though', 'for each', 'where', 'equal to'];
const HAVING = ['has', 'have', 'gets', 'get', 'is', 'are', 'gains', 'gain', 'loses', 'lose'];

/** "Creatures you control", not "you control enchanted creature". */
export function isQualifier(words: readonly string[], at: number): boolean {
  if (!['control', 'controls', 'own', 'owns'].includes(words[at] ?? '')) return false;
  const noun = words.slice(0, at).findLastIndex((word) => NOUN_TERMS.has(word));
  return noun >= 0 && at - noun <= 3 && !words.slice(noun, at).includes(',');
}

/** The words that say what a sentence does, without those that say when or how much. Undefined if the two cannot be told apart. */
function mainClause(sentence: Sentence): readonly string[] | undefined {
  const opens = (words: readonly string[], at: number): boolean =>
    CONDITIONS.some((phrase) => phrase.split(' ').every((word, index) => words[at + index] === word));
  let { words } = sentence;
  const comma = words.indexOf(',');
  // What a replacement does instead matters only once its event is about to happen.
  const would = words.indexOf('would');
  if (words[0] === 'if' && would >= 0 && would < comma) return words.slice(1, words.indexOf('instead') < 0 ? undefined : comma);
  if (opens(words, 0) && comma > 0) words = words.slice(comma + 1);
  const end = words.findIndex((_, at) => at > 0 && opens(words, at));
  if (end < 0 || words[end + 1] === 'able') return words;
  const goesOn = words.some((word, at) => at > end && words[at - 1] === 'and' && (HAVING.includes(word) || GOVERNING.includes(word)));
  return goesOn ? undefined : words.slice(0, end);
}

function aspectsOfWord(words: readonly string[], at: number): Extent<Aspect> {
  const [before, word = '', after] = [words[at - 1], words[at], words[at + 1]];
  if (isQualifier(words, at) || (['gain', 'lose'].includes(word) && after === 'life') || (word === 'step' && before === 'untap')) return [];
  if (word === "'s" && ['controller', 'owner', 'player', 'opponent', 'players', 'opponents'].includes(before ?? '')) return [];
  if ((word === 'cast' || word === 'play') && after === '~') return ['announcing'];
  // "Enchanted creature" only names one.
  if (at === 0 && (word === 'enchanted' || word === 'equipped')) return [];
  return ASPECT_WORDS.get(word) ?? (isInert(word) ? [] : 'any');
}

export function aspectsOfStanding(sentence: Sentence): Extent<Aspect> {
  const words = sentence.strangers.length === 0 ? mainClause(sentence) : undefined;
  if (!words?.some((word) => GOVERNING.includes(word))) return 'any';
  const cost = words.findIndex((word) => word === 'cost' || word === 'costs');
  const repriced =
    words[cost + 1]?.startsWith('{') === true && ['more', 'less'].includes(words[cost + 2] ?? '') && words.length <= cost + 6;
  if (repriced && !words.some((word) => HAVING.includes(word))) return ['pricing'];
  const own = words[0] === '~' && words[1] === 'enters' && !words.includes('and');
  if (own && (words[2] === 'tapped' || words[2] === 'with')) return ['arriving'];
  // Without "as", "with" or "tapped", entering is more likely the event of a trigger.
  if (!words.some((word) => GOVERNING.includes(word) && !word.startsWith('enter')) && !sentence.has('tapped', 'additional')) return 'any';
  const aspects = joined(...words.map((_, at) => aspectsOfWord(words, at)));
  if (aspects === 'any' || aspects.length === 0) return 'any';
  // What bears on casting its own card bears on no other.
  return aspects.includes('announcing') && !words.includes('spells') && !words.includes('and') ? ['announcing'] : aspects;
}

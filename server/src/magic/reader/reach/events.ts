// What could set off a trigger whose event is unread.
import { type Extent, joined } from '../../../core/reading';
import type { EventKind } from '../../model';
import { EVENT_WORDS, isInert } from '../vocabulary/bearings';
import { isQualifier } from './aspects';
import type { Sentence } from './sentence';

const AUXILIARIES = ['is', 'are', "'s", "isn't", 'become', 'becomes'];

function eventsOfWord(words: readonly string[], at: number): Extent<EventKind> {
  const word = words[at] ?? '';
  const ahead = words.slice(at + 1, at + 3);
  if (isQualifier(words, at) || (word === "'s" && words[at - 1] !== 'it')) return [];
  if ([...AUXILIARIES, 'gain', 'gains', 'lose', 'loses'].includes(word)) {
    const next = ahead.find((each) => each !== 'the');
    return next !== undefined && EVENT_WORDS.has(next) ? [] : 'any';
  }
  if (word === 'at') return at === 0 || words[at - 1] === 'and' || words[at - 1] === 'or' ? 'any' : [];
  return EVENT_WORDS.get(word) ?? (isInert(word) ? [] : 'any');
}

/** `opening` is the words from "when", "whenever" or "at" to the comma. */
export function eventsOfOpening(opening: Sentence): Extent<EventKind> {
  const { words, strangers } = opening;
  if (strangers.length > 0) return 'any';
  if (words[0] === 'at') return opening.has('when', 'whenever') ? 'any' : ['step'];
  const events = joined(...words.map((_, at) => eventsOfWord(words, at)));
  return events.length === 0 ? 'any' : events;
}

import type { Lexicon } from './lexicon';
import type { Failure } from './parser';
import { ADJECTIVE_TERMS, COLORS, NOUN_TERMS, NUMBERS, ORDINALS, PARTICIPLES } from './vocabulary/words';

const firstWords = (names: readonly string[]): string[] => names.map((name) => name.split(' ', 1).join());

/** The words behind the grammar's named rules. */
const CATEGORIES: Readonly<Record<string, ((lexicon: Lexicon) => Iterable<string>) | undefined>> = {
  number: () => NUMBERS.keys(),
  ordinal: () => ORDINALS.keys(),
  color: () => COLORS.keys(),
  adjective: () => ADJECTIVE_TERMS.keys(),
  noun: () => NOUN_TERMS.keys(),
  participle: () => PARTICIPLES,
  keyword: (lexicon) => firstWords(lexicon.keywordNames),
  action: (lexicon) => firstWords(lexicon.actionNames),
};

/** The words that could stand at `start` of a text that failed to parse there. */
export function wordsExpected(text: string, start: number, { offset, expected }: Failure, lexicon: Lexicon): Set<string> {
  const words = new Set<string>();
  const categories = new Set<string>();
  for (const expectation of expected) {
    if (expectation.type === 'other' && offset === start) categories.add(expectation.description);
    if (expectation.type !== 'literal') continue;
    if (offset < start && !expectation.text.startsWith(text.slice(offset, start))) continue;
    const phrase = offset < start ? expectation.text.slice(start - offset) : text.slice(start, offset) + expectation.text;
    const [word = ''] = phrase.split(' ', 1);
    words.add(word);
    // A verb is written as its stem, followed by either ending.
    if (word === phrase && offset <= start) words.add(`${word}s`);
  }
  for (const category of categories) for (const word of CATEGORIES[category]?.(lexicon) ?? []) words.add(word);
  return words;
}

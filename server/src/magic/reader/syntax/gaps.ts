// Where a word seems to have been left out.
import { remembered } from '../../../core/memo';
import { recent } from '../../../core/recent';
import { gapAmong, spaced } from '../../../core/reading/gap';
import { ADJECTIVE_TERMS, NOUN_TERMS } from '../vocabulary/words';
import { wordsAfter } from './expected';
import { Parser, type Starts, stuckAt } from './parse';
import { SELF_NOUNS } from './source';

/** An adjective is never needed, and a card type fits wherever a subtype does. */
const isWorthTrying = (word: string): boolean =>
  NOUN_TERMS.has(word) ? NOUN_TERMS.get(word)?.role !== 'subtype' : word !== '' && !ADJECTIVE_TERMS.has(word);

/** "This card" is one word to the grammar, so a missing "this" takes the noun after it. */
const withSelf = (text: string): string =>
  text.replace(/~ (\w+) /g, (both, noun: string) => (SELF_NOUNS.split('|').includes(noun) ? '~ ' : both));

function gapFor(starts: readonly (keyof Starts)[], words: readonly string[], parser: Parser): number | undefined {
  const text = spaced(words);
  if (starts.some((start) => parser.parse(text, start))) return undefined;
  for (const start of starts) {
    const failure = parser.explained(text, start);
    const at = gapAmong(words, {
      stuck: 'tree' in failure ? 0 : text.slice(0, stuckAt(text, failure).start).split(' ').length - 1,
      wordsAfter: (before) => ['~', ...wordsAfter(spaced(before), start, parser).filter(isWorthTrying)],
      parses: (tried) => 'tree' in parser.attempt(withSelf(tried), start),
    });
    if (at !== undefined) return at;
  }
  return undefined;
}

function search(words: readonly string[], parser: Parser): number | undefined {
  if (words.at(-1) !== '.' && ['when', 'whenever', 'at'].includes(words[0] ?? ''))
    return gapFor(['TriggerOpening'], [...words, ','], parser);
  const from = words[0] === ',' ? 1 : 0;
  const at = gapFor(['Line', 'Sentences'], words.slice(from), parser);
  return at === undefined ? undefined : from + at;
}

/** The same parser, able to tell at which word one more would make a sentence parse. A trigger is given in two parts, cut before its comma. */
export const mindingGaps = remembered(
  (parser: Parser) =>
    new Parser(
      parser.lexicon,
      recent((text) => search(text.split(' '), parser)),
    ),
);

import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import { doubtOf } from '../../core/reading/doubt';
import { capital } from '../../core/text';
import { DOUBTS } from './doubts';
import { slipsFor } from './syntax/expected';
import { type Failure, type Parser, stuckAt } from './syntax/parse';
import { LONGEST, type Source, extentOf } from './syntax/source';
import { sentencesOf } from './syntax/units';
import { Unclear } from './unclear';

const phraseOf = (words: string): string =>
  words
    .trim()
    .replace(/(?:\{[^}]*\})+/g, '{M}')
    .replace(/\d+/g, 'N')
    .replace(/ ([,.:]|'s)/g, '$1');

/** Narrows a failure to the words at fault, by finding a small change that lets parsing get past the sentence. */
function blame(
  parser: Parser,
  text: string,
  start: 'Line' | 'Sentences',
  failure: Failure,
  end: number,
): { words: Range; suggestion?: string } {
  const word = stuckAt(text, failure);
  if (word.start >= end - 2 && word.start > 1 && (text[word.start] ?? '.') === '.') {
    // The sentence stops short, so the fault lies with its last words.
    return { words: { start: text.lastIndexOf(' ', word.start - 2) + 1, end: word.start } };
  }
  const mends = (put: string): boolean => 'tree' in parser.attempt(text.slice(0, word.start) + put + text.slice(word.end + 1, end), start);
  const typed = text.slice(word.start, word.end);
  const candidates = /^[a-z'-]{3,}$/.test(typed) ? slipsFor(typed, text, word.start, failure, parser.lexicon) : [];
  const suggestion =
    candidates.slice(0, 3).find((near) => mends(`${near} `)) ??
    candidates.find((near) => typed.length > 6 && near[0] === typed[0] && !near.startsWith(typed.slice(0, -3)));
  if (suggestion) return { words: word, suggestion };
  const stop = text.slice(word.end, end).search(/ [,.:] /);
  const clauseEnd = stop < 0 ? end : word.end + stop;
  const stray = clauseEnd > word.end && mends('');
  return { words: stray ? word : { start: word.start, end: Math.max(clauseEnd, word.end) } };
}

function cased(suggestion: string, typed: string): string {
  return /^[A-Z]/.test(typed) ? capital(suggestion) : suggestion;
}

/** The sentences of a line that stand in the way. */
export function unreadIn(
  source: Source,
  face: number,
  parser: Parser,
  { words: unclear, cause: { unparsed, definition, doubt } }: Unclear,
): Unread[] {
  const { text } = source;
  if (definition !== undefined) return [{ face, ...extentOf(source), words: unclear, phrase: definition.toLowerCase(), definition }];
  if (text.length > LONGEST) {
    const whole = source.locate({ start: 0, end: text.length });
    return [{ face, ...whole, words: whole, phrase: 'an ability that is too long' }];
  }
  const sentences = sentencesOf(source);
  const parsed = parser.explained(text, 'Line');
  if ('tree' in parsed) {
    const sentence = sentences.find((each) => source.locate(each).end > unclear.start) ?? { start: 0, end: text.length };
    const at = source.locate(sentence);
    const [quoted] =
      unparsed && unparsed !== source && text.includes(unparsed.text)
        ? unreadIn(unparsed, face, parser, { words: unclear, cause: {} })
        : [];
    if (quoted) return [{ ...quoted, ...at }];
    const words = { start: Math.max(at.start, unclear.start), end: Math.min(at.end, unclear.end) };
    return [
      {
        face,
        ...at,
        words,
        phrase: phraseOf(source.wording(words)),
        doubt: { ...(doubt ?? doubtOf(DOUBTS, 'keyword-not-played', words)), at: words },
      },
    ];
  }
  const report = (sentence: Range, from: number, within: string, start: 'Line' | 'Sentences', failure: Failure): Unread => {
    const found = blame(parser, within, start, failure, sentence.end - from);
    const words = { start: Math.max(sentence.start, from + found.words.start), end: Math.min(sentence.end, from + found.words.end) };
    const suggestion = found.suggestion && { suggestion: cased(found.suggestion, source.typed(words)) };
    return {
      face,
      ...source.locate(sentence),
      words: source.locate(words),
      phrase: phraseOf(text.slice(words.start, words.end)),
      ...suggestion,
    };
  };
  const stuck = stuckAt(text, parsed).start;
  const [first = sentences.at(-1) ?? { start: 0, end: text.length }, ...rest] = sentences.filter(({ end }) => end > stuck);
  return [
    report(first, 0, text, 'Line', parsed),
    ...rest.flatMap((sentence) => {
      const alone = text.slice(sentence.start, sentence.end);
      const result = parser.explained(alone, 'Sentences');
      return 'tree' in result ? [] : [report(sentence, sentence.start, alone, 'Sentences', result)];
    }),
  ];
}

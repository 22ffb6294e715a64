import type { GameId } from '../core/card';
import type { Finding } from '../core/finding';
import type { Range, Span } from '../core/place';
import { plain } from '../core/text';
import type { CardHeader, Header, ScenarioLine } from './build';
import { expectedOf, explainFailure, type Expected } from './expected';
import { LineFault, syntaxError } from './fault';
import { createParser } from './generated/parser';
import { LIMITS, figure } from './limits';
import { GAME_TITLES } from './vocabulary';

interface Results {
  Header: Header;
  FaceHeader: CardHeader;
  ScenarioLine: ScenarioLine;
}

export type Parsed<T> = { readonly value: T; readonly error?: undefined } | { readonly value?: undefined; readonly error: Finding };

/** True for a line that is blank or only a comment. */
export const isEmpty = (line: string): boolean => /^[\s\u200b]*(?:#|$)/.test(line);

/** Where a line's comment starts, or its length. */
export function commentStart(line: string): number {
  if (!line.includes('#') || /^(scenario|\s*continue)\b/i.test(line)) return line.length;
  for (const found of plain(line).matchAll(/\[[^\]]*\]?|"[^"]*"?|(?<=^| )#/g)) if (found[0] === '#') return found.index;
  return line.length;
}

/** A line up to `end`, without the spaces around it. */
export function trimmedSpan(text: string, line: number, end = text.length, from = 0): Span {
  const part = plain(text.slice(from, end));
  const start = from + part.length - part.trimStart().length;
  return { line, start, end: Math.max(start, from + part.trimEnd().length) };
}

export function overlong(text: string, line: number): Finding | undefined {
  if (text.length <= LIMITS.lineCharacters) return undefined;
  return syntaxError(
    { line, start: 0, end: 80 },
    `This line is longer than ${figure(LIMITS.lineCharacters)} characters. Split or shorten it.`,
  );
}

interface Squeezed {
  readonly text: string;
  spanOf(range: Range): Span;
  typed(range: Range): string;
}

/** The line with plain punctuation and single spaces, and the way back to what was typed. */
function squeeze(raw: string, { line, start, end }: Span): Squeezed {
  const source = plain(raw);
  const columns: number[] = [];
  for (let column = start; column < end; column++) {
    if (source[column] !== ' ' || source[column - 1] !== ' ') columns.push(column);
  }
  const spanOf = (range: Range): Span => ({ line, start: columns[range.start] ?? end, end: columns[range.end] ?? end });
  return {
    text: source.slice(start, end).replace(/ {2,}/g, ' '),
    spanOf,
    typed: (range) => raw.slice(spanOf(range).start, spanOf(range).end),
  };
}

type Attempt<T> = Parsed<T> | { readonly offset: number; readonly expected: Expected };

/** What the grammar is told about the line at hand. */
const options = {};
const parse = createParser(options);

function attempt<Rule extends keyof Results>(rule: Rule, line: Squeezed, game: GameId | undefined): Attempt<Results[Rule]> {
  try {
    Object.assign(options, { game, spanOf: line.spanOf, typed: line.typed });
    const { result, end } = parse(rule, line.text);
    if (end === line.text.length) return { value: result as Results[Rule] };
    const failure = parse(rule, line.text, 0);
    return { offset: failure.offset, expected: expectedOf(failure) };
  } catch (error) {
    if (error instanceof LineFault) return { error: error.finding };
    throw error;
  }
}

export function parseLine<Rule extends keyof Results>(
  rule: Rule,
  raw: string,
  line: number,
  game: GameId | undefined,
): Parsed<Results[Rule]> {
  const tooLong = overlong(raw, line);
  if (tooLong) return { error: tooLong };
  const squeezed = squeeze(raw, trimmedSpan(raw, line, commentStart(raw)));
  const result = attempt(rule, squeezed, game);
  if (!('offset' in result)) return result;

  // Where only a space can follow the last word, what is missing is whatever comes after that space.
  const { words, slots } = result.expected;
  const stopsAtWord = result.offset === squeezed.text.length && words.length + slots.length === 0;
  const further = stopsAtWord ? attempt(rule, { ...squeezed, text: `${squeezed.text} ` }, game) : result;
  const error = explainFailure({ ...squeezed, ...result, ...('expected' in further && { expected: further.expected }), game });
  const other = game === 'magic' ? 'yugioh' : 'magic';
  if (!game || !('value' in attempt(rule, squeezed, other))) return { error };
  return {
    error: { ...error, message: `That is how ${GAME_TITLES[other]} says it, but this file is for ${GAME_TITLES[game]}. ${error.message}` },
  };
}

/**
 * What could be typed after the start of a line; an indented one is taken as a scenario's. `start` is the column from
 * which the text is not yet understood: what is offered replaces it.
 */
export function expectedAt(prefix: string, game: GameId | undefined): Expected & { readonly start: number } {
  const indent = trimmedSpan(prefix, 0).start;
  const squeezed = squeeze(prefix, { line: 0, start: indent, end: prefix.length });
  // An unclosed bracket fits nowhere, so the grammar fails at the cursor or before it.
  const result = attempt(indent > 0 && game ? 'ScenarioLine' : 'Header', { ...squeezed, text: `${squeezed.text}[` }, game);
  if (!('offset' in result) || result.offset > squeezed.text.length) return { words: [], slots: [], end: true, start: prefix.length };
  return { ...result.expected, start: squeezed.spanOf({ start: result.offset, end: result.offset }).start };
}

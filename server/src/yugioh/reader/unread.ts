import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import { nearWords } from '../../core/suggest';
import type { Fault } from './assemble/attempt';
import { printedForm, runsAt, wordsAfter } from './expected';
import { type Rule, parsed, stopOf } from './parse';
import { type Token, rangeOf, spelt, tokenAt } from './text/tokens';

interface Diagnosis {
  readonly tokens: readonly Token[];
  readonly suggestion?: string;
}

/** The index of the first token that the rule could not take. */
function stumble(rule: Rule, tokens: readonly Token[]): number {
  const stop = stopOf(rule, spelt(tokens));
  const index = tokenAt(tokens, stop.offset);
  const matched = runsAt(stop).map((run) => run.findIndex((word, offset) => tokens[index + offset]?.text !== word));
  return index + Math.max(0, ...matched);
}

function replaced(tokens: readonly Token[], index: number, count: number, words: readonly string[]): Token[] {
  return tokens.toSpliced(index, count, ...words.map((text) => ({ text, start: 0, end: 0 })));
}

function clauseEnd(tokens: readonly Token[], index: number): number {
  const closes = tokens[index]?.text === '(' ? tokens.findIndex(({ text }, at) => at > index && text === ')') + 1 : 0;
  const comma = tokens.findIndex(({ text }, at) => at > index && text === ',');
  return closes > 0 ? closes : comma < 0 ? tokens.length : comma;
}

/** How many words at most are taken out or replaced in the search for something that reads. */
const REACH = 3;
const MOST_CANDIDATES = 60;

function diagnose(rules: readonly Rule[], tokens: readonly Token[]): Diagnosis {
  const [rule, at] = rules.map((each) => [each, stumble(each, tokens)] as const).reduce((best, next) => (next[1] > best[1] ? next : best));
  if (at >= tokens.length) return { tokens: tokens.slice(-REACH) };
  const index = tokens[at]?.text === ',' && at + 1 < tokens.length ? at + 1 : at;
  const word = tokens[index]?.text ?? '';
  const expected = /^[a-z]/.test(word) ? wordsAfter(rule, tokens.slice(0, index).map(({ text }) => text)) : [];
  const reads = (count: number, words: readonly string[]): boolean => parsed(rule, spelt(replaced(tokens, index, count, words))) !== undefined;
  const near = nearWords(word, expected).slice(0, REACH);
  const spelling = near.find((each) => reads(1, [each])) ?? near.find((each) => word.length > 4 && stumble(rule, replaced(tokens, index, 1, [each])) > index + 1);
  if (spelling) return { tokens: tokens.slice(index, index + 1), suggestion: printedForm(spelling) };
  const end = clauseEnd(tokens, index);
  const count = [1, 2, REACH].find((length) => index + length < end && reads(length, []));
  if (count) return { tokens: tokens.slice(index, index + count) };
  // One unknown word where just one known word would do is most likely another name for it.
  const fitting = expected.length <= MOST_CANDIDATES ? expected.filter((each) => /^[a-z]/.test(each) && reads(1, [each])) : [];
  const [only] = fitting;
  if (only) return { tokens: tokens.slice(index, index + 1), suggestion: fitting.length <= 2 ? printedForm(only) : undefined };
  return { tokens: tokens.slice(index, end) };
}

function phraseOf(tokens: readonly Token[]): string {
  const words = tokens.slice(0, 8).map(({ text }) => (text.startsWith('"') ? '"…"' : /^\d+$/.test(text) ? 'N' : printedForm(text)));
  return words.join(' ').replace(/ ([,)])/g, '$1').replace(/\( /g, '(');
}

/** Finding the exact words takes several more parses, so it waits until they are asked for. */
export class UnreadSentence implements Unread {
  readonly start: number;
  readonly end: number;
  readonly #fault: Fault;
  #found: Diagnosis | undefined;

  constructor(fault: Fault, readonly face: number) {
    this.#fault = fault;
    this.start = fault.sentence.start;
    this.end = fault.sentence.end;
  }

  get words(): Range {
    return rangeOf(this.#diagnosis().tokens);
  }

  get phrase(): string {
    return phraseOf(this.#diagnosis().tokens);
  }

  get suggestion(): string | undefined {
    return this.#diagnosis().suggestion;
  }

  #diagnosis(): Diagnosis {
    const fault = this.#fault;
    const { tokens } = fault.sentence;
    this.#found ??= 'words' in fault
      ? { tokens: tokens.filter(({ start, end }) => start >= fault.words.start && end <= fault.words.end) }
      : diagnose(fault.rules, fault.tokens);
    return this.#found.tokens.length > 0 ? this.#found : { tokens };
  }
}

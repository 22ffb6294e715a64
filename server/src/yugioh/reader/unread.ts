import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import { isSlipFor } from '../../core/correcting/common';
import { type Doubt, doubtOf } from '../../core/reading/doubt';
import { nearWords } from '../../core/suggest';
import type { Unsettled } from './bind/discourse';
import type { Fault } from './lower/attempt';
import { DOUBTS } from './doubts';
import { GAME_WORDS, isGameWord, printedForm } from './syntax/expected';
import { type Rule, parsed } from './syntax/parse';
import { type Hole, furthestStumble, stumble } from './syntax/stumble';
import { type Token, rangeOf, spelt, tokensOf } from './syntax/tokens';
import { ADJECTIVES } from './syntax/vocabulary';

interface Diagnosis {
  readonly tokens: readonly Token[];
  readonly suggestion?: string;
}

function replaced(tokens: readonly Token[], index: number, count: number, words: readonly string[]): Token[] {
  return tokens.toSpliced(index, count, ...words.flatMap((word) => tokensOf(word, [''])));
}

function clauseEnd(tokens: readonly Token[], index: number): number {
  const closes = tokens[index]?.text === '(' ? tokens.findIndex(({ text }, at) => at > index && text === ')') + 1 : 0;
  const comma = tokens.findIndex(({ text }, at) => at > index && text === ',');
  return closes > 0 ? closes : comma < 0 ? tokens.length : comma;
}

/** How many words at most are taken out or replaced in the search for something that reads. */
const REACH = 3;

function diagnose(hole: Hole): Diagnosis {
  const { tokens } = hole;
  const { rule, at, expected } = furthestStumble(hole);
  if (at >= tokens.length) return { tokens: tokens.slice(-REACH) };
  const index = tokens[at]?.text === ',' && at + 1 < tokens.length ? at + 1 : at;
  const word = tokens[index]?.text ?? '';
  const reads = (count: number, words: readonly string[]): boolean =>
    parsed(rule, spelt(replaced(tokens, index, count, words))) !== undefined;
  const near = nearWords(word, isGameWord(word) ? [] : [...expected, ...GAME_WORDS])
    .filter((each) => (ADJECTIVES.has(each) ? isSlipFor(word, each) : each[0] === word[0]))
    .slice(0, REACH);
  const spelling =
    near.find((each) => reads(1, [each])) ?? near.find((each) => stumble(rule, replaced(tokens, index, 1, [each])).at > index + 1);
  if (spelling) return { tokens: tokens.slice(index, index + 1), suggestion: printedForm(spelling) };
  const end = clauseEnd(tokens, index);
  const count = [1, 2, REACH].find((length) => index + length < end && reads(length, []));
  return { tokens: tokens.slice(index, count ? index + count : end) };
}

function phraseOf(tokens: readonly Token[]): string {
  const words = tokens.slice(0, 8).map(({ text }) => (text.startsWith('"') ? '"…"' : /^\d+$/.test(text) ? 'N' : printedForm(text)));
  return words
    .join(' ')
    .replace(/ ([,)])/g, '$1')
    .replace(/\( /g, '(');
}

/** Finding the exact words takes several more parses, so it waits until they are asked for. */
export class UnreadSentence implements Unread {
  readonly start: number;
  readonly end: number;
  /** The rules that failed on the tokens. None, if the tokens are known to be the words at fault. */
  readonly #rules: readonly Rule[];
  readonly #tokens: readonly Token[];
  readonly #doubt: Unsettled | undefined;
  #found: Diagnosis | undefined;

  constructor(
    fault: Fault,
    readonly face: number,
  ) {
    const { sentence } = fault;
    const tokens =
      'words' in fault ? sentence.tokens.filter(({ start, end }) => start >= fault.words.start && end <= fault.words.end) : fault.tokens;
    this.#rules = 'rules' in fault && tokens.length > 0 ? fault.rules : [];
    this.#tokens = tokens.length > 0 ? tokens : sentence.tokens;
    this.#doubt = 'code' in fault ? { code: fault.code, words: fault.words, readings: fault.readings } : undefined;
    this.start = sentence.start;
    this.end = sentence.end;
  }

  get hole(): Hole | undefined {
    return this.#rules.length > 0 ? { rules: this.#rules, tokens: this.#tokens } : undefined;
  }

  get words(): Range {
    return rangeOf(this.#diagnosis().tokens);
  }

  get doubt(): Doubt | undefined {
    return this.#doubt && doubtOf(DOUBTS, this.#doubt.code, this.words, this.#doubt.readings);
  }

  get phrase(): string {
    return phraseOf(this.#diagnosis().tokens);
  }

  get suggestion(): string | undefined {
    return this.#diagnosis().suggestion;
  }

  #diagnosis(): Diagnosis {
    const { hole } = this;
    return (this.#found ??= hole ? diagnose(hole) : { tokens: this.#tokens });
  }
}

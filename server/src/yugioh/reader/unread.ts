import type { Range } from '../../core/place';
import type { Unread } from '../../core/reading';
import { type Doubt, doubtOf } from '../../core/reading/doubt';
import type { Unsettled } from './bind/discourse';
import { type Diagnosis, diagnose, repunctuated } from './diagnosis';
import { DOUBTS } from './doubts';
import type { Fault } from './lower/attempt';
import { printedForm } from './syntax/expected';
import type { Rule } from './syntax/parse';
import type { Hole } from './syntax/stumble';
import { type Token, rangeOf } from './syntax/tokens';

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
  /** That of the face. */
  readonly #text: string;
  #found: Diagnosis | undefined;

  constructor(
    fault: Fault,
    readonly face: number,
    text: string,
  ) {
    const { sentence } = fault;
    const tokens =
      'words' in fault ? sentence.tokens.filter(({ start, end }) => start >= fault.words.start && end <= fault.words.end) : fault.tokens;
    this.#rules = 'rules' in fault && tokens.length > 0 ? fault.rules : [];
    this.#tokens = tokens.length > 0 ? tokens : sentence.tokens;
    this.#doubt = 'code' in fault ? { code: fault.code, words: fault.words, readings: fault.readings } : undefined;
    this.#text = text;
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
    const { tokens, code = this.#doubt?.code } = this.#diagnosis();
    return code && doubtOf(DOUBTS, code, this.words, this.#doubt?.readings ?? repunctuated(code, tokens, this.#text));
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

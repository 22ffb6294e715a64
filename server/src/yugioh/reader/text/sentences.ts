import type { Range } from '../../../core/place';
import { type Token, markIn, spelt } from './tokens';

/** One sentence, without its bullet and its full stop, which its range still covers. */
export interface Sentence extends Range {
  readonly tokens: readonly Token[];
  /** `spelt(tokens)`. */
  readonly text: string;
  readonly bullet: boolean;
  /** Before the colon. */
  readonly head?: readonly Token[];
  /** `spelt(head)`, or empty. */
  readonly headText: string;
  /** Between the colon, or the start, and the semicolon. */
  readonly setup?: readonly Token[];
  /** What is left. */
  readonly rest: readonly Token[];
}

export function sentenceOf(typed: readonly Token[], { start, end }: Range, bullet: boolean): Sentence {
  // In "1 of these effects:" the colon only leads to the bullets.
  const tokens = typed.at(-1)?.text === ':' && /^effect/.test(typed.at(-2)?.text ?? '') ? typed.slice(0, -1) : typed;
  const colon = markIn(tokens, ':');
  const after = colon < 0 ? tokens : tokens.slice(colon + 1);
  const semicolon = markIn(after, ';');
  const head = colon < 0 ? undefined : tokens.slice(0, colon);
  return {
    start,
    end,
    tokens,
    text: spelt(tokens),
    bullet,
    head,
    headText: head ? spelt(head) : '',
    setup: semicolon < 0 ? undefined : after.slice(0, semicolon),
    rest: semicolon < 0 ? after : after.slice(semicolon + 1),
  };
}

/** `spelt`, for some of a sentence's tokens. */
export function speltIn(sentence: Sentence, tokens: readonly Token[]): string {
  return tokens === sentence.tokens ? sentence.text : tokens === sentence.head ? sentence.headText : spelt(tokens);
}

/** Openings that only finish the sentence before, and so are read with it. */
const FINISHES_PREVIOUS =
  /^(?:you must also |\( (?!quick effect|this card(?:'s \w+(?: \w+)?)? is (?:also )?(?:always|not treated as a ")))/;

/** "If you do, …" after a way of Summoning the card, and the second half of some two-sentence rules. */
function finishes(previous: Sentence, { text, head }: Sentence): boolean {
  if (head || previous.tokens.length > 200) return false;
  if (FINISHES_PREVIOUS.test(text) || (text.startsWith('send all other face-up') && previous.text.includes('can only control')))
    return true;
  if (previous.text.startsWith('if this card attacks , ') && /^(?:it|its|this card's) .*battle position.* until/.test(text)) return true;
  if (text === 'if you do not , destroy this card ' && /^pay .* phases $/.test(previous.text)) return true;
  const isProcedure =
    !previous.head &&
    !previous.setup &&
    /you can (?:also )?\w+ summon (?:\/ set )?this card/.test(previous.text) &&
    !previous.text.startsWith('when');
  return isProcedure && (text.startsWith('if you do ,') || /^if summoned this way , .*this turn/.test(text));
}

/** Splits at full stops outside brackets, and before each bullet. */
export function sentencesOf(tokens: readonly Token[]): Sentence[] {
  const sentences: Sentence[] = [];
  let words: Token[] = [];
  let bullet: Token | undefined;
  let depth = 0;
  const close = (stop?: Token): void => {
    const [first, last] = [bullet ?? words[0], stop ?? words.at(-1)];
    if (first && last && words.length > 0) {
      const sentence = sentenceOf(words, { start: first.start, end: last.end }, bullet !== undefined);
      const previous = sentences.at(-1);
      if (previous && !bullet && finishes(previous, sentence)) {
        sentences[sentences.length - 1] = sentenceOf(
          [...previous.tokens, ...words],
          { start: previous.start, end: last.end },
          previous.bullet,
        );
      } else sentences.push(sentence);
    }
    [words, bullet, depth] = [[], undefined, 0];
  };
  for (const token of tokens) {
    if (token.text === '(') depth += 1;
    if (token.text === ')' && depth > 0) depth -= 1;
    if (token.text === '●') {
      close();
      bullet = token;
    } else if (token.text === '.' && depth === 0) close(token);
    else words.push(token);
  }
  close();
  return sentences;
}

/** A bullet without its label. */
export function withoutHead(sentence: Sentence): Sentence {
  return sentenceOf(sentence.tokens.slice((sentence.head?.length ?? -1) + 1), sentence, sentence.bullet);
}

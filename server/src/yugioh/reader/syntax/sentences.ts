import type { Range } from '../../../core/place';
import { markIn, spelt, standsAt, type Token } from './tokens';

/** One sentence, without its bullet and its full stop, which its range still covers. */
export interface Sentence extends Range {
  readonly tokens: readonly Token[];
  /** `spelt(tokens)`. Each part below has its text too, which is empty if the part is absent. */
  readonly text: string;
  readonly bullet: boolean;
  /** Before the colon. */
  readonly head?: readonly Token[];
  readonly headText: string;
  /** Between the colon, or the start, and the semicolon. */
  readonly setup?: readonly Token[];
  readonly setupText: string;
  /** What is left. */
  readonly rest: readonly Token[];
  readonly restText: string;
}

export function sentenceOf(typed: readonly Token[], { start, end }: Range, bullet: boolean): Sentence {
  // In "1 of these effects:" the colon only leads to the bullets.
  const tokens = typed.at(-1)?.text === ':' && /^effect/.test(typed.at(-2)?.text ?? '') ? typed.slice(0, -1) : typed;
  const colon = markIn(tokens, ':');
  const after = colon < 0 ? tokens : tokens.slice(colon + 1);
  const semicolon = markIn(after, ';');
  const head = colon < 0 ? undefined : tokens.slice(0, colon);
  const setup = semicolon < 0 ? undefined : after.slice(0, semicolon);
  const rest = semicolon < 0 ? after : after.slice(semicolon + 1);
  const headText = head ? spelt(head) : '';
  const setupText = setup ? spelt(setup) : '';
  const restText = spelt(rest);
  const text = rest === tokens ? restText : [headText, head && ': ', setupText, setup && '; ', restText].join('');
  return { start, end, tokens, text, bullet, head, headText, setup, setupText, rest, restText };
}

/** `spelt`, for some of a sentence's tokens. */
export function speltIn(sentence: Sentence, tokens: readonly Token[]): string {
  if (tokens === sentence.tokens) return sentence.text;
  if (tokens === sentence.rest) return sentence.restText;
  return tokens === sentence.head ? sentence.headText : tokens === sentence.setup ? sentence.setupText : spelt(tokens);
}

export function wholeText(sentences: readonly Sentence[], between: string): string {
  return sentences.length === 1 && sentences[0] ? sentences[0].text : sentences.map(({ text }) => text).join(between);
}

/** Openings that only finish the sentence before, and so are read with it. */
const FINISHES_PREVIOUS =
  /^(?:you must also |\( (?!quick effect|this card(?:'s \w+(?: \w+)?)? is (?:also )?(?:always|not treated as a ")))/;

/** "If you do, …" after a way of Summoning the card, and the second half of some two-sentence rules. */
function finishes(previous: Sentence, { text, head }: Sentence): boolean {
  if (head || previous.tokens.length > 200) return false;
  if (
    FINISHES_PREVIOUS.test(text) ||
    (/^(?:send all other face-up|if a player controls 2 or more)/.test(text) && previous.text.includes('can only control'))
  )
    return true;
  if (previous.text.startsWith('if this card attacks , ') && /^(?:it|its|this card's) .*battle position.* until/.test(text)) return true;
  if (/^if (?:it does|they do) , apply /.test(text) && previous.text.includes('can attack while in')) return true;
  if (text === 'if you do not , destroy this card ' && /^pay .* phases $/.test(previous.text)) return true;
  if (!text.startsWith('if ') && !text.startsWith('after ')) return false;
  const isProcedure =
    !previous.head &&
    !previous.setup &&
    /you can (?:also )?\w+ summon (?:\/ set )?this card/.test(previous.text) &&
    !previous.text.startsWith('when');
  return (
    isProcedure &&
    (text.startsWith('if you do ,') || /^(?:if|(?:if|after) this card (?:is|was) special) summoned this way , .*this turn/.test(text))
  );
}

/** Adds the sentence in those tokens, with its bullet and its full stop if it has them. */
function addSentence(sentences: Sentence[], tokens: readonly Token[], from: number, to: number, stopped: boolean): void {
  const bullet = from < to && tokens[from]?.text === '●';
  const words = tokens.slice(bullet ? from + 1 : from, stopped ? to - 1 : to);
  if (words.length === 0) return;
  const end = (tokens[to - 1] as Token).end;
  const sentence = sentenceOf(words, { start: (tokens[from] as Token).start, end }, bullet);
  const previous = sentences.at(-1);
  if (!previous || bullet || !finishes(previous, sentence)) sentences.push(sentence);
  else sentences[sentences.length - 1] = sentenceOf([...previous.tokens, ...words], { start: previous.start, end }, previous.bullet);
}

/** Openings of rules that some cards print in brackets, though they are sentences like any other. */
const STANDS_ALONE = [
  'this effect cannot be',
  'if a monster with a',
  'you cannot activate this effect',
  'a monster can only be equipped',
  '1 monster can only be equipped',
].map((words) => ['(', ...words.split(' ')]);

function bracketedRuleIn(tokens: readonly Token[]): number {
  for (let index = 0; index < tokens.length; index++)
    if ((tokens[index] as Token).text === '(') for (const words of STANDS_ALONE) if (standsAt(tokens, index, words)) return index;
  return -1;
}

function unbracketed(tokens: readonly Token[]): readonly Token[] {
  const open = bracketedRuleIn(tokens);
  const close = open < 0 ? -1 : tokens.findIndex(({ text }, index) => index > open && text === ')');
  if (close < 0 || (tokens[close + 1]?.text ?? '.') !== '.') return tokens;
  const { start } = tokens[open] as Token;
  return unbracketed(tokens.toSpliced(close, 1).with(open, { text: '.', start, end: start }));
}

/** Splits at full stops outside brackets, and before each bullet. */
export function sentencesOf(typed: readonly Token[]): Sentence[] {
  const tokens = unbracketed(typed);
  const sentences: Sentence[] = [];
  let from = 0;
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (text.length > 1) continue;
    if (text === '(') depth += 1;
    if (text === ')' && depth > 0) depth -= 1;
    // A bracket that opens a sentence is the whole of it, with or without a full stop.
    if (text === ')' && depth === 0 && standsAt(tokens, from, ['(', 'this']) && tokens[index + 1]?.text !== '.') {
      addSentence(sentences, tokens, from, index + 1, false);
      from = index + 1;
    }
    const stopped = text === '.' && depth === 0;
    if (!stopped && text !== '●') continue;
    const to = stopped ? index + 1 : index;
    addSentence(sentences, tokens, from, to, stopped);
    from = to;
    depth = 0;
  }
  addSentence(sentences, tokens, from, tokens.length, false);
  return sentences;
}

/** A bullet without its label. */
export function withoutHead(sentence: Sentence): Sentence {
  return sentenceOf(sentence.tokens.slice((sentence.head?.length ?? -1) + 1), sentence, sentence.bullet);
}

const QUICK_MARK = ['(', 'quick', 'effect', ')'];

/** Drops the "(this is a Quick Effect)" that ends some older sentences; the kind of effect has already taken it in. */
export function withoutQuickMark(tokens: readonly Token[]): readonly Token[] {
  return standsAt(tokens, tokens.length - 4, QUICK_MARK) ? tokens.slice(0, -4) : tokens;
}

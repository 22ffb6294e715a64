// Where the grammar stumbles, one small word may be missing, one too many, or one in the wrong form.
import type { Edit, Slip, Stretch } from '../../../core/correcting';
import { isSlipFor } from '../../../core/correcting/common';
import { capital } from '../../../core/text';
import { areKnown, wordSet } from '../reach/words';
import { isGameWord, printedForm } from '../syntax/expected';
import { type Rule, parsed } from '../syntax/parse';
import { type Hole, type Stumble, furthestStumble } from '../syntax/stumble';
import { rangeOf, spelt, type Token, tokensOf } from '../syntax/tokens';
import { ADJECTIVES } from '../syntax/vocabulary';
import { OPENING_GAP } from './layout';

/** A sentence that cannot be played, with its pieces that do not parse. */
export interface Holed extends Stretch {
  readonly holes: readonly Hole[];
}

/** So many tokens from `at` on are read as those words. */
interface Change {
  readonly at: number;
  readonly count: 0 | 1;
  readonly words: readonly string[];
}

/** These words only hold a sentence together. */
const LEFT_OUT = ['a', 'the', 'to', 'of', 'is', 'be', ','];
const LEFT_IN = wordSet('a the to is');
/** "Equal of", "at the bottom". "From" and "to" say which way a card goes, so neither is taken for another word. */
const MIXED_UP = wordSet('of at on in');
const MEANT = ['to', 'of', 'on', 'in'];
/** Another form of a verb could give it another subject, so only these change theirs. */
const INFLECTED = wordSet('card monster spell trap tuner token effect target attack opponent player owner material counter level name');

const stemOf = (word: string): string => word.replace(/(?:\(s\)|s'|'s|s|')$/, '');
const formsOf = (word: string): string[] => ['', 's', "'s"].map((ending) => stemOf(word) + ending).filter((form) => form !== word);
const isWord = (word: string): boolean => isGameWord(stemOf(word)) || areKnown([word]);

/** One letter is added, dropped or changed, or two are swapped. */
function isOneLetterOff(typed: string, known: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === known[at]) at++;
  const [rest, others] = [typed.slice(at), known.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return swapped === others || rest.slice(1) === others || rest === others.slice(1) || rest.slice(1) === others.slice(1);
}

/** What a word that no card has may be a slip for. A Type or Attribute that is nearly an official one may be the designer's own. */
function spellingsOf(typed: string, expected: ReadonlySet<string>): string[][] {
  if (isWord(typed) || !/^[a-z][a-z'()-]+$/.test(typed)) return [];
  return [...expected].flatMap((word) => {
    if (word[0] === typed[0] && (ADJECTIVES.has(word) ? isSlipFor(typed, word) : isOneLetterOff(typed, word))) return [[word]];
    const rest = typed.slice(word.length);
    return word.length > 1 && typed.startsWith(word) && rest.length > 1 && isWord(rest) ? [[word, rest]] : [];
  });
}

/** After "or", every word bears on what the alternatives are. */
const isChoice = (token: Token | undefined): boolean => token?.text === 'or' || token?.text === 'and/or';

function changesAt({ at, expected }: Stumble, tokens: readonly Token[]): Change[] {
  const [before = '', word = ''] = [tokens[at - 1]?.text, tokens[at]?.text];
  // "Different names" are those of several cards, and "a different name" is not that of another card.
  const isContrast = [at - 2, at - 1].some((index) => tokens[index]?.text === 'different');
  const forms = (typed: string): string[] =>
    !isContrast && !/'s$|s'$|\(s\)$/.test(typed) && INFLECTED.has(stemOf(typed)) ? formsOf(typed) : [];
  const isExpected = (each: string): boolean => expected.has(each);
  const missing = word !== '' && at > 0 && !isChoice(tokens[at - 1]) ? LEFT_OUT.filter(isExpected) : [];
  const meant = [...forms(word), ...(MIXED_UP.has(word) ? MEANT : [])].filter(isExpected);
  return [
    ...missing.map((each): Change => ({ at, count: 0, words: [each] })),
    ...[at - 1, at]
      .filter((index) => LEFT_IN.has(tokens[index]?.text ?? '') && (index === 0 || !isChoice(tokens[index - 1])))
      .map((index): Change => ({ at: index, count: 1, words: [] })),
    ...forms(before).map((form): Change => ({ at: at - 1, count: 1, words: [form] })),
    ...meant.map((each): Change => ({ at, count: 1, words: [each] })),
    ...spellingsOf(word, expected).map((words): Change => ({ at, count: 1, words })),
  ];
}

/** Where a synonym has been at work, the tokens are not the words that were typed. */
function isAsTyped(text: string, tokens: readonly Token[], { at, count }: Change): boolean {
  return [at, at + count].every((index) => {
    const [before, after] = [tokens[index - 1], tokens[index]];
    return !before || !after || (before.end <= after.start && text.slice(before.end, after.start).trim() === '');
  });
}

/** A capital shows that what is missing there is a full stop. */
function isAtOpening(text: string, tokens: readonly Token[], { at }: Change): boolean {
  return at > 0 && OPENING_GAP.test(text.slice(tokens[at - 1]?.start, tokens[at]?.end));
}

function editFor(text: string, tokens: readonly Token[], { at, count, words }: Change): Edit {
  const { start, end } = tokens[at] as Token;
  const previous = tokens[at - 1]?.end ?? start;
  const read = words.map(printedForm).join(' ');
  if (count === 1 && words.length === 0)
    return text[end] === ' ' && text[start - 1] === ' ' ? { start, end: end + 1, read } : { start, end, read };
  if (count === 1) return { start, end, read: /^[A-Z]/.test(text.slice(start)) ? capital(read) : read };
  if (read === ',') return { start: previous, end: previous, read };
  return { start, end: start, read: read === 'a' && /^"?[aeiou]/i.test(text.slice(start)) ? 'an ' : `${read} ` };
}

/** A colon and a semicolon may be swapped too, which is mended later. */
const withTwin = (rules: readonly Rule[]): readonly Rule[] => (rules[0] === 'Head' || rules[0] === 'Setup' ? ['Head', 'Setup'] : rules);

function mending(text: string, name: string, hole: Hole): Edit[] {
  const { tokens } = hole;
  const rules = withTwin(hole.rules);
  const treeOf = (words: readonly Token[]): unknown => rules.map((rule) => parsed(rule, spelt(words))).find(Boolean);
  if (treeOf(tokens)) return [];
  const { start, end } = rangeOf(tokens);
  const mended = changesAt(furthestStumble(hole), tokens).flatMap((change) => {
    if (!isAsTyped(text, tokens, change) || isAtOpening(text, tokens, change)) return [];
    const edit = editFor(text, tokens, change);
    const words = tokensOf(text.slice(start, edit.start) + edit.read + text.slice(edit.end, end), [name]);
    // The full stop in a closing bracket is no part of the piece.
    const tree = treeOf(words.at(-1)?.text === '.' ? words.slice(0, -1) : words);
    // A tree that holds a function cannot be compared with another.
    const meaning = (key: string, value: unknown): unknown => (key === 'at' ? undefined : typeof value === 'function' ? change : value);
    return tree ? [{ edit, meaning: JSON.stringify(tree, meaning) }] : [];
  });
  const [first] = mended;
  return first && mended.every(({ meaning }) => meaning === first.meaning) ? [first.edit] : [];
}

export const smallSlips: Slip<Holed> = {
  reason: 'With this small change it is official wording, and no other gives it another meaning.',
  mendings: (card, { face, holes }) => [holes.flatMap((hole) => mending(card.faces[face]?.text ?? '', card.name, hole))],
};

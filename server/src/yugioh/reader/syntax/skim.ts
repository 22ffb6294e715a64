import type { RiderScope } from './nodes/clauses';
import { parsed } from './parse';
import { type Sentence, sentenceOf, speltIn } from './sentences';
import { standsAt, type Token } from './tokens';

// What a sentence's telltale words say of its place among the others. They are asked where it may well be unread.

const OFFERS_MODES =
  /^(?:you can (?:.*, then )?)?activate (?:1 of (?:these|the following) effects|the appropriate effect|(?:this|the following) effect (?:, )?(?:based|depending))\b/;

export const offersModes = (sentence: Sentence, tokens: readonly Token[]): boolean => OFFERS_MODES.test(speltIn(sentence, tokens));

/** It goes on from what the sentence before did, which is therefore no cost. */
export const leansBack = ({ text }: Sentence): boolean => /^(?:then|also|if|during your \d\w+)\b/.test(text);

/** It opens with a cost or a target, and does not say that these are for the card's activation. */
export const opensWithSetup = ({ head, setupText }: Sentence): boolean => !head && setupText !== '' && !setupText.startsWith('activate');

/** "● Heads: When …: You can …" */
export const isLabelledEffect = ({ bullet, head, restText }: Sentence): boolean => bullet && head !== undefined && restText.includes(' : ');

/** "● While in Attack Position: …" */
export const hasStanceLabel = ({ bullet, headText }: Sentence): boolean => bullet && /^while in \w+ position $/.test(headText);

/** It can be read only as something to do. */
export const givesOrder = ({ head, text }: Sentence): boolean => !head && !parsed('Passive', text) && parsed('Steps', text) !== undefined;

const OFFERS = [
  [',', 'you', 'can'],
  [',', 'you', 'may'],
];
const RETIMES: ReadonlySet<string> = new Set('instead would also only activate negate when if treat treated use count'.split(' '));

/** The "When X" of "When X, you can Y", unless Y has words that may change when or whether it is activated. */
export function beforeOffer(tokens: readonly Token[]): readonly Token[] | undefined {
  if (tokens[0]?.text !== 'when' && tokens[0]?.text !== 'once') return undefined;
  const comma = tokens.findIndex((_, index) => OFFERS.some((words) => standsAt(tokens, index, words)));
  return comma < 0 || tokens.slice(comma).some(({ text }) => RETIMES.has(text)) ? undefined : tokens.slice(0, comma);
}

const NO_EFFECT = new RegExp(
  '^(?:this card )?(?:cannot be (?:\\w+ )?(?:or \\w+ )?summoned|must (?:first )?be|can only be|requires)|summon (?:/ set |or set )?(?:this card|"~")|' +
    '^you can only (?:control|\\w+ summon)|^there can only|^\\( |^equip only|with 1 union monster|summon of this card|is treated as a normal monster|normal summon it to have',
);

/** A Summoning condition, a way of Summoning the card, or a rule about it. */
export const isNoEffect = ({ text }: Sentence): boolean => NO_EFFECT.test(text);

export const equipsItself = ({ text }: Sentence): boolean =>
  text.includes('equip') &&
  /equip this card|unequip the union|equip \w+ (?:\w+ )?with this card|this card is equipped to a|^a "[^"]*" monster equipped with this card/.test(
    text,
  );

/** A replacement or an automatic effect, which a "once per turn" can be about though it starts no chain. */
export const mayBeLimited = ({ text }: Sentence): boolean =>
  /\binstead\b|you can (?!only|ritual)(?!.*summon this card)|^each time/.test(text);

/** The player chooses whether to use it. */
export const isOffered = ({ text }: Sentence): boolean => /\bcan (?!only)/.test(text);

/** Which effects an unread rider is about. It errs towards more. */
export function scopeNamed({ text }: Sentence): RiderScope {
  if (text.includes('this way') || text.includes('summon this card')) return 'procedure';
  if (text.includes("this card's effects")) return 'all';
  if (/\b(?:each|following|these|either|any of|1 "[^"]*" effect|previous|the effects?)\b/.test(text)) return 'each';
  return /^you can only activate (?:1 )?"|activate this card|this card(?:'s activation| is activated)/.test(text) ? 'card' : 'this';
}

export const isAboutActivation = ({ text }: Sentence): boolean =>
  /activate this card|this card (?:can(?:not)?(?: only)? be|is) activated|this card's activation|^equip only|only (?:be )?equip|^must be equipped/.test(
    text,
  );

/** It opens as an ability of its own does, and not as the end of another. */
export const opensAfresh = ({ text }: Sentence): boolean =>
  /^(?:this card|cannot|while|gains|unaffected|if this card|if you control|monsters|all |your opponent cannot target|must|you can only control|\( )/.test(
    text,
  );

export const opensWithThisCard = ({ text }: Sentence): boolean => text.startsWith('this card ');

export const saysThey = ({ text }: Sentence): boolean => / (?:they|their) /.test(text);

const OWNED = new Set(['gy', 'gys', 'hand', 'deck', 'field']);

/** The "their" of a place that is looked in, where no player has been named whose it could be. */
export function strayTheir(sentences: readonly Sentence[]): Token | undefined {
  if (!sentences.some(saysThey)) return undefined;
  const words = sentences.flatMap(({ tokens }) => tokens);
  const at = words.findIndex(
    ({ text }, index) => text === 'their' && ['in', 'on'].includes(words[index - 1]?.text ?? '') && OWNED.has(words[index + 1]?.text ?? ''),
  );
  return at < 0 || words.slice(0, at).some(({ text }) => /^(?:opponent|owner|controller|player)/.test(text)) ? undefined : words[at];
}

/** Whether a "they" stands there that has only an owner, a controller or some player to go back to, and no opponent. */
export function isStrayThey(sentences: readonly Sentence[], at: number): boolean {
  const words = sentences.flatMap(({ tokens }) => tokens.filter(({ start }) => start <= at).map(({ text }) => text)).join(' ');
  return words.endsWith(' they') && /\b(?:owner|controller|player)/.test(words) && !words.includes('opponent');
}

export const isAmendment = ({ text }: Sentence): boolean =>
  (text.endsWith(' instead ') || text.includes(' last')) && parsed('Amendment', text) !== undefined && !parsed('Passive', text);

/** The sentences of an effect, each with those that amend it. */
export function withAmendments(sentences: readonly Sentence[]): readonly Sentence[] {
  const index = sentences.findIndex((sentence, at) => at > 0 && !sentence.head && !sentence.setup && isAmendment(sentence));
  const [first, second] = [sentences[index - 1], sentences[index]];
  if (!first || !second) return sentences;
  const tokens = [...first.tokens, { text: '.', start: first.end, end: first.end }, ...second.tokens];
  return withAmendments(sentences.toSpliced(index - 1, 2, sentenceOf(tokens, { start: first.start, end: second.end }, first.bullet)));
}

/** In such text, a name in capitals may stand for one that is not: "MOTH" and "Moth" are different archetypes. */
export const isInCapitals = (text: string): boolean => !/[a-z] [a-z]+ [a-z]/.test(text) && /\b(?:YOUR?|THIS|MONSTERS?|CARDS?)\b/.test(text);

export const quotesOtherName = ({ tokens }: Sentence): boolean => tokens.some(({ text }) => text.startsWith('"') && text !== '"~"');

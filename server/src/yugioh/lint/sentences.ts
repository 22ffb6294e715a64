import type { Card } from '../../core/card';
import type { Remark, Wording } from '../../core/lint';
import { LONGEST_PASSAGE, LONGEST_TEXT, pattern, slice, split, trimmed, type Passage } from '../../core/lint-text';
import { rememberedLast } from '../../core/memo';
import type { Frame } from '../../core/reading';
import { plain } from '../../core/text';

/** One sentence of card text, cut at its colon and semicolon. A quoted name reads as a run of `_` inside its quotes. */
export interface Sentence extends Passage {
  /** `slow`: a Spell that is not Quick-Play, or a Pendulum Effect. `fast`: a Trap or a Quick-Play Spell. */
  readonly host: 'monster' | 'slow' | 'fast';
  readonly bullet: boolean;
  /** It has a colon or a semicolon, so it makes a Chain Link. */
  readonly activates: boolean;
  /** What stands before the colon. */
  readonly condition?: Passage;
  /** What stands before the semicolon: costs and targets. */
  readonly cost?: Passage;
  readonly effect: Passage;
}

/** A passage that remembers its sentence. */
export type Piece = Passage & { readonly sentence: Sentence };

const SENTENCE_BREAK = /(?<=\.["')]?)\s+(?=[A-Z("●•])|\s*(?=[●•])/g;

/** Blanks out names, and the punctuation inside brackets. A quoted effect keeps only its closing full stop. */
function masked(text: string): string {
  return plain(text)
    .replace(/"([^"\n]*)"/g, (_, inner: string) => `"${inner.replace(/[^.]|\.(?!$)|(?<!\s\S+\s\S+\s\S*[a-z])\./g, '_')}"`)
    .replace(/\([^()]*\)/g, (words) => words.replace(/[:;]|\.(?!\)$)/g, ','))
    .replace(/(?<=^|\n)(?:[*-] )/g, '● ');
}

function sentenceOf(line: Passage, host: Sentence['host']): Sentence {
  const bullet = /^[●•]\s*/.exec(line.text)?.[0].length ?? 0;
  const words = slice(line, bullet);
  const semicolon = words.text.indexOf(';');
  const colon = words.text.lastIndexOf(':', semicolon < 0 ? Infinity : semicolon);
  // A colon at the very end only leads in to a list.
  const cut = colon === words.text.length - 1 ? words.text.lastIndexOf(':', colon - 1) : colon;
  return {
    card: words.card,
    face: words.face,
    start: words.start,
    end: words.end,
    text: words.text,
    host,
    bullet: bullet > 0,
    activates: colon >= 0 || semicolon >= 0,
    condition: cut > 0 ? trimmed(slice(words, 0, cut)) : undefined,
    cost: semicolon >= 0 ? trimmed(slice(words, cut + 1, semicolon)) : undefined,
    effect: trimmed(slice(words, Math.max(cut, semicolon) + 1)),
  };
}

function sentencesOn(card: Card, face: number): Sentence[] {
  const { typeLine = '', text = '' } = card.faces[face] ?? {};
  const monster = face === 0 && !/\b(?:spell|trap)\b/i.test(typeLine);
  if (text.length > LONGEST_TEXT || (monster && /\b(?:normal|token)\b/i.test(typeLine))) return [];
  const host = monster ? 'monster' : /\b(?:trap|quick)/i.test(typeLine) ? 'fast' : 'slow';
  // The first line of an Extra Deck monster is its materials. Any other line break is a space.
  const materialsEnd = monster && /\b(?:fusion|synchro|xyz|link)/i.test(typeLine) ? text.indexOf('\n') : -1;
  const whole = { card, face, start: 0, end: text.length, text: masked(text).replace(/(?<!\.)\n/g, ' ') };
  return [slice(whole, 0, materialsEnd + 1), slice(whole, materialsEnd + 1)]
    .flatMap((stretch) => split(stretch, SENTENCE_BREAK))
    .filter((line) => line.text.length <= LONGEST_PASSAGE)
    .map((line) => sentenceOf(line, host));
}

const prepared = rememberedLast((card: Card) => {
  const sentences = card.faces.flatMap((_, face) => sentencesOn(card, face));
  const pieces = (part: 'condition' | 'cost' | 'effect'): readonly Piece[] =>
    sentences.flatMap((sentence) => (sentence[part] ? [{ ...sentence[part], sentence }] : []));
  return { sentences, condition: pieces('condition'), cost: pieces('cost'), effect: pieces('effect') };
});

export const sentencesOf = ({ card }: Wording): readonly Sentence[] => prepared(card).sentences;

/** That part of every sentence that has one. */
export const piecesOf = ({ card }: Wording, part: 'condition' | 'cost' | 'effect'): readonly Piece[] => prepared(card)[part];

/** Whether any sentence of the card matches. */
export function says(wording: Wording, pattern: RegExp): boolean {
  return sentencesOf(wording).some((sentence) => pattern.test(sentence.text));
}

/** The ability that the words belong to. */
export function frameAt({ reading }: Wording, words: Passage): Frame | undefined {
  return reading.abilities.find((frame) => frame.face === words.face && frame.start <= words.start && words.start < frame.end);
}

const OLD_STYLE = pattern`
  graveyard|points|-type|side of the field|from play|select|successfully|as a result of battle|as battle damage
  |this card can(?:not| only) be \w+ summoned|or more non-tuner`;

/** Whether the card uses the colons, semicolons or short forms of today's text anywhere. */
export function isModern(wording: Wording): boolean {
  return says(wording, /;|^(?:If|When|Once|During|At|\(Quick)\b[^:]*:(?!$)|\b(?:GY|LP)\b/);
}

/**
 * Cards from before 2011 had no colons and semicolons, and their looser wording has rulings behind it. On a card that
 * is written that way throughout, a fault of the modern form is only information.
 */
export function easedIfOld(wording: Wording, remarks: Remark[]): Remark[] {
  if (remarks.length === 0 || isModern(wording) || !says(wording, OLD_STYLE)) return remarks;
  return remarks.map((each) => ({ ...each, severity: 'information' }));
}

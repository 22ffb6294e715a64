// Where rules text names a card, as opposed to a keyword, type or archetype that is spelt the same.
import type { Range } from '../place';
import { plain } from '../text';

export interface NameUse extends Range {
  readonly face: number;
  /** The text around it is unread, and the same words could be rules wording. */
  readonly unsure?: boolean;
  /** What stands there once the card has a new name, where that is not the whole name: "Orla" for "Orla, the Meek". */
  readonly renamed?: (name: string) => string;
}

const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

/** Whole-word matches, whatever the letter case or style of punctuation. */
export function occurrences(text: string, words: string): Range[] {
  if (words === '') return [];
  const pattern = plain(words)
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replace(/ +/g, '\\s+');
  return [...plain(text).matchAll(new RegExp(pattern, 'gi'))]
    .map((found) => ({ start: found.index, end: found.index + found[0].length }))
    .filter(({ start, end }) => !isLetter(text.charAt(start - 1)) && !isLetter(text.charAt(end)));
}

export const isWithin = (inner: Range, outer: Range): boolean => outer.start <= inner.start && inner.end <= outer.end;

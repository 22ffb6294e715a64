// Where card text names a card or a designer's keyword.
import type { Card, Keyword } from '../../core/card';
import type { Range } from '../../core/place';
import { plain } from '../../core/text';
import { stemOf } from '../project/keywords';

export interface Mention extends Range {
  /** A legend's first name alone: "Ysolde" for "Ysolde, Tide Caller". */
  readonly short?: boolean;
}

const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

/** Whole-word matches, whatever the letter case or style of punctuation. */
function occurrences(text: string, words: string): Range[] {
  if (words === '') return [];
  const pattern = plain(words)
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replace(/ +/g, '\\s+');
  return [...plain(text).matchAll(new RegExp(pattern, 'gi'))]
    .map((found) => ({ start: found.index, end: found.index + found[0].length }))
    .filter(({ start, end }) => !isLetter(text.charAt(start - 1)) && !isLetter(text.charAt(end)));
}

const within = (inner: Range, outer: Range): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const shortName = (name: string): string => name.split(',')[0] ?? name;

/**
 * Yu-Gi-Oh! always quotes a name. Magic does not, and a one-word name may be an ordinary word too, so that counts only
 * after "named", or in the card's own text where it is no verb. `longer` are the known names that hold this one.
 */
export function mentionsOfCard(name: string, card: Card, text: string, longer: readonly string[]): Mention[] {
  const found = occurrences(text, name);
  if (card.game === 'yugioh') return found.filter(({ start, end }) => plain(text.charAt(start - 1) + text.charAt(end)) === '""');
  const own = card.faces.some((face) => face.name === name);
  const others = found.length > 0 ? longer.flatMap((other) => occurrences(text, other)) : [];
  const standsAsName = (words: string, { start, end }: Range): boolean =>
    own && text.slice(start, end) === words && !/^ (target|all|each|an?|up to|another|it|that|this|the|your)\b/.test(text.slice(end));
  const full = found
    .filter((range) => !others.some((other) => within(range, other)))
    .filter((range) => /\s/.test(name) || /\b(named|with) $/.test(text.slice(0, range.start)) || standsAsName(name, range));
  const short =
    shortName(name) === name
      ? []
      : occurrences(text, shortName(name)).filter(
          (range) => standsAsName(shortName(name), range) && !found.some((other) => within(range, other)),
        );
  return [...full, ...short.map((range) => ({ ...range, short: true }))];
}

export function mentionsOfKeyword(keyword: Keyword, text: string): Range[] {
  return occurrences(text, stemOf(keyword));
}

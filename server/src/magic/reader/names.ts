import type { Keyword } from '../../core/card';
import { plain } from '../../core/text';
import { type Parser, parserFor } from './parser';
import type { Printed } from './type-line';
import { NOUN_TERMS } from './vocabulary/words';

/** What a card may call itself: its name and, for a legend, the name without its title. */
export function namesOf({ name, supertypes, types }: Printed): string[] {
  const full = plain(name).trim();
  if (!supertypes.includes('legendary') && !types.includes('planeswalker') && !full.includes(',')) return full === '' ? [] : [full];
  const short = /^(?!The )(.{3,}?)(?:,| the | of )/.exec(full)?.[1];
  const first = /^(?!The )([^ ,]{3,}) /.exec(full)?.[1];
  return [full, short, first && (types.includes('planeswalker') || !NOUN_TERMS.has(first.toLowerCase())) ? first : undefined].filter(
    (each): each is string => Boolean(each),
  );
}

/** Whether a name is also words of the game: types, a keyword, or the opening of a sentence. */
export function couldBeWording(name: string, parser: Parser): boolean {
  const words = plain(name).toLowerCase();
  if (words.split(' ').every((word) => NOUN_TERMS.has(word))) return true;
  const parsed = parser.attempt(`${words} `, 'Line');
  return 'draft' in parsed || parsed.offset > words.length;
}

const isCoined = (subtype: string): boolean => !NOUN_TERMS.has(subtype) && /^[a-z-]+$/.test(subtype);

/** The parser that knows the designer's keywords, and this face's own subtypes. */
export function parserOf({ subtypes }: Printed, keywords: readonly Keyword[]): Parser {
  return parserFor(keywords, subtypes.some(isCoined) ? subtypes.filter(isCoined).join('\n') : '');
}

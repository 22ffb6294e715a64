import { plainName } from '../../../core/card-name';
import { plain } from '../../../core/text';
import type { Parser } from './parse';
import type { Printed } from './type-line';
import { NOUN_TERMS } from '../vocabulary/words';

/** What a card may call itself: its name and, for a legend, the name without its title. */
export function namesOf({ name, supertypes, types }: Printed): string[] {
  const whole = plain(name).trim();
  const full = plainName(whole);
  const names = full === '' ? [] : full === whole ? [full] : [whole, full];
  if (!supertypes.includes('legendary') && !types.includes('planeswalker') && !full.includes(',')) return names;
  const short = (/^(?!The )(.{3,}?)(?:,| the | of )/.exec(full) ?? /^(The [^,]+),/.exec(full))?.[1];
  const first = /^(?!The )([^ ,]{3,}) /.exec(full)?.[1];
  return [...names, short, first && (types.includes('planeswalker') || !NOUN_TERMS.has(first.toLowerCase())) ? first : undefined].filter(
    (each): each is string => Boolean(each),
  );
}

/** Whether a name is also words of the game: types, a keyword, or the opening of a sentence. */
export function couldBeWording(name: string, parser: Parser): boolean {
  const words = plain(name).toLowerCase();
  if (words.split(' ').every((word) => NOUN_TERMS.has(word))) return true;
  const parsed = parser.attempt(`${words} `, 'Line', words.length + 1);
  return 'tree' in parsed || parsed.offset > words.length;
}

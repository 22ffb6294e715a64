// The headings of levelers, Classes and cards with station.
import type { Source } from './source';

/** `length` is how much of the line's wording it takes up. */
export type Heading = { readonly length: number } & (
  | { readonly is: 'band'; readonly counter: 'level' | 'charge'; readonly least: number; readonly most?: number }
  /** `rules` is the ability that gains the level, in ordinary wording. */
  | { readonly is: 'class'; readonly level: number; readonly rules: string }
  | { readonly is: 'size'; readonly power: number; readonly toughness: number }
);

export function headingOf({ text }: Source): Heading | undefined {
  if (!/^(?:level |\d)| : level \d /.test(text)) return undefined;
  const [band, least, most] = /^level (\d+) (?:- ?(\d+) |\+ )$/.exec(text) ?? [];
  if (band) return { is: 'band', counter: 'level', least: Number(least), most: most ? Number(most) : undefined, length: band.length };
  const [station, charges] = /^(\d+) \+ \| /.exec(text) ?? [];
  if (station) return { is: 'band', counter: 'charge', least: Number(charges), length: station.length };
  const [size, power, toughness] = /^(\d+)\/(\d+) $/.exec(text) ?? [];
  if (size) return { is: 'size', power: Number(power), toughness: Number(toughness), length: size.length };
  const [line, cost, digit] = /^(.+) : level (\d) (?:\. )?$/.exec(text) ?? [];
  if (!line) return undefined;
  const level = Number(digit);
  const reached = level === 2 ? '' : ` and only if ~ is level ${level - 1}`;
  const rules = `${cost}: ~ becomes level ${level}. Activate only as a sorcery and only if ~ isn't level ${level}${reached}.`;
  return { is: 'class', level, rules, length: line.length };
}

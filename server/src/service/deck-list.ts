// The cards of a deck list: a `.ydk` file's passcodes, or names with or without counts.
import type { Card } from '../core/card';
import { nameKey } from '../core/text';
import type { Table } from '../scenario';
import { Declined } from './host';
import type { Scope } from './project/scope';
import { splitLines } from './project/source';

const MOST_LINES = 1_000;

/** Comments, and the headings that deck builders write. */
const NO_CARD =
  /^(?:[#!]|\/\/|$)|^(?:(?:main|extra|side) ?)?(?:deck|board|commander|companion|monsters?|spells?|traps?|lands?|creatures?)\W*\d*\W*$/i;

/** A line as it stands, and then without its count and its printing. A name may itself start with a number. */
function namesIn(line: string): string[] {
  const counted = line.replace(/^SB:\s*/i, '').replace(/^\d+\s*[x×]?\s+|\s+[x×]\s*\d+$/i, '');
  const bare = counted.replace(/\s+[([]\w+[)\]].*$/, '');
  return [line, counted, bare, bare.split(/\s*\/\/?\s*/)[0] ?? bare];
}

export function cardsOfDeck(text: string, scope: Scope, table: Table): { cards: Card[]; missing: string[] } {
  const lines = [...new Set(splitLines(text).map((line) => line.trim()))].filter((line) => !NO_CARD.test(line));
  if (lines.length > MOST_LINES)
    throw new Declined(`A deck list can have up to ${MOST_LINES} different lines. Check that this file is one.`);
  const byPasscode = (code: number): Card[] => scope.shelves.flatMap((shelf) => shelf.byPasscode?.(code) ?? []);
  const found = lines.map((line) => {
    const names = /^\d+$/.test(line) ? byPasscode(Number(line)).map(({ name }) => name) : namesIn(line);
    return names.flatMap((name) => table.find(nameKey(name)) ?? [])[0];
  });
  return { cards: [...new Set(found.filter((card) => card !== undefined))], missing: lines.filter((_, index) => !found[index]) };
}

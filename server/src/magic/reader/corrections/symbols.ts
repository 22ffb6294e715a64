// Mana and tap symbols as people type them where there are no pictures: "2G, T:", "[T]", "(G)".
import type { Edit, Slip } from '../../../core/correcting';
import { matchesOf } from '../../../core/text';
import { COSTED } from './phrasings';
import { LONGEST } from '../syntax/source';

const ONE = String.raw`[WUBRG2]/[WUBRGP]|[WUBRGCXTSQE]|\d{1,2}`;
const COLORED = String.raw`X{0,3}\d{0,2}[WUBRGC]{1,8}`;
const AMOUNT = String.raw`${COLORED}|X{0,3}\d{1,2}|X`;

/** Letters and numbers are symbols only where nothing else can stand. */
const TYPED = new RegExp(
  [
    String.raw`(?<!^[+-])(?:\[(?:${ONE})\]|\((?:${ONE})\))`,
    // A part of an activated ability's cost.
    String.raw`(?<=^|"|- |, )(?:${AMOUNT}|T)(?=(?:, [^.:"]{0,200})?:)`,
    String.raw`(?<=\b[Aa]dds? (?:${COLORED},? (?:or )?){0,4})${COLORED}\b`,
    String.raw`(?<=\b[Pp]ays? )(?:${COLORED}\b|\d{1,2}(?=\.))`,
    String.raw`(?<=\bcosts? )(?:${AMOUNT})(?= (?:less|more) to )`,
    // A keyword's cost. A bare number may be a count, unless the keyword is known to have a cost.
    String.raw`(?:(?<=^[A-Z][a-z]+(?: \d+)?[ -])${COLORED}|(?<=^(?:${COSTED}) )(?:${AMOUNT}))(?=\.? *(?:$|\())`,
  ].join('|'),
  'g',
);

const braced = (typed: string): string => (typed.match(new RegExp(ONE, 'g')) ?? []).map((symbol) => `{${symbol}}`).join('');

export const typedSymbols: Slip = {
  reason: 'Fizzle writes each mana or tap symbol in braces.',
  mendings(card, { text, start, face }) {
    // Whoever writes braces once writes them throughout.
    if (text.length > LONGEST || text.includes('{')) return [];
    // There, a number before a colon is loyalty.
    if (card.faces[face]?.typeLine.includes('Planeswalker')) return [];
    return [
      matchesOf(TYPED, text).map(({ index, 0: typed }): Edit => ({
        start: start + index,
        end: start + index + typed.length,
        read: braced(typed),
      })),
    ];
  },
};

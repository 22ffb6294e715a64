import type { Card } from '../../core/card';
import { Unreadable } from '../errors';
import { lineOf } from '../fields';
import { halvesOf, likelyLayout, magicCard, sizeFields } from '../magic-card';
import { monsterLine, yugiohCard } from '../yugioh-card';
import type { Column } from './spreadsheet-columns';

export interface SheetRow {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  cell(column: Column): string;
}

export const RETYPE = 'Format the column as text and type it again.';

const LOOKS_LIKE_DATE = /[a-z]{3}|\d[/.-]\d+[/.-]\d|^\d{5}$|^\d+[.-]\d+\.?$/i;
const COLOR_LETTERS = new Map([
  ['white', 'W'],
  ['blue', 'U'],
  ['black', 'B'],
  ['red', 'R'],
  ['green', 'G'],
]);

/** Spreadsheets write 2500 as "2,500", "2.500" or "2500.0". No card has a fraction with three places, so these are not ambiguous. */
function whole(cell: string): string {
  const text = lineOf(cell.normalize('NFKC'));
  if (/^\d+(\.\d+)?E\+\d\d?$/i.test(text)) return String(Number(text));
  return text.replace(/^(\d{1,3})[,.' ](\d{3})(?=$|[.,]0+$)/, '$1$2').replace(/^(-?\d+)[.,]0+$/, '$1');
}

/** Power and toughness, or ATK and DEF, from one cell. A spreadsheet turns "2/3" into a date, and which number came first is then lost. */
function sizeOf(row: SheetRow): { power: string; toughness: string } {
  const size = lineOf(row.cell('size'));
  if (size !== '' && LOOKS_LIKE_DATE.test(size.replace(/ATK|DEF/gi, ''))) {
    const fault = `row ${row.number} has "${size.slice(0, 40)}" where a size such as 2/3 belongs`;
    throw new Unreadable(`${fault}; the spreadsheet may have made it a date. ${RETYPE}`);
  }
  const { power, toughness } = sizeFields(size.replace(/(ATK|DEF)[ /:]*/gi, ''));
  return { power: whole(lineOf(power)), toughness: whole(lineOf(toughness)) };
}

/** "Blue, Red" or "UR". */
function colorLetters(cell: string): string {
  return cell.replace(/[a-z]+/gi, (word) => COLOR_LETTERS.get(word.toLowerCase()) ?? (/^[WUBRG]+$/i.test(word) ? word.toUpperCase() : ''));
}

export function magicRow(row: SheetRow): Card | undefined {
  const { cell } = row;
  const size = sizeOf(row);
  const main = lineOf(`${cell('supertype')} ${cell('type')}`);
  const faces = halvesOf({
    name: cell('name'),
    cost: whole(cell('cost')),
    typeLine: cell('subtype') && !/[—–]| - /.test(main) ? `${main} — ${cell('subtype')}` : main,
    text: cell('text'),
    power: whole(cell('power') || cell('atk')) || size.power,
    toughness: whole(cell('toughness')) || size.toughness,
    loyalty: whole(cell('loyalty')),
    defense: whole(cell('def')),
    colors: /\bLand\b/i.test(main) || cell('cost') ? '' : colorLetters(cell('colors')),
    flavor: cell('flavor'),
    note: cell('note'),
  });
  return magicCard(faces, likelyLayout('split', faces));
}

/** "4", "Rank 4", "Link-2" or a row of stars. */
function levelOf({ cell, number }: SheetRow): string {
  const level = whole(cell('level')).replace(/^(Level|Lv\.?|Rank|Link)[ -]?/i, '');
  if (/^[*★☆⭐]+$/u.test(level)) return String(level.length);
  if (/^\d*$/.test(level)) return level;
  throw new Unreadable(`row ${number} has "${level.slice(0, 40)}" where one Level, Rank or Link Rating belongs.`);
}

function yugiohTypeLine(row: SheetRow): string {
  const { cell } = row;
  const typed = lineOf(`${cell('supertype')} ${cell('type')} ${cell('subtype')}`);
  const all = `${typed} ${cell('race')} ${cell('attribute')}`.normalize('NFKC');
  const kind = /\b(Spell|Trap)\b/i.exec(all)?.[1];
  if (kind) {
    const icon = /\b(Quick[- ]?Play|Continuous|Equip|Field|Counter|Ritual)\b/i.exec(all)?.[1] ?? 'Normal';
    return `${icon.replace(/^Quick.*/i, 'Quick-Play')} ${/^s/i.test(kind) ? 'Spell' : 'Trap'}`;
  }
  if (lineOf(all) === '') return '';
  const level = levelOf(row);
  // A type line that is already whole stays as it was typed.
  if (/\b(Level|Rank|Link)[ -]?\d/i.test(typed) && !cell('attribute') && !cell('race')) return typed;
  const words = typed.split(/[\s/,[\]]+/).filter((word) => !/^(Monster|Card|)$/i.test(word));
  return monsterLine({
    level,
    arrows: cell('arrows')
      .split(/[,;/\n]/)
      .map((arrow) => lineOf(arrow).replace(' ', '-'))
      .filter(Boolean),
    attribute: lineOf(cell('attribute').normalize('NFKC')).toUpperCase(),
    race: lineOf(cell('race')),
    kinds: [...new Set(words.map((word) => word.replace(/^xyz$/i, 'Xyz').replace(/^link$/i, 'Link')))],
  });
}

export function yugiohRow(row: SheetRow): Card | undefined {
  const { cell } = row;
  const size = sizeOf(row);
  const typeLine = yugiohTypeLine(row);
  const isPendulum = cell('scale') !== '' || cell('pendulumText') !== '';
  return yugiohCard({
    name: cell('name'),
    typeLine: isPendulum && !/Pendulum/i.test(typeLine) ? typeLine.replace(/Monster$/, 'Pendulum Monster') : typeLine,
    text: cell('text'),
    atk: whole(cell('atk') || cell('power')) || size.power,
    def: whole(cell('def') || cell('toughness')) || size.toughness,
    scale: whole(cell('scale')),
    pendulumText: cell('pendulumText'),
    flavor: cell('flavor'),
    note: cell('note'),
  });
}

import type { Card, Face } from '../../core/card';
import { Unreadable } from '../errors';
import { lineOf } from '../fields';
import { colorsNamed, halvesOf, likelyLayout, magicCard, sizeFields } from '../magic-card';
import { monsterLine, spellLine, yugiohCard } from '../yugioh-card';
import type { Column } from './spreadsheet-columns';

export interface SheetRow {
  /** "row 7", as the spreadsheet numbers it. */
  readonly place: string;
  cell(column: Column): string;
  /** The cells for a second face, if any is filled. */
  readonly back?: SheetRow;
}

export const RETYPE = 'Format the column as text and type it again.';

const LOOKS_LIKE_DATE = /^(?:\d+\W+[a-z]{3,9}\.?|[a-z]{3,9}\W+\d+)(?:\W+\d+)?$|\d[/.-]\d+[/.-]\d|^\d{5}$|^\d+[.-]\d+\.?$/i;

/** Spreadsheets write 2500 as "2,500", "2.500" or "2500.0". No card has a fraction with three places, so these are not ambiguous. */
function whole(cell: string): string {
  const text = lineOf(cell.normalize('NFKC'));
  if (/^\d+(\.\d+)?E\+\d\d?$/i.test(text)) return String(Number(text));
  return text.replace(/^(\d{1,3})[,.' ](\d{3})(?=$|[.,]0+$)/, '$1$2').replace(/^(-?\d+)[.,]0+$/, '$1');
}

/** Power and toughness, or ATK and DEF, from one cell. A spreadsheet turns "2/3" into a date, and which number came first is then lost. */
function sizeOf(row: SheetRow): string {
  const size = lineOf(row.cell('size').replace(/(ATK|DEF|Loyalty|Defen[sc]e)[ /:]*/gi, ''));
  const fault = `${row.place} has "${lineOf(row.cell('size')).slice(0, 40)}" where a size such as 2/3 belongs`;
  if (LOOKS_LIKE_DATE.test(size)) throw new Unreadable(`${fault}; the spreadsheet may have made it a date. ${RETYPE}`);
  if (/\p{L}{3}/u.test(size)) throw new Unreadable(`${fault}. Check that each of its cells is in the right column.`);
  return size.replace(/[^/]+/g, whole);
}

/** "2/3", or "2/3//4/4" for two faces, from one column or from two. */
function magicSize(row: SheetRow): string {
  const [powers = [], toughnesses = []] = [row.cell('power') || row.cell('atk'), row.cell('toughness')].map((cell) =>
    cell.split('//').map(whole),
  );
  const size = sizeOf(row);
  if ([...powers, ...toughnesses].every((number) => number === '')) return size;
  return powers.map((power, index) => [power, toughnesses[index]].filter(Boolean).join('/')).join('//');
}

function magicFaces(row: SheetRow): Face[] {
  const { cell } = row;
  const subtypes = cell('subtype').split('//').map(lineOf);
  const types = lineOf(`${cell('supertype')} ${cell('type')}`).split(/ ?\/\/ ?/);
  const fields = {
    name: cell('name'),
    cost: whole(cell('cost')),
    typeLine: types.map((type, index) => (subtypes[index] && !/[—–]| - /.test(type) ? `${type} — ${subtypes[index]}` : type)).join(' // '),
    text: cell('text'),
    loyalty: whole(cell('loyalty')),
    defense: whole(cell('def')),
    // A land is filed under the colour of its mana, but has none.
    colors: /\bLand\b/i.test(types[0] ?? '') ? '' : cell('colors').split('//').map(colorsNamed).join('//'),
    flavor: cell('flavor'),
    note: cell('note'),
  };
  return halvesOf(fields, magicSize(row));
}

export function magicRow(row: SheetRow): Card | undefined {
  const { back } = row;
  if (back?.cell('name') === '') {
    if (!(['type', 'cost', 'size', 'power'] as const).some(back.cell))
      return magicRow({ place: row.place, cell: (column) => `${row.cell(column)}\n${back.cell(column)}`.trim() });
    throw new Unreadable(`${row.place} has a second face with no name. Give it one, in a column such as "Name 2".`);
  }
  const faces = [...magicFaces(row), ...(back ? magicFaces(back) : [])];
  const frame = lineOf(row.cell('layout'));
  const layout = likelyLayout(frame, faces);
  return magicCard(faces, layout === 'other' && /^(normal|saga|battle)$/i.test(frame) ? likelyLayout('', faces) : layout);
}

/** "4", "Rank 4", "Link-2" or a row of stars. */
function levelOf({ cell, place }: SheetRow): string {
  const level = whole(cell('level')).replace(/^(Level|Lv\.?|Rank|Link)[ -]?/i, '');
  if (/^[*★☆⭐]+$/u.test(level)) return String(level.length);
  if (/^\d*$/.test(level)) return level;
  throw new Unreadable(`${place} has "${level.slice(0, 40)}" where one Level, Rank or Link Rating belongs.`);
}

function yugiohTypeLine(row: SheetRow): string {
  const { cell } = row;
  const typed = lineOf(`${cell('supertype')} ${cell('type')} ${cell('subtype')}`);
  const all = `${typed} ${cell('race')} ${cell('attribute')}`.normalize('NFKC');
  const spell = spellLine(all);
  if (spell) return spell;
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
  const size = sizeFields(sizeOf(row));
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

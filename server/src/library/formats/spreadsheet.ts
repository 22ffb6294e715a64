import type { GameId } from '../../core/card';
import { Collector, MIXED_GAMES } from '../collector';
import { Unreadable } from '../errors';
import { lineOf } from '../fields';
import type { Contents } from '../library';
import { checkCount, LIMITS } from '../limits';
import { tokenKind } from '../magic-card';
import { magicRow, RETYPE, type SheetRow, yugiohRow } from './spreadsheet-cards';
import { type Column, type Header, headerFault, headerIn } from './spreadsheet-columns';

export interface Sheet {
  /** In a workbook. */
  readonly name?: string;
  readonly rows: readonly (readonly string[])[];
  /** The separator of its cells, if that is also used in sentences. */
  readonly punctuation?: string;
}

const NOTHING = /^(|[-–—]|n\/?a|null)$/i;
const PROSE: readonly (Column | undefined)[] = ['name', 'text', 'pendulumText', 'flavor'];
const QUOTE_IT = 'Put double quotes around any text that holds the separator.';

/** Whether a cell reads as the rest of a sentence that the one before it left open. */
function runsOn(before: string, cell: string, isRules: boolean, isPadded: boolean): boolean {
  if (before.trim() === '' || /[.!?"”)]\s*$/.test(before)) return false;
  if (/^ ?\p{Ll}.* .*\.$/u.test(cell) && (isRules || cell.startsWith(' '))) return true;
  return isRules && !isPadded && /^ [\p{L}{]/u.test(cell);
}

function checkCells(cells: readonly string[], place: string, { columns, headings }: Header, punctuation?: string): void {
  if (cells.slice(columns.length).some((cell) => cell.trim() !== ''))
    throw new Unreadable(`${place} has more cells than the header. ${QUOTE_IT}`);
  if (punctuation === undefined) return;
  const isPadded = headings.some((heading, at) => at > 0 && heading.startsWith(' '));
  const at = cells.findIndex((cell, index) => {
    const column = columns[index - 1]?.column;
    return PROSE.includes(column) && runsOn(cells[index - 1] ?? '', cell, column === 'text' || column === 'pendulumText', isPadded);
  });
  if (at < 0) return;
  const words = `${lineOf(cells[at - 1]).slice(-30)}${punctuation} ${lineOf(cells[at]).slice(0, 30)}`;
  throw new Unreadable(`in ${place}, "${words}" runs on into the column "${lineOf(headings[at])}". ${QUOTE_IT}`);
}

function rowOf(cells: readonly string[], place: string, { columns }: Header): SheetRow {
  const sides = { front: new Map<Column, string>(), back: new Map<Column, string>() };
  cells.forEach((cell, index) => {
    const { column, side = 'front' } = columns[index] ?? {};
    if (!column) return;
    // A leading apostrophe is how people stop a spreadsheet from taking "+1:" for a formula.
    const value = cell
      .trim()
      .replace(/^'(?=[-+=\d])/, '')
      .replace(/^="(.*)"$/, '$1')
      .replace(/\\n|<br ?\/?>/g, '\n');
    if (column === 'name' && side === 'front' ? value === '' : NOTHING.test(value)) return;
    if (/^#(NAME\?|VALUE!|REF!|ERROR!|DIV\/0!|N\/A|NUM!)$/.test(value)) {
      throw new Unreadable(`${place} has ${value} in place of its text; the spreadsheet took it for a formula. ${RETYPE}`);
    }
    const values = sides[side];
    values.set(column, values.has(column) ? `${values.get(column)}\n${value}` : value);
  });
  const side = (values: ReadonlyMap<Column, string>): SheetRow => ({ place, cell: (column) => values.get(column) ?? '' });
  return sides.back.size === 0 ? side(sides.front) : { ...side(sides.front), back: side(sides.back) };
}

function rowsOf({ name, rows, punctuation }: Sheet, header: Header): SheetRow[] {
  return rows.flatMap((cells, index) => {
    const isBlank = cells.every((cell) => cell.trim() === '');
    if (index <= header.row || isBlank || cells.every((cell, at) => cell === header.headings[at])) return [];
    const place = name === undefined ? `row ${index + 1}` : `row ${index + 1} of the sheet "${name}"`;
    checkCells(cells, place, header, punctuation);
    return rowOf(cells, place, header);
  });
}

/** The card types decide, and the columns where those say nothing. A Magic card may have a subtype such as Trap. */
function gameOf(rows: readonly SheetRow[], headers: readonly Header[]): GameId {
  const types = rows.map(({ cell }) => `${cell('supertype')} ${cell('type')}`);
  const isMagic = (type: string): boolean => /\b(Creature|Instant|Sorcery|Artifact|Enchantment|Land|Planeswalker|Battle)\b/i.test(type);
  const columns = new Set(headers.flatMap((header) => header.columns.map((heading) => heading?.column)));
  const has = (...wanted: Column[]): number => wanted.filter((column) => columns.has(column)).length;
  const magic = types.filter(isMagic).length;
  const yugioh = types.filter((type) => !isMagic(type) && /\b(Monster|Spell|Trap)\b/i.test(type.split(/[—–]| - /)[0] ?? '')).length;
  if (magic > 0 && yugioh > 0) throw new Unreadable(MIXED_GAMES);
  const lead = magic - yugioh || has('cost', 'power', 'toughness', 'loyalty') - has('atk', 'level', 'attribute', 'race', 'scale');
  if (lead === 0 && rows.length > 0)
    throw new Unreadable('its columns and types do not show which game it is for. Add a "Mana Cost" or an "ATK" column.');
  return lead < 0 ? 'yugioh' : 'magic';
}

/** Reads the sheets of a workbook, or the one of a CSV file. A sheet with no header for cards is left out, unless all are so. */
export function readSheets(sheets: readonly Sheet[]): Contents {
  const headed = sheets.map((sheet) => {
    const header = headerIn(sheet.rows);
    return { sheet, header, fault: headerFault(header) };
  });
  const tables = headed.flatMap(({ sheet, header, fault }) => (header && !fault ? [{ sheet, header }] : []));
  if (tables.length === 0) throw new Unreadable((headed.find(({ header }) => header) ?? headed[0])?.fault ?? 'it has no sheets.');
  const rows = tables.flatMap(({ sheet, header }) => rowsOf(sheet, header));
  checkCount(rows.length, LIMITS.entries, 'rows');
  const game = gameOf(
    rows,
    tables.map(({ header }) => header),
  );
  const collector = new Collector();
  for (const row of rows) {
    const name = row.cell('name') || row.place;
    const card = game === 'magic' ? magicRow(row) : yugiohRow(row);
    const token = tokenKind(`${row.cell('supertype')} ${row.cell('type')}`);
    if (token && card?.game === 'magic') collector.setAside(card.faces, token);
    else if (token) collector.skip(name, token);
    else collector.add(card, name);
  }
  const unread = tables.flatMap(({ sheet, header: { headings, columns, row } }) =>
    headings.flatMap((heading, at) => {
      if (columns[at]) return [];
      const isUsed = (): boolean => sheet.rows.some((cells, index) => index > row && lineOf(cells[at]) !== '');
      return lineOf(heading) || (isUsed() ? `number ${at + 1}, which has no heading` : []);
    }),
  );
  for (const heading of new Set(unread)) collector.skip(heading, 'column');
  for (const { sheet, fault } of headed) if (fault && sheet.rows.length > 0) collector.skip(sheet.name, 'sheet');
  return collector.contents('spreadsheet', game);
}

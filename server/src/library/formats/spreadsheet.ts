import Papa from 'papaparse';
import type { GameId } from '../../core/card';
import { Collector, MIXED_GAMES } from '../collector';
import { Unreadable } from '../errors';
import { lineOf } from '../fields';
import type { Contents } from '../library';
import { checkCount, checkPieces, LIMITS } from '../limits';
import { tokenKind } from '../magic-card';
import { magicRow, RETYPE, type SheetRow, yugiohRow } from './spreadsheet-cards';
import { type Column, columnsOf } from './spreadsheet-columns';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may stand. */
const HEADER_ROWS = 50;
/** Columns that may be given twice, and are then joined. */
const JOINED: readonly Column[] = ['text', 'type', 'subtype', 'note', 'level'];
const NOTHING = /^(|[-–—]|n\/?a|null)$/i;

interface Header {
  readonly delimiter: string;
  readonly row: number;
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
}

/** The delimiter and row that give the most known headings. A title above the header would mislead a guess from the first row. */
function headerOf(text: string): Header {
  const known = ({ columns }: Header): number => new Set(columns.filter(Boolean)).size;
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, newline: '\n', preview: HEADER_ROWS }).data.map((headings, row) => ({
      delimiter,
      row,
      headings,
      columns: columnsOf(headings),
    })),
  );
  const [header] = candidates.filter(({ columns }) => columns.includes('name')).sort((a, b) => known(b) - known(a));
  const advice = 'Give it a header row with at least Name, Type and Text.';
  if (!header) throw new Unreadable(`no row names a Name column. ${advice}`);
  const { columns, headings } = header;
  if (!columns.includes('text')) throw new Unreadable(`its header (row ${header.row + 1}) has no column for rules text. ${advice}`);
  if (!columns.some((column) => column && ['type', 'supertype', 'race'].includes(column))) {
    throw new Unreadable(`its header (row ${header.row + 1}) has no column for the card's type. ${advice}`);
  }
  const twice = columns.findIndex((column, index) => column && !JOINED.includes(column) && columns.indexOf(column) < index);
  if (twice >= 0) {
    throw new Unreadable(
      `its columns "${headings[columns.indexOf(columns[twice])]}" and "${headings[twice]}" mean the same. Rename or remove one.`,
    );
  }
  return header;
}

function rowOf(cells: readonly string[], number: number, { columns }: Header): SheetRow {
  if (cells.slice(columns.length).some((cell) => cell.trim() !== '')) {
    throw new Unreadable(`row ${number} has more cells than the header. Put double quotes around any text that holds the separator.`);
  }
  const values = new Map<Column, string>();
  cells.forEach((cell, index) => {
    const column = columns[index];
    // A leading apostrophe is how people stop a spreadsheet from taking "+1:" for a formula.
    const value = cell
      .trim()
      .replace(/^'(?=[-+=\d])/, '')
      .replace(/^="(.*)"$/, '$1')
      .replace(/\\n|<br ?\/?>/g, '\n');
    if (!column || (column === 'name' ? value === '' : NOTHING.test(value))) return;
    if (/^#(NAME\?|VALUE!|REF!|ERROR!|DIV\/0!|N\/A|NUM!)$/.test(value)) {
      throw new Unreadable(`row ${number} has ${value} in place of its text; the spreadsheet took it for a formula. ${RETYPE}`);
    }
    values.set(column, values.has(column) ? `${values.get(column)}\n${value}` : value);
  });
  return { number, cell: (column) => values.get(column) ?? '' };
}

/** The type lines decide, and the columns where those say nothing. */
function gameOf(rows: readonly SheetRow[], { columns }: Header): GameId {
  const count = (types: RegExp): number => rows.filter(({ cell }) => types.test(`${cell('supertype')} ${cell('type')}`)).length;
  const has = (...wanted: Column[]): number => wanted.filter((column) => columns.includes(column)).length;
  const magic = count(/\b(Creature|Instant|Sorcery|Artifact|Enchantment|Land|Planeswalker|Battle)\b/i);
  const yugioh = count(/^(?!.*\b(Creature|Instant|Sorcery)\b).*\b(Monster|Spell|Trap)\b/is);
  if (magic > 0 && yugioh > 0) throw new Unreadable(MIXED_GAMES);
  const lead = magic - yugioh || has('cost', 'power', 'toughness', 'loyalty') - has('atk', 'level', 'attribute', 'race', 'scale');
  if (lead === 0) throw new Unreadable('its columns and types do not show which game it is for. Add a "Mana Cost" or an "ATK" column.');
  return lead > 0 ? 'magic' : 'yugioh';
}

/** Reads a spreadsheet saved as CSV or TSV. */
export function readSpreadsheet(saved: string): Contents {
  if (saved.includes('\0')) throw new Unreadable('it is not UTF-8 text. Save it again as "CSV UTF-8".');
  checkPieces(saved, /[\r\n,;\t|]/, 'cells');
  const text = saved.replace(/\r\n?/g, '\n');
  const header = headerOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter, newline: '\n', preview: LIMITS.entries + 1 });
  checkCount(data.length, LIMITS.entries, 'rows');
  const [fault] = errors;
  if (fault) {
    throw new Unreadable(
      `row ${(fault.row ?? 0) + 1} opens a double quote that does not close at the end of its cell. The file may be cut short.`,
    );
  }
  const isCard = (cells: readonly string[], index: number): boolean =>
    index > header.row && cells.some((cell) => cell.trim() !== '') && cells.some((cell, at) => cell !== header.headings[at]);
  const rows = data.flatMap((cells, index) => (isCard(cells, index) ? rowOf(cells, index + 1, header) : []));
  const game = gameOf(rows, header);
  const collector = new Collector();
  for (const row of rows) {
    const name = row.cell('name') || `row ${row.number}`;
    const token = tokenKind(`${row.cell('supertype')} ${row.cell('type')}`);
    if (token) collector.skip(name, token);
    else collector.add(game === 'magic' ? magicRow(row) : yugiohRow(row), name);
  }
  header.headings.forEach((heading, index) => {
    if (!header.columns[index] && lineOf(heading)) collector.skip(heading, 'column');
  });
  return collector.contents('spreadsheet', game);
}

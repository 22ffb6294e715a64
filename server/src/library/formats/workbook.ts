import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Unreadable } from '../errors';
import type { Contents } from '../library';
import { checkCount, LIMITS } from '../limits';
import { readSheets } from './spreadsheet';
import { unzipped } from './zip';

const columnNumber = (letters: string): number => [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills in every cell up to the furthest one with a value, and every row up to the last. */
function cellsIn(sheet: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [, letters = '', row] of sheet.matchAll(/\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  for (const [, row] of sheet.matchAll(/\br=["'](\d+)["']/g)) lastRow = Math.max(lastRow, Number(row));
  return Math.max(rows * columns, lastRow);
}

/** The reader has no limits, and takes a cell such as #NAME? for an empty one. So it is given a copy, checked and with those as text. */
function checkedCopy(archive: Uint8Array): Uint8Array {
  const parts = unzipped(archive, /^xl\/(?!theme|drawings).*\.(xml|rels)$/);
  let cells = 0;
  for (const [name, bytes] of parts) {
    if (!/^xl\/worksheets\/[^/]*$/.test(name)) continue;
    const sheet = strFromU8(bytes);
    checkCount((cells += cellsIn(sheet)), LIMITS.pieces, 'cells');
    parts.set(name, strToU8(sheet.replace(/ t="e"(?=[ >])/g, ' t="str"')));
  }
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

/** Reads every sheet of an `.xlsx` file. */
export async function readWorkbook(archive: Uint8Array): Promise<Contents> {
  const sheets = await readXlsxFile(checkedCopy(archive).slice().buffer).catch(() => {
    throw new Unreadable('the workbook is damaged. Open it in its own program, and save it again as .xlsx or CSV.');
  });
  const textOf = (cell: unknown): string => (cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? ''));
  return readSheets(sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) })));
}

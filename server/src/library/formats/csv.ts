import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import Papa from 'papaparse';
import { Unreadable } from '../errors';
import type { Contents } from '../library';
import { checkCount, checkPieces, LIMITS } from '../limits';
import { readSheets } from './spreadsheet';
import { HEADER_ROWS, headerIn } from './spreadsheet-columns';

const DELIMITERS = [',', ';', '\t', '|'];

/**
 * Puts right the two ways in which typed and exported rows stray from CSV: spaces around a quoted cell, and a cell that only begins
 * with some quoted words, as in `"Reed Cub" + 1 monster`.
 */
function requoted(text: string, delimiter: string): string {
  const cell = new RegExp(`(^|[${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|("[^${delimiter}\\n]*))`, 'gm');
  return text.replace(cell, (all, before: string, quoted?: string, bare: string = '') => {
    if (quoted !== undefined) return before + quoted;
    return bare.split('"').length % 2 === 1 ? `${before}"${bare.replaceAll('"', '""')}"` : all;
  });
}

function parsed(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(requoted(text, delimiter), { delimiter, newline: '\n', preview: rows });
}

/** The one that gives the most known headings. A title above the header would mislead a guess from the first row. */
function delimiterOf(text: string): string {
  const known = DELIMITERS.map((delimiter) => headerIn(parsed(text.slice(0, 100_000), delimiter, HEADER_ROWS).data)?.known ?? 0);
  return DELIMITERS[known.indexOf(Math.max(...known))] ?? ',';
}

/** Reads a spreadsheet saved as CSV or TSV. Excel's plain "CSV" is Windows-1252, and its "Unicode Text" is UTF-16. */
export function readCsv(bytes: Uint8Array): Contents {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new Unreadable('it is not text. Save it again as .xlsx or "CSV UTF-8".');
  checkPieces(text, /[\n,;\t|]/, 'cells');
  const delimiter = delimiterOf(text);
  const { data, errors } = parsed(text, delimiter, LIMITS.entries + 1);
  checkCount(data.length, LIMITS.entries, 'rows');
  const [fault] = errors;
  if (fault) {
    throw new Unreadable(
      `row ${(fault.row ?? 0) + 1} opens a double quote that does not close at the end of its cell. The file may be cut short.`,
    );
  }
  return readSheets([{ rows: data, punctuation: /[,;]/.test(delimiter) ? delimiter : undefined }]);
}

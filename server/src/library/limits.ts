import { Unreadable } from './errors';

export const MB = 1024 * 1024;

/** What a card file may hold. docs/card-files.md states the same figures. */
export const LIMITS = {
  /** Packed or unpacked. Also the most that any file may be. */
  jsonBytes: 1024 * MB,
  /** A `.cdb`, or an `.mse-set` with its pictures. */
  archiveBytes: 256 * MB,
  xmlBytes: 256 * MB,
  /** A spreadsheet, the text inside an `.mse-set`, and any file that is not a database. */
  textBytes: 64 * MB,
  /** One entry of JSON or XML, with whatever stands between it and the last. */
  entryBytes: 8 * MB,
  nesting: 64,
  entries: 500_000,
  /** Characters in one card or keyword, and in all the cards of a file. */
  cardText: 50_000,
  allText: 64 * MB,
  /** Cells of a spreadsheet, or lines of a Magic Set Editor set. */
  pieces: 4_000_000,
} as const;

export function checkSize(bytes: number, limit: number, what = 'it'): void {
  if (bytes > limit) throw new Unreadable(`${what} is larger than the limit of ${limit / MB} MB.`);
}

export function checkCount(count: number, limit: number, things: string): void {
  if (count > limit) throw new Unreadable(`it has more ${things} than the limit of ${limit.toLocaleString('en')}.`);
}

/** Refuses text that a parser would make into too many objects, before any is made. */
export function checkPieces(text: string, separator: RegExp, things: string): void {
  const pattern = new RegExp(separator, 'g');
  for (let count = 1; pattern.test(text); count++) checkCount(count, LIMITS.pieces, things);
}

import { utf8Decoder } from '../bytes';
import { Unreadable } from '../errors';
import type { Contents } from '../library';
import { readMseSet } from './mse';
import { DAMAGED_ARCHIVE, namesIn, unzipped } from './zip';

/** The pictures of a set are never unpacked. */
function readMseArchive(archive: Uint8Array): Promise<Contents> {
  const files = unzipped(archive, /^(set|(card|keyword)[ _][^/]*)$/);
  const textOf = (name: string): string | undefined => {
    const bytes = files.get(name);
    return bytes && utf8Decoder()(bytes);
  };
  const set = textOf('set');
  if (set === undefined) throw new Unreadable(DAMAGED_ARCHIVE);
  return readMseSet(set, async (name) => textOf(name));
}

/** Reads the formats that are zip archives: a Magic Set Editor set, and an Excel workbook. */
export async function readArchive(archive: Uint8Array): Promise<Contents> {
  const names = namesIn(archive);
  if (names.includes('set')) return readMseArchive(archive);
  if (names.includes('xl/workbook.xml')) return (await import('./workbook')).readWorkbook(archive);
  if (names.includes('content.xml') || names.includes('xl/workbook.bin'))
    throw new Unreadable('it is a kind of workbook that Fizzle does not read. Save it as .xlsx or CSV.');
  throw new Unreadable('it is a zip archive, but holds no Magic Set Editor set. If the cards are inside it, unpack it first.');
}

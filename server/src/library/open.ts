import { allBytes, closing, limited, peek, type Source, unpacked, utf8Decoder } from './bytes';
import { naming, Unreadable } from './errors';
import { exists, type Files, fileSize, readText, resolveFrom } from './files';
import { type Contents, leftOut, type Library, libraryOf } from './library';
import { checkSize, LIMITS } from './limits';

/** The names that are taken for card databases, whatever they hold. */
export const CARD_FILE_NAME = /\.(mse-set|cdb|xml|json|jsonl|ndjson|gz|csv|tsv|xlsx?|ods)$/i;
const TEXT_NAME = /\.(fizzle|md|markdown)$/i;
const SHEET_NAME = /\.(csv|tsv|txt)(\.gz)?$/i;
const SIGNATURES = { zip: /^PK/, sqlite: /^SQLite format 3/, set: /^\s*mse[ _]version:/, xml: /^\s*</, json: /^\s*[[{]/ };

type Kind = keyof typeof SIGNATURES | 'sheet';

/** The first bytes say what a file is. A spreadsheet has no signature, and may open with any of them. */
function kindOf(path: string, head: Uint8Array): Kind | undefined {
  const start = new TextDecoder().decode(head.subarray(0, 4096));
  if (/\.[ct]sv$/i.test(path) && !start.startsWith('PK\x03\x04')) return 'sheet';
  const signed = (Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]).find((kind) => SIGNATURES[kind].test(start));
  return signed ?? (SHEET_NAME.test(path) ? 'sheet' : undefined);
}

async function textBeside(files: Files, path: string, name: string): Promise<string | undefined> {
  const file = resolveFrom(files, path, name);
  return (await exists(files, file)) ? (await readText(files, file)).replace(/^\ufeff/, '') : undefined;
}

/** Magic Set Editor can save a set as a folder, which then stands for the `set` file inside it. */
async function mainFileOf(files: Files, path: string): Promise<string> {
  const set = files.join(path, 'set');
  return (await files.stat(path))?.kind === 'folder' && (await exists(files, set)) ? set : path;
}

async function contentsOf(files: Files, path: string, size: number, source: Source): Promise<Contents> {
  if (source.head.length === 0) throw new Unreadable('it is empty.');
  const whole = (limit: number): Promise<Uint8Array> => {
    checkSize(size, limit);
    return allBytes(source.bytes, limit);
  };
  switch (kindOf(path, source.head)) {
    case 'zip':
      return (await import('./formats/archive')).readArchive(await whole(LIMITS.archiveBytes));
    case 'set':
      return (await import('./formats/mse')).readMseSet(utf8Decoder()(await whole(LIMITS.textBytes)), (name) =>
        textBeside(files, path, name),
      );
    case 'sqlite':
      return (await import('./formats/cdb')).readCdb(await whole(LIMITS.archiveBytes));
    case 'xml':
      checkSize(size, LIMITS.xmlBytes);
      return (await import('./formats/cockatrice')).readCockatrice(limited(source.bytes, LIMITS.xmlBytes));
    case 'sheet':
      return (await import('./formats/csv')).readCsv(await whole(LIMITS.textBytes));
    case 'json':
      return (await import('./formats/json')).readJson(source);
    case undefined:
      // Text in another encoding gets the message that says so.
      if (/\.(xml|jsonl?)$/i.test(path)) utf8Decoder({ stream: true })(source.head);
      if (/\.xls$/i.test(path)) throw new Unreadable('it is a workbook in Excel’s older format. Save it as .xlsx or CSV.');
      throw new Unreadable('it is damaged, or not a card database. Fizzle reads .mse-set, .cdb, Cockatrice XML, JSON, .xlsx, CSV and TSV.');
  }
}

/** Whether a file is for `openDatabase`, and not `.fizzle` or Markdown text. Its name decides where it can. */
export async function isDatabase(files: Files, path: string): Promise<boolean> {
  if (TEXT_NAME.test(path)) return false;
  if (CARD_FILE_NAME.test(path)) return true;
  try {
    const file = await mainFileOf(files, path);
    await fileSize(files, file);
    const { head } = await closing(files.read(file), peek);
    const kind = kindOf(path, head);
    return kind === 'sheet' ? !/^\W*game (magic|yugioh)/im.test(new TextDecoder().decode(head.subarray(0, 4096))) : kind !== undefined;
  } catch {
    return false;
  }
}

/** Reads a card database of any format. Throws `LibraryError`. */
export function openDatabase(files: Files, path: string): Promise<Library> {
  return naming('read', path, async () => {
    const file = await mainFileOf(files, path);
    const size = await fileSize(files, file);
    checkSize(size, LIMITS.jsonBytes);
    const library = libraryOf(await closing(files.read(file), async (bytes) => contentsOf(files, file, size, await unpacked(bytes))));
    if (library.cards().length === 0) throw new Unreadable(`no cards were found in it. ${leftOut(library.skipped)}`.trimEnd());
    return library;
  });
}

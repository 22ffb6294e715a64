import { allBytes, closing, limited, peek, type Source, unpacked, utf8Decoder } from './bytes';
import { naming, Unreadable } from './errors';
import { type Files, fileSize } from './files';
import { type Contents, type Library, libraryOf } from './library';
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

async function contentsOf(path: string, size: number, source: Source): Promise<Contents> {
  if (source.head.length === 0) throw new Unreadable('it is empty.');
  const whole = (limit: number): Promise<Uint8Array> => {
    checkSize(size, limit);
    return allBytes(source.bytes, limit);
  };
  const text = async (): Promise<string> => utf8Decoder()(await whole(LIMITS.textBytes));
  switch (kindOf(path, source.head)) {
    case 'zip':
      return (await import('./formats/zip')).readZip(await whole(LIMITS.archiveBytes));
    case 'set':
      return (await import('./formats/mse')).readMseSet(await text());
    case 'sqlite':
      return (await import('./formats/cdb')).readCdb(await whole(LIMITS.archiveBytes));
    case 'xml':
      checkSize(size, LIMITS.xmlBytes);
      return (await import('./formats/cockatrice')).readCockatrice(limited(source.bytes, LIMITS.xmlBytes));
    case 'sheet':
      return (await import('./formats/spreadsheet')).readSpreadsheet(await text());
    case 'json':
      return (await import('./formats/json')).readJson(source);
    case undefined:
      // Text in another encoding gets the message that says so.
      if (/\.(xml|jsonl?)$/i.test(path)) utf8Decoder({ stream: true })(source.head);
      throw new Unreadable(
        'it is damaged, or not a card database. ' +
          'Fizzle reads .mse-set, .cdb, Cockatrice XML, CSV, TSV, and JSON from mse-hub, Scryfall, MTGJSON or YGOPRODeck.',
      );
  }
}

/** Whether a file is for `openDatabase`, and not `.fizzle` or Markdown text. Its name decides where it can. */
export async function isDatabase(files: Files, path: string): Promise<boolean> {
  if (TEXT_NAME.test(path)) return false;
  if (CARD_FILE_NAME.test(path)) return true;
  try {
    await fileSize(files, path);
    const { head } = await closing(files.read(path), peek);
    const kind = kindOf(path, head);
    return kind === 'sheet' ? !/^\W*game (magic|yugioh)/im.test(new TextDecoder().decode(head.subarray(0, 4096))) : kind !== undefined;
  } catch {
    return false;
  }
}

/** Reads a card database of any format. Throws `LibraryError`. */
export function openDatabase(files: Files, path: string): Promise<Library> {
  return naming('read', path, async () => {
    const size = await fileSize(files, path);
    checkSize(size, LIMITS.jsonBytes);
    return closing(files.read(path), async (bytes) => libraryOf(await contentsOf(path, size, await unpacked(bytes))));
  });
}

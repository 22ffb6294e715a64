import { counted } from '../core/text';
import { printLibrary } from '../document';
import type { Files } from './files';
import { leftOut } from './library';
import { openDatabase } from './open';

export interface Imported {
  readonly text: string;
  /** What came through, and what did not. */
  readonly summary: string;
}

/** Throws `LibraryError`. */
export async function importDatabase(files: Files, path: string): Promise<Imported> {
  const library = await openDatabase(files, path);
  const keywords = library.keywords.length > 0 ? ` and ${counted(library.keywords.length, 'keyword')}` : '';
  const summary = `Imported ${counted(library.cards().length, 'card')}${keywords} (${library.format}). ${leftOut(library.skipped)}`;
  return { text: printLibrary(library), summary: summary.trimEnd() };
}

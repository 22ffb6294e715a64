import { counted, listed } from '../core/text';
import { printLibrary } from '../document';
import type { Files } from './files';
import type { Skipped } from './library';
import { openDatabase } from './open';

export interface Imported {
  readonly text: string;
  /** What came through, and what did not. */
  readonly summary: string;
}

const NAMES_SHOWN = 3;

/** "Left out 2 tokens (Elf, Wolf) and 1 reprint (Plains).", or nothing. */
export function leftOut(skipped: readonly Skipped[]): string {
  const kinds = [...new Set(skipped.map(({ kind }) => kind))].map((kind) => {
    const names = skipped.filter((entry) => entry.kind === kind).map(({ name }) => name);
    return `${counted(names.length, kind)} (${names.slice(0, NAMES_SHOWN).join('; ')}${names.length > NAMES_SHOWN ? '; …' : ''})`;
  });
  return kinds.length > 0 ? `Left out ${listed(kinds)}.` : '';
}

/** Throws `LibraryError`. */
export async function importDatabase(files: Files, path: string): Promise<Imported> {
  const library = await openDatabase(files, path);
  const keywords = library.keywords.length > 0 ? ` and ${counted(library.keywords.length, 'keyword')}` : '';
  const summary = `Imported ${counted(library.cards().length, 'card')}${keywords} (${library.format}). ${leftOut(library.skipped)}`;
  return { text: printLibrary(library), summary: summary.trimEnd() };
}

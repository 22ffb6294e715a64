import { distance } from 'fastest-levenshtein';
import type { Game } from '../../core/game';
import { nameKey } from '../../core/text';
import type { CardLibrary } from '../host';
import { STOCK } from './card-text';
import { remembered } from '../../core/memo';
import { parseSource, type Section } from './source';

/** Cards that the user cannot edit here: a database's, or the stock. */
export interface LibraryShelf extends Omit<CardLibrary, 'game'> {
  readonly kind: 'library';
  readonly file: string;
}

/** More cards than any designer's set has. A database past it is a library to play against, and no part of the set. */
export const SET_CARDS = 3_000;

/** One place where a name is looked up. */
export type Shelf = Section | LibraryShelf;

export function libraryShelf(file: string, library: Omit<CardLibrary, 'game'>): LibraryShelf {
  const { keywords, names, byPasscode } = library;
  return { kind: 'library', file, keywords, names, byPasscode, cards: () => library.cards(), find: (key) => library.find(key) };
}

/** Parsed when first asked for, which a file that names only its own cards never does. */
export const stockShelf = remembered((game: Game): LibraryShelf => {
  const parsed = remembered(({ stock }: Game) => parseSource(STOCK, stock, 'fizzle').sections[0]);
  return {
    kind: 'library',
    file: STOCK,
    keywords: [],
    get names() {
      return parsed(game)?.names ?? [];
    },
    cards: () => parsed(game)?.cards() ?? [],
    find: (key) => parsed(game)?.find(key),
  };
});

export const nameKeys = remembered((names: readonly string[]): readonly string[] => names.map(nameKey));

interface Near {
  readonly name: string;
  readonly edits: number;
}

const NEAREST = 3;
const SEARCHES_KEPT = 500;
const searches = remembered((_names: readonly string[]) => new Map<string, readonly Near[]>());
const closest = (found: readonly Near[]): Near[] => found.toSorted((first, second) => first.edits - second.edits).slice(0, NEAREST);

function nearIn(names: readonly string[], key: string): readonly Near[] {
  const done = searches(names);
  const known = done.get(key);
  if (known) return known;
  const allowed = Math.max(2, Math.floor(key.length / 3));
  const found: Near[] = [];
  nameKeys(names).forEach((candidate, index) => {
    const typos = Math.abs(candidate.length - key.length) <= allowed ? distance(key, candidate) : Infinity;
    // People often write only the first words of a long name.
    const edits = key.length >= 4 && candidate.startsWith(key) ? Math.min(typos, allowed) : typos;
    if (edits <= allowed) found.push({ name: names[index] ?? '', edits });
  });
  if (done.size >= SEARCHES_KEPT) done.clear();
  const near = closest(found);
  done.set(key, near);
  return near;
}

export function nearestNames(shelves: readonly Shelf[], name: string): string[] {
  const key = nameKey(name);
  return [...new Set(closest(shelves.flatMap((shelf) => nearIn(shelf.names, key))).map((near) => near.name))];
}

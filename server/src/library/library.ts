import type { Card, GameId, Keyword } from '../core/card';
import { nameKey } from '../core/text';
import type { Document } from '../document/syntax';

/** An entry of a database that was not taken as a card. */
export interface Skipped {
  /** Its name, or where it stands if it has none. */
  readonly name: string;
  /** What it is instead, as a singular noun: "token", "reprint". */
  readonly kind: string;
}

/** What an importer finds in a file. */
export interface Contents {
  /** The format's name, for people. */
  readonly format: string;
  readonly game: GameId;
  readonly cards: readonly Card[];
  readonly keywords: readonly Keyword[];
  readonly skipped: readonly Skipped[];
}

/** The cards of one database or `.fizzle` file. It is the same object, with the same cards, until the file changes. */
export interface Library extends Contents {
  readonly path: string;
  /** Only for a `.fizzle` file, whose cards are those of the document's blocks. */
  readonly document?: Document;
  /** By the `nameKey` of either face. */
  find(key: string): Card | undefined;
  /** Every name that finds a card, as printed. */
  readonly names: readonly string[];
}

/** A file or a download that cannot be used. The message is for the user: it names the file and the cause. */
export class LibraryError extends Error {}

export function libraryOf(path: string, contents: Contents, document?: Document): Library {
  const byKey = new Map<string, Card>();
  const names: string[] = [];
  const add = (name: string, card: Card): void => {
    const key = nameKey(name);
    if (byKey.has(key)) return;
    byKey.set(key, card);
    names.push(name);
  };
  // A card's own name outranks the back face of another.
  for (const card of contents.cards) add(card.name, card);
  for (const card of contents.cards) for (const face of card.faces.slice(1)) add(face.name, card);
  return { ...contents, path, document, names, find: (key) => byKey.get(key) };
}

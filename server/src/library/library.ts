import type { Card, GameId, Keyword } from '../core/card';
import { nameKey } from '../core/text';

/** An entry of a database that was not taken as a card. */
export interface Skipped {
  /** Its name, or where it stands if it has none. */
  readonly name: string;
  /** What it is instead, as a singular noun that takes an "s": "token", "reprint". */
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

/** A database, ready for looking cards up. */
export interface Library extends Omit<Contents, 'cards'> {
  cards(): readonly Card[];
  /** By the `nameKey` of either face. */
  find(key: string): Card | undefined;
  /** Every name that finds a card, as printed. */
  readonly names: readonly string[];
}

export function libraryOf(contents: Contents): Library {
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
  return { ...contents, names, cards: () => contents.cards, find: (key) => byKey.get(key) };
}

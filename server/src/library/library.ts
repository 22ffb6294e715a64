import type { Card, GameId, Keyword } from '../core/card';
import { counted, listed, nameKey } from '../core/text';

/** An entry of a database that was not taken as a card. */
export interface Skipped {
  /** Its name, or where it stands if it has none. */
  readonly name: string;
  /** What it is instead, as a singular noun that takes an "s": "token", "reprint". */
  readonly kind: string;
}

const NAMES_SHOWN = 3;

/** "Left out 2 tokens (Elf; Wolf) and 1 reprint (Plains).", or nothing. */
export function leftOut(skipped: readonly Skipped[]): string {
  const kinds = [...new Set(skipped.map(({ kind }) => kind))].map((kind) => {
    const names = skipped.filter((entry) => entry.kind === kind).map(({ name }) => name);
    return `${counted(names.length, kind)} (${names.slice(0, NAMES_SHOWN).join('; ')}${names.length > NAMES_SHOWN ? '; …' : ''})`;
  });
  return kinds.length > 0 ? `Left out ${listed(kinds)}.` : '';
}

/** What an importer finds in a file. */
export interface Contents {
  /** The format's name, for people. */
  readonly format: string;
  readonly game: GameId;
  readonly cards: readonly Card[];
  /** Playtest and joke cards, which are found only by a name that none of `cards` has. */
  readonly playtest: readonly Card[];
  /** The name of the Yu-Gi-Oh! card with each passcode. */
  readonly passcodes: ReadonlyMap<number, string>;
  readonly keywords: readonly Keyword[];
  readonly skipped: readonly Skipped[];
}

/** A database, ready for looking cards up. */
export interface Library extends Omit<Contents, 'cards' | 'playtest' | 'passcodes'> {
  cards(): readonly Card[];
  /** By the `nameKey` of either face. */
  find(key: string): Card | undefined;
  byPasscode(code: number): Card | undefined;
  /** Every name that finds a card, as printed. */
  readonly names: readonly string[];
}

export function libraryOf({ cards, playtest, passcodes, ...rest }: Contents): Library {
  const byKey = new Map<string, Card>();
  const names: string[] = [];
  const add = (name: string, card: Card): void => {
    const key = nameKey(name);
    if (byKey.has(key)) return;
    byKey.set(key, card);
    names.push(name);
  };
  for (const group of [cards, playtest]) {
    // A card's own name outranks the back face of another.
    for (const card of group) add(card.name, card);
    for (const card of group) for (const face of card.faces.slice(1)) add(face.name, card);
  }
  const all = [...cards, ...playtest];
  const find = (key: string): Card | undefined => byKey.get(key);
  return { ...rest, names, cards: () => all, find, byPasscode: (code) => find(nameKey(passcodes.get(code) ?? '')) };
}

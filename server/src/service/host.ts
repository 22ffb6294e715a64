import type { Card, GameId, Keyword } from '../core/card';
import type { Severity } from '../core/finding';

/** A card database. It gives the same `Card` object each time, and is itself the same object until its file changes. */
export interface CardLibrary {
  readonly game: GameId;
  readonly keywords: readonly Keyword[];
  /** Every name that finds a card, as printed. */
  readonly names: readonly string[];
  /** By the `nameKey` of either face. */
  find(key: string): Card | undefined;
  /** Yu-Gi-Oh!, where the database has them. */
  byPasscode?(code: number): Card | undefined;
  cards(): readonly Card[];
}

/** What a file turned out to be. An error's message names the file and the cause. */
export type Loaded =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'library'; readonly library: CardLibrary }
  | { readonly kind: 'error'; readonly message: string };

/** What applies to a file: the nearest `fizzle.json`, and anything that the user passed besides. */
export interface Settings {
  /** In lookup order, ready for `load`. */
  readonly libraries: readonly string[];
  readonly rules: Readonly<Record<string, Severity | 'off'>>;
  /** What is wrong with the `fizzle.json`, a sentence each. */
  readonly problems: readonly string[];
}

/** The service's only way to the outside. No method rejects. The service keeps each answer until it is told of a change. */
export interface Host {
  /** The file that `use "path"` means in `from`. */
  resolve(from: string, path: string): string;
  /** `.fizzle` and Markdown files come as text. */
  load(file: string): Promise<Loaded>;
  settings(file: string): Promise<Settings>;
  /** The file of downloaded official cards, if there is one. */
  official(game: GameId): Promise<string | undefined>;
}

/** A request that cannot be carried out, with a message for the user: a file that cannot be read, a card that is not there. */
export class Declined extends Error {}

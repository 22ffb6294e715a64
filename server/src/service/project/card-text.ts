// Library and stock cards stand in no file of the user's, so each is given a read-only text of its own under a URI.
import type { Card, GameId, Keyword } from '../../core/card';
import { printLibrary } from '../../document';
import type { CardScheme } from '../types';
import { keywordsUsed } from './keywords';

const SCHEME: CardScheme = 'fizzle-card';

/** Stands where a library's file would. */
export const STOCK = 'stock';

export interface CardAddress {
  readonly game: GameId;
  readonly name: string;
  /** The library's file, or `STOCK`. */
  readonly origin: string;
}

export function cardUri({ game, name, origin }: CardAddress): string {
  return `${SCHEME}:/${game}/${encodeURIComponent(name)}.fizzle?${encodeURIComponent(origin)}`;
}

export const isCardUri = (file: string): boolean => file.startsWith(`${SCHEME}:`);

/** Editors re-encode a URI as they please, so this takes any spelling of it. */
export function addressOf(uri: string): CardAddress | undefined {
  const [, game, name, origin] = /^[^:]+:\/(magic|yugioh)\/([^?]*)\.fizzle\?(.*)$/.exec(uri) ?? [];
  if (!isCardUri(uri) || name === undefined || origin === undefined) return undefined;
  return { game: game === 'magic' ? 'magic' : 'yugioh', name: decodeURIComponent(name), origin: decodeURIComponent(origin) };
}

export function cardText(card: Card, keywords: readonly Keyword[]): string {
  return printLibrary({ game: card.game, cards: () => [card], keywords: keywordsUsed([card], keywords) });
}

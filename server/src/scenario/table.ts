import type { Card } from '../core/card';
import type { Game } from '../core/game';
import { nameKey } from '../core/text';
import { parseDocument, type Document, type Scenario } from '../document';
import { withDefinitions } from './definitions';
import type { Table } from './result';

export const cardsOf = (document: Document): Card[] =>
  document.blocks.flatMap(({ content }) => (content.kind === 'card' ? [content.card] : []));

export const scenariosOf = (document: Document): Scenario[] =>
  document.blocks.flatMap(({ content }) => (content.kind === 'scenario' ? [content] : []));

/** Cards by the `nameKey` of each face. Of two with one name, a front face counts before a back face, and then the first. */
export function indexOf(cards: readonly Card[]): Map<string, Card> {
  const fronts = cards.map((card) => [nameKey(card.name), card] as const);
  const backs = cards.flatMap((card) => card.faces.slice(1).map((face) => [nameKey(face.name), card] as const));
  return new Map([...fronts, ...backs].reverse());
}

const stocks = new WeakMap<Game, ReadonlyMap<string, Card>>();

/** A game's built-in cards, parsed when first wanted. */
export function stockOf(game: Game): ReadonlyMap<string, Card> {
  const stock = stocks.get(game) ?? indexOf(cardsOf(parseDocument(game.stock, undefined, game.id)));
  stocks.set(game, stock);
  return stock;
}

/** The table of a file that uses no other: its own cards, then `library`, then the stock cards. */
export function tableOf(document: Document, game: Game, library?: ReadonlyMap<string, Card>): Table {
  const own = indexOf(cardsOf(document));
  const written = document.blocks.flatMap(({ content }) => (content.kind === 'keyword' ? [content.keyword] : []));
  return {
    game,
    profile: document.profile,
    overrides: document.overrides,
    keywords: withDefinitions(game, written, [cardsOf(document)]),
    find: (key) => own.get(key) ?? library?.get(key) ?? stockOf(game).get(key),
    scenarios: (key) => scenariosOf(document).filter(({ title }) => nameKey(title) === key),
    nearest: () => [],
  };
}

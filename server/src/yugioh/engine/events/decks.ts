// Shuffles. The order that one leaves is chance, which a scenario gives only where something turns on it.
import { shuffled } from '../../../core/choice';
import { type Player, PLAYERS } from '../../../core/move';
import { optionOf } from '../query/ask';
import type { Duel } from '../state/duel';
import type { Piece } from '../state/state';
import { deckOf } from '../state/zones';

/** `apart` are cards that are about to leave the Deck. */
export function shuffleDeck(duel: Duel, player: Player, apart: readonly Piece[] = []): void {
  if (duel.rule('shuffle-keeps-order')) return;
  const deck = deckOf(duel, player).filter(({ id }) => !apart.some((card) => card.id === id));
  const options = deck.map((card) => optionOf(duel, card));
  shuffled(duel.host.choose, player, 'Deck', options).forEach((from, to) => {
    const [card, place] = [deck[from], deck[to]];
    if (card && place && from !== to) duel.change(card, { slot: place.slot });
  });
}

const ownersOf = (cards: readonly Piece[]): Player[] =>
  PLAYERS.filter((player) => cards.some(({ place, owner }) => place === 'deck' && owner === player));

export function shuffleDecksOf(duel: Duel, cards: readonly Piece[]): void {
  for (const player of ownersOf(cards)) shuffleDeck(duel, player);
}

/** A Deck that cards have been picked out of is shuffled, whether or not the text says so. */
export function afterSearch(duel: Duel, found: readonly Piece[]): void {
  for (const player of ownersOf(found)) shuffleDeck(duel, player, found);
}

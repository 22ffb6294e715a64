import type { Effect, PlayerRule, Step } from '../../model';
import { Duel, scopeOf } from '../state/duel';
import { holds } from './conditions';
import { passes } from './traits';
import type { Piece, Scope } from '../state/state';
import { type Applied, rulesOn, summonRules } from './view';
import { printed } from '../state/zones';
import { useUp } from '../state/limits';

// Leave to activate a Trap from the hand, or a card in the turn that it was Set.

type How = 'from-hand' | 'when-set';

function leavesFor(duel: Duel, card: Piece, how: How): Applied<Extract<PlayerRule, { they: 'activate-early' }>>[] {
  return rulesOn(duel, card.controller, 'activate-early').filter(
    ({ is, scope }) => is.how === how && passes(duel, { ...scope, peeking: true }, card, is.cards),
  );
}

/** What each leave that the card has costs. */
function pricesOf(duel: Duel, card: Piece, how: How): (readonly Step[])[] {
  const own = summonRules(card, 'activates-early').filter(({ rule }) => rule.how === how && holds(duel, scopeOf(card), rule.condition));
  return [...own.map(({ rule }) => rule.costs ?? []), ...leavesFor(duel, card, how).map(() => [])];
}

export const activatesEarly = (duel: Duel, { self }: Scope, how: How): boolean => pricesOf(duel, self, how).length > 0;

/** A card's activation, with what it costs to make it early where no leave is free. */
export function withEarlyCosts(duel: Duel, card: Piece, effect: Effect): Effect {
  if (!summonRules(card, 'activates-early').some(({ rule }) => rule.costs)) return effect;
  const prices =
    card.place === 'hand' ? pricesOf(duel, card, 'from-hand') : duel.times(card, 'set') > 0 ? pricesOf(duel, card, 'when-set') : [];
  const [price] = prices;
  return price && prices.every(({ length }) => length > 0) ? { ...effect, costs: [...price, ...effect.costs] } : effect;
}

/** Uses up the leave that a card's activation needs, unless it has one that lasts. */
export function useEarlyLeave(duel: Duel, card: Piece): void {
  const isFromHand = card.place === 'hand' && (printed(card, 'trap') || card.controller !== duel.state.turnPlayer);
  const how = isFromHand ? 'from-hand' : duel.times(card, 'set') > 0 ? 'when-set' : undefined;
  const leaves = how ? leavesFor(duel, card, how) : [];
  if (how && leaves[0] && leaves.every(({ is }) => is.once) && pricesOf(duel, card, how).length === leaves.length) useUp(duel, leaves[0]);
}

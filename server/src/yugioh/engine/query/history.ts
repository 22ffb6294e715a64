// Conditions on what has happened so far.
import type { Player } from '../../../core/move';
import type { Activation, Condition, Filter, Happening } from '../../model';
import type { Duel } from '../state/duel';
import { Unstated } from '../state/unstated';
import { activationFits, fits } from './happenings';
import { during } from '../state/moments';
import type { Fact, Piece, Scope, State } from '../state/state';
import { passes } from './traits';

/** An activation that was negated never happened. Any other link that has left the chain has resolved. */
export function isVoid({ state }: Duel, fact: Fact): boolean {
  if (fact.on !== 'activated' || state.chain.some(({ id }) => id === fact.link.id)) return false;
  return !state.facts.some((later) => later.on === 'resolved' && later.link.id === fact.link.id);
}

/** Something that happened to several cards at once counts for each. */
export function timesHappened(
  duel: Duel,
  scope: Scope,
  { happening, lastTurn, within, since }: Omit<Extract<Condition, { if: 'happened' }>, 'if'>,
): number {
  const { facts, turn, step: now } = duel.state;
  // A scenario that opens in the middle of a phase does so in Main Phase 1.
  let step = facts.some(({ on }) => on === 'moment') ? 'main phase 1' : now;
  let found = 0;
  const start = since ? facts.findIndex((fact) => fact.on === since && fact.link.id === (scope.link ?? scope.origin)) : 0;
  for (const [index, fact] of facts.entries()) {
    if (fact.on === 'moment') step = fact.step;
    if (start < 0 || index < start || fact.turn !== turn - (lastTurn ? 1 : 0) || (within && !during(step, within))) continue;
    const cards = isVoid(duel, fact) ? undefined : fits(duel, scope, fact, happening);
    if (cards) found += Math.max(1, cards.length);
  }
  return found;
}

export function isPhaseUntouched({ state }: Duel): boolean {
  const start = state.facts.findLastIndex(({ on }) => on === 'moment');
  return !state.facts.slice(start + 1).some(({ on }) => ['activated', 'would-summon', 'set', 'position-changed'].includes(on));
}

export function isNextStandby(duel: Duel, scope: Scope, { happening, side }: Extract<Condition, { if: 'next-standby' }>): boolean {
  const { facts, turn } = duel.state;
  const came = facts.findLastIndex((fact) => fact.on === 'moved' && fact.after.stamp === scope.self.stamp);
  const move = facts[came];
  if (!move || !fits(duel, scope, move, happening)) return false;
  // This is that player's turn, and so was every second one before it.
  const first = facts
    .slice(came)
    .find((fact) => fact.on === 'moment' && fact.step === 'standby phase' && (!side || (turn - fact.turn) % 2 === 0));
  return first?.turn === turn;
}

/** The setup does not say how its cards came to the GY or to banishment. */
export function cameBy(duel: Duel, scope: Scope, piece: Piece, happening: Happening): boolean {
  const move = duel.state.facts.findLast((fact) => fact.on === 'moved' && fact.after.stamp === piece.stamp);
  if (move || (piece.place !== 'graveyard' && piece.place !== 'banished'))
    return move !== undefined && fits(duel, scope, move, happening) !== undefined;
  throw new Unstated(
    `It cannot tell how ${piece.card.name} came to be where it is, as the setup placed it. Have that happen in the scenario instead.`,
  );
}

/** How many activations that fit a player has made this turn. */
export function activationsBy(
  duel: Duel,
  scope: Scope,
  player: Player,
  wanted: Activation & { readonly attempts?: true },
  since = 0,
): number {
  return duel.state.facts.filter(
    (fact) =>
      fact.on === 'activated' &&
      fact.turn === duel.state.turn &&
      fact.link.scope.player === player &&
      fact.link.id > since &&
      (wanted.attempts ?? !isVoid(duel, fact)) &&
      activationFits(duel, scope, fact.link.card, fact.link.scope.of, wanted),
  ).length;
}

/** The facts that were the last to happen when the present window opened. */
export function lastFacts({ facts, window }: State): Fact[] {
  return facts.slice(window.from, window.to).filter((fact) => fact.beat === window.beat);
}

/** Turning a card face-down makes it forget that too. */
export function hasActivated(duel: Duel, scope: Scope, piece: Piece, filter: Filter): boolean {
  return duel.state.facts.some(
    (fact) =>
      fact.on === 'activated' &&
      fact.turn === duel.state.turn &&
      fact.link.scope.of === 'effect' &&
      fact.link.card.since === piece.since &&
      !isVoid(duel, fact) &&
      passes(duel, scope, fact.link.card, filter),
  );
}

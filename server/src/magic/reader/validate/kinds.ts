// Abilities of a kind that their card is unlikely to have.
import type { Ability, Cost } from '../../model';
import type { AbilityScope } from '../lower/scope';
import { sentencesOf } from '../syntax/units';

/** A spell does something, so its only line cannot be all trigger. */
export function checkOnlyLine(scope: AbilityScope, abilities: readonly Ability[]): void {
  if (abilities.some(({ kind }) => kind === 'triggered') && sentencesOf(scope.source).length > 1) scope.unclear('run-together');
}

const isZeroLoyalty = (cost: Cost): boolean => cost.pay === 'loyalty' && cost.amount === 0;

/** On a card with no loyalty, "0:" is mana without its braces. */
export function checkLoyalty(scope: AbilityScope, abilities: readonly Ability[]): void {
  if (scope.holder.types?.includes('planeswalker')) return;
  if (abilities.some((ability) => ability.kind === 'activated' && ability.costs.some(isZeroLoyalty))) scope.unclear('kind-of-ability');
}

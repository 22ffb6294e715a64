import { type Ability, asksWhatWasChosen, exiles, hasSelector, hasStep, someNode } from '../../model';
import type { AbilityScope } from '../lower/scope';

/** "The exiled card" and "the chosen color" need an ability of the same card that exiles or chooses by its own words (607.2). */
export function checkLinks(scope: AbilityScope, earlier: readonly Ability[], abilities: readonly Ability[]): void {
  if (!scope.linking) return;
  const all = [earlier, abilities, scope.steps];
  const unlinked = hasSelector(all, 'linked') && !exiles(all) && !earlier.some(({ keyword }) => keyword === 'delve');
  const unpicked =
    someNode(all, { amount: ({ amount }) => amount === 'picked' }) &&
    !someNode(all, { change: (change) => change.change === 'as-enters' && hasStep(change, 'pick-number') });
  if (unlinked || unpicked || (asksWhatWasChosen(all) && !hasStep(all, 'name'))) scope.unclear('not-linked');
}

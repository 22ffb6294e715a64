// "Tribute any number of monsters, and take that many": no more can be picked first than the second step can find.
import type { Amount, Filter, Step } from '../../model';
import { areasOf, sideOf } from '../syntax/nodes';
import { equal } from '../../../core/tree';

/** Cards that the first step cannot have taken from, so that their number can be told beforehand. */
function isApart(first: Filter, second: Filter): boolean {
  const isElsewhere = areasOf(second).join() === 'deck' && !areasOf(first).includes('deck');
  return isElsewhere || (sideOf(first) === 'you' && sideOf(second) === 'opponent');
}

function bounded(step: Step, next: Step | undefined): Step {
  const [{ action }, later] = [step, next?.action];
  if (!('cards' in action) || !('min' in action.cards) || !later || !('cards' in later) || !('min' in later.cards)) return step;
  const [first, second] = [action.cards, later.cards];
  if (!equal(second.min, { n: 'result', of: step.id }) || second.alike || !isApart(first.filter, second.filter)) return step;
  const found: Amount = { n: 'count', filter: second.filter };
  const max: Amount = first.max === undefined ? found : { n: 'lesser', of: [first.max, found] };
  return first.min === first.max ? step : { ...step, action: { ...action, cards: { ...first, max } } };
}

export const matchedCounts = (steps: readonly Step[]): Step[] => steps.map((step, index) => bounded(step, steps[index + 1]));

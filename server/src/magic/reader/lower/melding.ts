// "If you both own and control ~ and a creature named …, exile them, then meld them into …" (701.42).
import type { Range } from '../../../core/place';
import type { Condition, Step } from '../../model';
import { spellingOf } from '../syntax/spelling';
import { compared, joined } from './conditions';
import { count } from './amounts';
import { controlledBy, type Description, ownedBy } from './nouns';
import { AbilityScope, SELF, YOU } from './scope';

export function holdsPair(this: AbilityScope, { filter, zone }: Description): Condition {
  if (zone !== 'field' || !filter.tests.some(({ test }) => test === 'named')) this.unclear('combination');
  const yours = [controlledBy(YOU), ownedBy(YOU)];
  this.otherHalf = { ...filter, tests: [...filter.tests, ...yours] };
  return joined('and', [
    { if: 'matches', who: SELF, tests: [{ test: 'zone', zone }, ...yours], present: true },
    compared(count({ is: 'all', filter: this.otherHalf }), ['>=', 1]),
  ]);
}

export function meld(this: AbilityScope, name: Range): Step {
  return this.step({ do: 'meld', player: YOU, with: this.otherHalf ?? this.unclear('pronoun'), into: spellingOf(this.source, name) });
}

// The labels of bullets: "● Heads:", "● 2+:", "● Dragon:".
import { type Basis, unclear } from './hint';
import type { Amount, Condition, Filter, Side } from '../../../model';
import { outcome } from './amounts';
import { amountIs, compare, eitherOf, matches, type Quantity, turn } from './conditions';
import { SELF } from './cards';
import { related } from './filters';
/** What stands before the colon of a bullet that applies only in some case. */
export type Label = (basis: Basis) => Condition;

const thrown = ({ amount, cards, turn }: Basis): Amount => amount ?? ((cards ?? turn) ? unclear({ n: 'event' }) : outcome(['coin', 'die']));

export function label(howMany: Quantity): Label {
  return (basis) => amountIs(thrown(basis), howMany);
}

export function labelAmong(values: readonly number[]): Label {
  return (basis) => eitherOf(values.map((value) => compare(thrown(basis), '=', value)));
}

export function labelLike(filter: Filter): Label {
  return ({ cards, original }) => matches(cards ?? unclear(SELF), original ? related('originally', filter) : filter);
}

export function labelTurn(side: Side): Label {
  return (basis) => (basis.turn ? turn(side) : unclear(turn(side)));
}

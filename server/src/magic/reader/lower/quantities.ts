// How many are picked, and what the picks have to be together.
import { AbilityScope } from './scope';
import type { Amount, Comparison, Joint, Stat } from '../../model';

/** How many to pick: absent `count` is any number. */
export interface Quantity {
  readonly jointly?: Joint;
  readonly count?: Amount;
  readonly upTo?: boolean;
  readonly notNone?: boolean;
}

export const exactly = (count: Amount): Quantity => ({ count });

export const upTo = (count: Amount): Quantity => ({ count, upTo: true });

export const oneUpTo = (count: number | null): Quantity => ({ ...(count !== null && upTo(count)), notNone: true });

export const joint = (kind: Exclude<Joint['joint'], 'total' | 'one-each'>): Joint => ({ joint: kind });

export const totalling = (stat: Stat, [compare, to]: readonly [Comparison, Amount]): Joint => ({ joint: 'total', stat, compare, to });

/** A condition on all the picks is read where picking none meets it, and for targets and costs, which must be had in full. */
export function jointly(this: AbilityScope, quantity: Quantity | null, together: Joint, aimed = false): Quantity {
  const optional = quantity && (quantity.upTo ?? quantity.count === undefined) && !quantity.notNone;
  if (quantity && (this.paying || aimed) && together.joint !== 'total' && !quantity.notNone) return { ...quantity, jointly: together };
  const least = together.joint === 'total' && together.compare !== '<=' && together.compare !== '<';
  return optional && (!least || (together.compare === '>=' && quantity.count === undefined))
    ? { ...quantity, jointly: together }
    : this.unclear('combination');
}

export const anyNumber = (): Quantity => ({});

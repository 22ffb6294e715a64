// Mana in a pool, and mana that has been spent.
import type { Color, ManaBonus, Spending } from '../../model';
import type { Effect, Scope, View } from './state';

export type ManaType = Color | 'C';

export interface PooledMana {
  readonly type: ManaType;
  readonly snow: boolean;
  /** What produced it, as that then was. */
  readonly source?: View;
  readonly lasts?: 'turn' | 'combat';
  readonly bonus?: Bonus;
  /** What it may be spent on (106.6). */
  readonly only?: Spending & { readonly scope: Scope };
}

/** The mana that paid for a spell. Of the `total`, the types of some may be open. */
export interface Spent {
  readonly total: number;
  readonly types: readonly ManaType[];
  /** How many Phyrexian symbols were paid with life instead. */
  readonly lives?: number;
  readonly bonuses?: readonly Bonus[];
  /** For the pool and for the lands: the source of each mana that was spent, and those whose mana might have been. */
  readonly origins?: readonly { readonly spent: readonly View[]; readonly spared: readonly View[] }[];
  /** While mana is free: all that it could have come from. */
  readonly possible?: readonly View[];
}

export type Bonus = ManaBonus & Pick<Effect, 'scope' | 'at'>;

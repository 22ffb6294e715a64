// Effects on the mana that is produced, and on what spending it does.
import { AbilityScope, SELF, YOU } from './scope';
import { COLORS } from '../vocabulary/words';
import type { Change, Mana, Selector, Step } from '../../model';
import { controlledBy, type Description, narrowed } from './nouns';
import { type Steps, stepsOf } from './control';
import type { Syntax } from '../syntax/tree';
import { amend } from './steps';
import { apply } from './changes';
import { count, counted, whether } from './amounts';
import { lazy } from './lazy';
import { addMana } from './verbs';
import { compared } from './conditions';

export function yoursToTap(this: AbilityScope, described: Description): Selector {
  return counted.call(this, narrowed(described, controlledBy(YOU)));
}

export function alterMana(this: AbilityScope, times: number | null, mana: Mana | null, one: unknown): Change {
  if (times !== null) return { change: 'alter-mana', times };
  const type = [...COLORS.values(), 'C' as const].find((each) => each === mana?.join()) ?? this.unclear('mana');
  return { change: 'alter-mana', type, ...(one ? { one: true } : {}) };
}

export function spendOnly(this: AbilityScope, { filter }: Description): Step {
  return apply.call(this, SELF, [{ change: 'spend-only', sources: filter }], null);
}

/** "When that mana is spent to cast a creature spell, scry 1" (106.6). */
export const manaTrigger = lazy(function (this: AbilityScope, kind: Syntax<Description>, tree: Syntax<Steps>): Step[] {
  const adding = this.latest('add-mana') ?? this.unclear('rider');
  const spells = this.run(kind);
  if (spells.zone !== 'stack' || adding.times !== 1 || adding.bonus) this.unclear('rider');
  this.mentions.name({ is: 'event', role: 'object' }, spells);
  const body = this.body(() => stepsOf(this, tree));
  amend(adding, { bonus: { spells: { tests: spells.filter.tests }, body, changes: [], duration: { until: 'forever' } } });
  return [];
});

export function manaOfEachColor(this: AbilityScope, among: Selector & { is: 'all' }): Step[] {
  return [...COLORS.values()].map((color) => {
    const those: Selector = { is: 'all', filter: { ...among.filter, tests: [...among.filter.tests, { test: 'color', color }] } };
    return addMana.call(this, [[color]], whether(compared(count(those), ['>=', 1])), null);
  });
}

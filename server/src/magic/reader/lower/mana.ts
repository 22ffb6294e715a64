// Adding mana, and effects on what is produced and on what spending it does.
import { AbilityScope, SELF, YOU } from './scope';
import { COLORS, is } from '../vocabulary/words';
import type { Amount, Change, Duration, Mana, ManaLike, Selector, Spending, Step } from '../../model';
import { controlledBy, type Description, narrowed, ownedBy } from './nouns';
import { type Steps, stepsOf } from './control';
import type { Syntax } from '../syntax/tree';
import { amend, flat } from './steps';
import { apply } from './changes';
import { count, counted, times, whether } from './amounts';
import { lazy } from './lazy';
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

const ANY_COLOR: readonly Mana[] = [['W'], ['U'], ['B'], ['R'], ['G']];

export function addMana(
  this: AbilityScope,
  given: readonly Mana[] | 'any' | 'chosen' | ManaLike,
  lots: Amount,
  each: Amount | null,
  mixed = false,
): Step {
  // A hybrid symbol is either of its colors (106.8).
  const halves = typeof given !== 'string' && !('of' in given) && given.length === 1 && given[0]?.length === 1 && given[0][0]?.split('/');
  const options = halves && halves.length === 2 ? halves.map((half) => [half]) : given;
  if (typeof options !== 'string' && !('of' in options) && options.flat().some((symbol) => ![...'WUBRGC'].includes(symbol)))
    this.unclear('mana');
  return this.step({
    do: 'add-mana',
    player: this.actor,
    options: options === 'any' ? ANY_COLOR : options,
    times: times(lots, each),
    ...((mixed || (options !== given && (each !== null || lots !== 1))) && { mixed: true }),
  });
}

export function spentOn(key: 'spells' | 'abilities', described: Description | null): Spending {
  // "Abilities of artifacts" are those of permanents, not of cards elsewhere.
  return { [key]: key === 'abilities' && described ? described.filter : { tests: described?.filter.tests ?? [] } };
}

export function spentOnly(this: AbilityScope, uses: readonly Spending[]): Step[] {
  const only: Spending = Object.assign({}, ...uses);
  const adding = this.steps.filter((step) => step.do === 'add-mana');
  if (adding.length !== 1 || Object.keys(only).length < uses.length) this.unclear('rider');
  for (const step of adding) amend(step, { only });
  return [];
}

export function notOnNonartifacts(this: AbilityScope): Step[] {
  return spentOnly.call(this, [{ spells: { tests: [{ test: 'type', type: 'artifact' }] } }, { abilities: { tests: [] }, others: true }]);
}

export const manaLike = (like: ManaLike['like'], of: Selector): ManaLike => ({ like, of });

export const yourCommanders = (): Selector => ({ is: 'all', filter: { tests: [is('commander'), ownedBy(YOU)] } });

export const colorPairs = (): Mana[] =>
  ANY_COLOR.flatMap((first, index) => ANY_COLOR.slice(index + 1).map((second) => [...first, ...second]));

export function manaLasts(this: AbilityScope, lasts: 'turn' | 'combat'): Step[] {
  amend(this.latest('add-mana') ?? this.unclear('rider'), { lasts });
  return [];
}

export function manaBonus(
  this: AbilityScope,
  spells: Description | null,
  listed: Change | readonly Change[],
  duration: Duration | null,
): Step[] {
  const changes = flat<Change>([listed]);
  if (!changes.every(({ change }) => change === 'gain' || change === 'rule' || change === 'enters-with')) this.unclear('combination');
  amend(this.latest('add-mana') ?? this.unclear('rider'), {
    bonus: { spells: { tests: spells?.filter.tests ?? [] }, changes, duration: duration ?? { until: 'forever' } },
  });
  return [];
}

export function addProduced(this: AbilityScope): Step {
  if (this.trigger?.events[0]?.on !== 'tap-for-mana') this.unclear('mana');
  return this.step({ do: 'add-mana', player: this.actor, options: 'produced', times: 1 });
}

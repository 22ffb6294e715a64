// Changes to ATK, DEF, Level and the like.
import type { Amount, Cards, Change } from '../../../model';
import { arithmetic, half, negative, shortOf, type StatName, statOf, times } from './amounts';
import { field, flag, type Maybe, unclear } from './hint';
import { type Said, said, type Span } from './standings';

function eachStat({ stats, original }: StatName, make: (stat: Exclude<StatName['stats'][number], 'link'>) => Change): Change[] {
  return stats.map((stat) => (stat === 'link' ? unclear({ it: 'negated' }) : { ...make(stat), ...flag('original', original) }));
}

export function gains(name: StatName, amount: Amount, loses?: unknown): Change[] {
  return eachStat(name, (stat) => ({ it: 'stat', stat, how: 'add', amount: loses ? negative(amount) : amount }));
}

export function becomes(name: StatName, amount: Amount): Change[] {
  return eachStat(name, (stat) => ({ it: 'stat', stat, how: 'set', amount }));
}

/** "ATK/DEF equal to that monster's original ATK/DEF": each follows its own. */
export function follows(name: StatName, how: 'add' | 'set', source: StatName, of: Cards): Change[] {
  return eachStat(name, (stat) => ({ it: 'stat', stat, how, amount: statOf({ ...source, stats: [stat] }, of) }));
}

export function scaled(name: StatName, by: 0.5 | 2): Change[] {
  return eachStat(name, (stat) =>
    stat === 'atk' || stat === 'def'
      ? { it: 'scaled', stat, by }
      : by === 2
        ? { it: 'stat', stat, how: 'set', amount: times(2, { n: 'stat', stat, of: { ref: 'affected' } }) }
        : unclear({ it: 'negated' }),
  );
}

/** A change that waits to be told which stat it is for. */
export type StatChange = (name: StatName) => Change[];

export const scaling =
  (by: 0.5 | 2): StatChange =>
  (name) =>
    scaled(name, by);

export const setting =
  (amount: Amount): StatChange =>
  (name) =>
    becomes(name, amount);

export const adding =
  (amount: Amount, loses: unknown): StatChange =>
  (name) =>
    gains(name, amount, loses);

export const following =
  (source: StatName, of: Cards): StatChange =>
  (name) =>
    follows(name, 'set', source, of);

export const followingSame =
  (of: Cards): StatChange =>
  (name) =>
    follows(name, 'set', { ...name, original: false }, of);

/** "becomes double its original ATK". */
export function multiplying(by: 0.5 | 2, source: StatName): StatChange {
  return (name) =>
    eachStat(name, (stat) => {
      const own = statOf({ ...source, stats: source.stats.length > 1 ? [stat] : source.stats }, { ref: 'affected' });
      return { it: 'stat', stat, how: 'set', amount: by === 2 ? times(2, own) : half(own) };
    });
}

/** One thing gained: "500 ATK". */
export interface Gain {
  readonly changes: readonly Change[];
  readonly until?: Span;
}

export function gain(name: StatName, amount: Amount, until?: Maybe<Span>): Gain {
  return { changes: gains(name, amount), ...field('until', until) };
}

export function gainFollowing(source: StatName, of: Cards, halved?: unknown): Gain {
  const changes = follows({ ...source, original: false }, 'add', source, of);
  return { changes: changes.map((change) => (halved && change.it === 'stat' ? { ...change, amount: half(change.amount) } : change)) };
}

/** Each group of gains has its own "for each". */
export function gaining(groups: readonly (readonly [readonly Gain[], Maybe<Amount>])[], loses: boolean, until: Maybe<Span>): Said {
  const changes = groups.flatMap(([list, factor]) =>
    list
      .flatMap((each) => each.changes)
      .map((change) =>
        change.it === 'stat' ? { ...change, amount: times(loses ? negative(change.amount) : change.amount, factor) } : change,
      ),
  );
  return said(changes, until ?? groups.at(-1)?.[0].at(-1)?.until);
}

/** "Increase its Level by 1 (max. 12)", "reduce its Pendulum Scale by 2 (min. 1)". */
export function upToLimit(amount: Amount, limit: Maybe<number>, name: StatName, loses: boolean): Amount {
  const now = statOf(name, { ref: 'affected' });
  return limit ? arithmetic('lesser', amount, loses ? shortOf(now, limit) : shortOf(limit, now)) : amount;
}

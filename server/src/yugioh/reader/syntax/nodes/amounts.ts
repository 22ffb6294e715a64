import type { Amount, Cards, Comparison, Filter, Happening, Quality, Ref, Side, Stat } from '../../../model';
import { listsCardTypes } from './descriptions';
import {
  all,
  among,
  anyOf,
  areasOf,
  comparable,
  compared,
  different,
  inArea,
  MONSTER,
  ON_FIELD,
  onField,
  placed,
  related,
} from './filters';
import { doubted, field, flag, type Hint, hinted, hintOf, isPluralPronoun, type Maybe, unclear, type Verb } from './hint';
import { that } from './pronouns';

export function numberOf(filter: Filter, distinct?: Maybe<Quality>): Amount {
  const varied = filter.find((trait) => hintOf(trait)?.distinct);
  if (distinct === 'race' && listsCardTypes(filter)) return doubted({ n: 'count', filter: placed(filter) }, 'type-or-card-type');
  return {
    n: 'count',
    filter: placed(
      filter.filter((trait) => trait !== varied),
      filter.some(({ is }) => is === 'linked' || is === 'has-counter') ? ON_FIELD : null,
    ),
    ...field('distinct', distinct ?? (varied && hintOf(varied)?.distinct)),
  };
}

export function materialsOn(holder: Filter, sort?: Maybe<Filter>): Amount {
  return numberOf([...inArea(['attached']), ...related('attached-to', onField(holder)), ...(sort ?? [])]);
}

export function numberAmong(cards: Ref, filter: Filter = []): Amount {
  return numberOf([...among(cards), ...filter]);
}

export interface StatName {
  readonly stats: readonly Stat[];
  readonly original: boolean;
}

export function statName(original: unknown, stats: readonly Stat[]): StatName {
  return { stats, original: Boolean(original) };
}

/** "Level/Rank" adds them, as a monster has only one. */
export function statOf({ stats, original }: StatName, of: Cards, said?: unknown): Amount {
  const where = said ?? (areasOf(hintOf(of)?.pronoun?.filter ?? []).join() === 'graveyard' && !hintOf(of)?.pronoun?.verbs && 'graveyard');
  const [first, ...rest] = stats.map(
    (stat) =>
      ({ n: 'stat', stat, of, ...flag('original', original), ...flag(where === 'graveyard' ? 'inGraveyard' : 'onField', where) }) as const,
  );
  if (!first || ('pick' in of && of.pick !== 'all') || (stats.includes('def') && rest.length > 0)) return unclear({ n: 'event' });
  return rest.reduce<Amount>((total, each) => ({ n: 'sum', of: [total, each] }), first);
}

export function countersOn(counter: Maybe<string>, on: Cards): Amount {
  return { n: 'counters', on, ...field('counter', counter) };
}

export function lp(side: Side): Amount {
  return { n: 'lp', side };
}

/** What the latest step with one of these verbs came to. */
export function outcome(verbs: readonly Verb[]): Amount {
  return hinted({ n: 'result', of: -1 }, { latest: verbs });
}

export function arithmetic(n: Exclude<Extract<Amount, { of: readonly unknown[] }>['n'], 'if'>, left: Amount, right: Maybe<Amount>): Amount {
  return right === null || right === undefined ? left : { n, of: [left, right] };
}

export function times(left: Amount, right: Maybe<Amount>): Amount {
  return left === 1 && right ? right : arithmetic('product', left, right);
}

export function half(of: Amount): Amount {
  return { n: 'half', of };
}

export function negative(amount: Amount): Amount {
  return typeof amount === 'number' ? -amount : times(-1, amount);
}

/** The other side of a comparison, once it is known which stat is compared. */
export type Benchmark = (name: StatName) => Amount;

export function always(amount: Amount): Benchmark {
  return () => amount;
}

/** A stat of some cards, where the text does not say "total". */
export function statOfEach(name: StatName, of: Cards, said?: unknown): Amount {
  const amount = statOf(name, of, said);
  const isSeveral = 'filter' in of ? !of.filter.some(({ is }) => is === 'extreme') : isPluralPronoun(of);
  return isSeveral && typeof amount === 'object' ? hinted(amount, { mayBeEach: true }) : amount;
}

export const measured = (cards: Cards, singly: boolean): Cards => (singly ? hinted(cards, { singly }) : cards);

export function sameStatOf(cards: Cards): Benchmark {
  return (name) => statOfEach(name, cards);
}

/** That of an earlier step if there is one, else that of the answered happening. */
export const DAMAGE_DONE: Amount = hinted({ n: 'event' }, { latest: ['damage'] });

/** "1 Rank higher than that target". */
export function apart(
  stat: Stat,
  gap: number,
  ways: readonly Comparison[],
  of: Maybe<Cards>,
  original: unknown,
  onField: Maybe<boolean>,
): Filter {
  const other = comparable(statOfEach(statName(original && !onField, [stat]), of ?? that(false, [MONSTER]), onField));
  return anyOf(ways.map((way) => compared([stat], '=', arithmetic('sum', other, way === '>' ? gap : -gap), original)));
}
export const THAT_MUCH: Amount = hinted({ n: 'event' }, { latest: ['damage', 'gain-lp', 'pay-lp', 'lose-lp'] });

/** "Its ATK or DEF (whichever is higher)", "its combined ATK and DEF". */
export function ofBothStats(n: 'greater' | 'lesser' | 'sum', original: unknown, of: Cards, said?: unknown): Amount {
  return arithmetic(n, statOf(statName(original, ['atk']), of, said), statOf(statName(original, ['def']), of, said));
}

/** How far an amount is below a total, or 0. */
export function shortOf(total: Amount, amount: Amount): Amount {
  return arithmetic('difference', total, arithmetic('lesser', amount, total));
}

export function sameStats(stats: readonly Stat[], original: unknown, as: Maybe<Cards>, varied: Maybe<readonly Quality[]>): Filter {
  const other = as ?? that(false, [MONSTER]);
  return all(
    stats.map((stat) => compared([stat], '=', statOfEach(statName(original, [stat]), other), original)),
    varied && different(varied, other),
  );
}

/** Between the two amounts that the ability has just compared. */
export const THE_DIFFERENCE: Amount = hinted({ n: 'difference', of: [0, 0] }, { compared: true });

export const CHAIN_LINK: Amount = { n: 'chain-link' };

/** For "2 or more monsters with the same Type but different names". */
export function largestGroup(filter: Filter, alike: NonNullable<Hint['mutual']>, how: Comparison | undefined): Amount {
  const [shared, varied] = [true, false].map((same) => alike.filter((each) => each.same === same).map(({ quality }) => quality));
  const amount = { n: 'count', filter: placed(filter), shared, distinct: varied?.[0] } as const;
  return how === '>=' && shared?.length && (varied?.length ?? 0) < 2 ? amount : unclear(amount);
}

export const timesThisTurn = (happening: Happening): Amount => ({ n: 'happened', happening });

/** "The highest ATK among them". */
export function extremeOf(end: 'highest' | 'lowest', name: StatName, of: Cards, said: unknown): Amount {
  const amount = statOf(name, of, said);
  return typeof amount === 'object' && amount.n === 'stat' ? { ...amount, end } : unclear({ n: 'event' });
}

export const materialsHad = (of: Ref): Amount => ({ n: 'materials-had', of });

/** "Half that monster's ATK" says by itself what is gained. */
export const isOfAttack = (amount: Amount): boolean =>
  typeof amount === 'object' && (amount.n === 'half' ? isOfAttack(amount.of) : amount.n === 'stat' && amount.stat === 'atk');

export const ATK_LOST: Amount = hinted({ n: 'atk-lost', of: -1 }, { latest: ['apply'] });

/** The steps that come to a number. */
export const COUNTED: readonly Verb[] = ['declare', 'die', 'token', 'tribute', 'banish', 'discard', 'remove-counters'];

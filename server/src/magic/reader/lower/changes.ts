import {
  type Ability,
  type Amount,
  type CardType,
  type Change,
  type Color,
  type Condition,
  type Cost,
  hasSelector,
  type Duration,
  type Filter,
  hasTest,
  type Mana,
  type Replaced,
  type Selector,
  someNode,
  type Stat,
  type Step,
  type Supertype,
  type Test,
  type Zone,
} from '../../model';
import type { Aspect } from '../vocabulary/words';
import { type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import { type AbilityScope, SELF, YOU } from './scope';
import { changedBy } from '../validate/intent';
import { flat } from './steps';
import { BASIC_LAND_TYPES, subtypeKind } from '../vocabulary/subtypes';
import { allOf, COLORS, not, ofType } from '../vocabulary/words';
import { statOf, times } from './amounts';
import { shielded } from './keywords';
import { controlledBy, type Description, pattern } from './nouns';
import type { Shape } from './tokens';
import { located } from './verbs';
import { choose } from './zones';
import { checkOwnMeasure } from '../validate/pronouns';
import { equal } from '../../../core/tree';

type Rule = Extract<Change, { change: 'rule' }>['rule'];

export const boost = ([power, toughness]: readonly [Amount, Amount], each: Amount | null): Change => ({
  change: 'boost',
  power: times(power, each),
  toughness: times(toughness, each),
});
export const base = (power: Amount | null, toughness: Amount | null): Change => ({
  change: 'base',
  ...(power !== null && { power }),
  ...(toughness !== null && { toughness }),
});
export const baseSize = ([power, toughness]: readonly [Amount, Amount]): Change => base(power, toughness);
export const baseBoth = (amount: Amount, extra: number): Change =>
  base(amount, extra === 0 ? amount : { amount: 'sum', of: [amount, extra] });
export const switched = (): Change => ({ change: 'switch' });
export const gain = (abilities: readonly Ability[]): Change => ({ change: 'gain', abilities });
export const lose = (keywords: readonly string[] | null): Change[] =>
  keywords?.map((keyword) => ({ change: 'lose', keyword })) ?? [{ change: 'lose' }];
export const loseType = (type: CardType): Change => ({ change: 'lose-type', type });
export const colored = (colors: readonly Color[] | 'chosen', add: unknown): Change => ({
  change: 'colors',
  colors,
  ...(add ? { add: true } : {}),
});
export const rule = (name: Rule): Change => ({ change: 'rule', rule: name });
export const playerRule = (name: Extract<Change, { change: 'player-rule' }>['rule']): Change => ({ change: 'player-rule', rule: name });
export const blockers = (bound: 'min' | 'max', count: number): Change => ({ change: 'blockers', [bound]: count });
export const extraBlocks = (count: number | 'any'): Change => ({ change: 'extra-blocks', count });
export const extraLands = (count: number): Change => ({ change: 'extra-lands', count });
export const plainChange = (change: 'as-though-flash' | 'discard-into-exile'): Change => ({ change });
export const topCard = (known: 'seen' | 'revealed'): Change => ({ change: 'top-card', known });
export const entersTapped = (unless: readonly Cost[] | null): Change => ({ change: 'enters-tapped', ...(unless && { unless }) });
export const entersWith = (kinds: readonly (readonly [Amount, string])[], each: Amount | null): Change[] =>
  kinds.map(([count, counter]) => ({ change: 'enters-with', counter, count: times(count, each) }));
export const playable = (verb: string, free: unknown): Change => ({
  change: 'playable',
  ...(verb === 'cast ' && { castOnly: true }),
  ...(free ? { free: true } : {}),
});
export const castableLater = (): Change => ({ change: 'playable', castOnly: true, later: true });
export const cantCast = (spells: Description | null, beyond?: number): Change => ({
  change: 'cant-cast',
  spells: { tests: spells?.filter.tests ?? [] },
  ...(beyond !== undefined && { beyond }),
});

export function controlledByActor(this: AbilityScope): Change {
  return { change: 'control', player: this.actor };
}

export function costs(this: AbilityScope, mana: Mana, direction: 'more' | 'less', each: Amount | null): Change {
  if (!mana.includes('X')) return { change: 'cost', direction, mana, times: each ?? 1 };
  return mana.length === 1 && each === null && this.x && !(typeof this.x === 'object' && this.x.amount === 'x')
    ? { change: 'cost', direction, mana: ['1'], times: this.x }
    : this.unclear('no-x');
}

/** The objects that a selector matches, as one test. */
function testFor(scope: AbilityScope, who: Selector): Test {
  const matched = pattern.call(scope, who);
  if (matched.is === 'union') return { test: 'or', of: matched.of.map((part) => testFor(scope, part)) };
  return matched.is === 'all' ? allOf(matched.filter.tests) : { test: 'among', who: matched };
}

/** `counted`: in "by one creature", the number of blockers is probably what matters. */
export function blocking(
  this: AbilityScope,
  change: 'cant-block' | 'cant-be-blocked',
  who: Selector | null,
  except = false,
  counted = false,
): Change {
  if (!who) return { change };
  if (counted) this.unclear('number');
  const other: Filter = { tests: [except ? not(testFor(this, who)) : testFor(this, who)] };
  return { change, other };
}

/** "Becomes a 3/3 Elemental creature with haste" (205.1). */
export function becomes(
  this: AbilityScope,
  shape: Shape,
  later: Shape['size'] | null,
  abilities: readonly Ability[] | null,
  adds: unknown,
): Change[] {
  const { size = later, colors, supertypes, types, subtypes } = shape;
  if (subtypes.includes('aura')) this.unclear('combination');
  const kinds = new Set(subtypes.map(subtypeKind));
  const replace: Replaced[] = [];
  if (!adds) {
    if (types.length > 0 && !(types.includes('artifact') && types.includes('creature'))) replace.push('types');
    if (kinds.has('creature')) replace.push('creature-types');
    if (subtypes.some((subtype) => BASIC_LAND_TYPES.includes(subtype))) replace.push('land-types');
    else if (kinds.has('artifact') && kinds.size === 1 && types.join() === 'artifact' && this.says('losingOthers', 'lose'))
      replace.push('artifact-types');
    else if ([...kinds].some((kind) => kind !== 'creature')) this.unclear('keeps-types');
  }
  return [
    { change: 'types', types, subtypes, ...(supertypes.length > 0 && { supertypes }), ...(replace.length > 0 && { replace }) },
    ...(colors ? [colored(colors, adds === 'colors')] : []),
    ...(size ? [baseSize(size)] : []),
    ...(abilities ? [gain(abilities)] : []),
  ];
}

/** "It's still a land." */
export function keepsTypes(this: AbilityScope): Step[] {
  const change = this.latest('apply')?.changes.find((each) => each.change === 'types') ?? this.unclear('rider');
  Reflect.deleteProperty(change, 'replace');
  return [];
}

export const until = (end: Exclude<Duration['until'], 'false' | 'next-turn-of'>): Duration => ({ until: end });
export const whileTrue = (condition: Condition): Duration => ({ until: 'false', condition: ofPresent(condition) });

/** A permanent that has left does not remain tapped, though it last was. */
function ofPresent(condition: Condition): Condition {
  if (condition.if === 'and') return { if: 'and', of: condition.of.map(ofPresent) };
  return condition.if === 'matches' ? { ...condition, present: true } : condition;
}

/** The changes that make sense for a card that is not on the battlefield. */
const OFF_FIELD: readonly Change['change'][] = [
  'playable',
  'cost',
  'as-though-flash',
  'rule',
  'redirect',
  'unpreventable',
  'prevent',
  'alter-damage',
  'discard-into-exile',
  'ability-cost',
  'any-mana',
  'spend-only',
  'untargetable',
];

const isOffField = (to: Selector): boolean => someNode(to, { filter: ({ zones }) => zones?.includes('stack') && zones.includes('hand') });

export function apply(
  this: AbilityScope,
  to: Selector,
  listed: readonly (Change | readonly Change[])[],
  stated: Duration | null,
  each: Amount | null = null,
): Step {
  const changes = flat<Change>(listed).map((change) =>
    each !== null && change.change === 'boost' ? boost([change.power, change.toughness], each) : change,
  );
  // "Has defender and loses all other abilities" keeps defender, so the loss comes first.
  const loss = changes.findIndex((change) => change.change === 'lose' && change.keyword === undefined);
  if (loss >= 0 && this.steps.some((step) => step.do === 'apply' && step.changes.some(({ change }) => change === 'gain')))
    this.unclear('combination');
  if (loss > 0 && changes.slice(0, loss).some(({ change }) => change === 'gain')) changes.unshift(...changes.splice(loss, 1));
  if (each !== null && (changes.length > 1 || changes[0]?.change !== 'boost')) this.unclear('shared-words');
  const zone = this.mentions.zoneOf(to);
  if (zone && zone !== 'field' && !changes.every((change) => suitsZone(change, zone, to))) this.unclear('wrong-place');
  if (
    zone === 'field' &&
    changes.some(
      (change) =>
        change.change === 'playable' || (change.change === 'gain' && change.abilities.some(({ kind }) => kind === 'alternative-cost')),
    )
  )
    this.unclear('wrong-place');
  // A card that is given an ability wherever it is would keep it for a face that does not fit.
  if (!zone && changes.some(({ change }) => change === 'gain') && isOffField(to)) this.unclear('wrong-place');
  if (stated && this.duration && !equal(stated, this.duration)) this.unclear('duration');
  // In an ability that something else gains, "the chosen color" would be looked for on that object.
  if (
    to.is !== 'self' &&
    to.is !== 'you' &&
    changes.some(
      (change) =>
        change.change === 'gain' &&
        change.abilities.some((ability) => !('from' in ability && 'label' in ability) && hasTest(ability, 'chosen')),
    )
  )
    this.unclear('not-linked');
  const duration = stated ?? this.duration ?? (zone === 'stack' && entersLater(to, changes) ? until('forever') : undefined);
  const step = this.step({ do: 'apply', to: changedBy(this, to, changes), changes, duration: duration ?? { until: 'forever' } });
  if (!duration) this.open.push(step);
  if (changes.some(({ change }) => change === 'playable')) located(this, to);
  const group = to.is === 'all' || to.is === 'choice' || to.is === 'union';
  return group && this.kind !== 'standing' ? this.mentions.acted(step, to, 'affected') : step;
}

/** Applies changes to everything that a phrase such as "a creature you control" matches. */
export function applyToAny(this: AbilityScope, to: Selector, changes: readonly Change[], duration: Duration | null): Step {
  return apply.call(this, pattern.call(this, to), changes, duration);
}

/** Changes to the subject of the clause. With several objects, "its" is each one's own. */
export const changed = lazy(function (
  this: AbilityScope,
  changes: Syntax<Change[]>,
  duration: Syntax<Duration | null>,
  each: Syntax<Amount | null>,
): Step {
  const to = this.subject ?? this.unclear('pronoun');
  const traits = this.mentions.about(to);
  const said = this.aspects.length;
  const build = (subject: Selector): readonly [readonly Change[], Duration | null, Amount | null] =>
    this.having({ subject }, () => [this.run<Change[]>(changes), this.run(duration), this.run(each)] as const);
  const built = to.is === 'all' && traits ? this.mentions.oneAtATime({ is: 'candidate' }, to, build) : build(to);
  const [only, more] = flat<Change>(built[0]);
  // Counters that it is given as it enters are ones that it enters with (122.6).
  if (this.entering && to.is === 'self' && only?.change === 'enters-with' && !more)
    return this.step({ do: 'counters', on: to, counter: only.counter, count: only.count });
  const step = apply.call(this, to, ...built);
  if (to.is === 'all') checkOwnMeasure(this, step);
  this.aspects.push(...this.aspects.splice(said).map(([own = step, aspect]) => [own, aspect] as const));
  return step;
});

export function changedActor(this: AbilityScope, changes: readonly Change[], duration: Duration | null): Step {
  // In "players can't cast spells that cost more than the lands they control", the model would count everyone's lands.
  if (this.actor.is === 'players' && changes.some((change) => change.change === 'cant-cast' && hasSelector(change.spells, 'players')))
    this.unclear('pronoun');
  return apply.call(this, this.actor, changes, duration);
}

/** "Gains your choice of flying or haste", "gets +1/-1 or -1/+1". */
export function changedEitherWay(
  this: AbilityScope,
  options: readonly (readonly [string, Change | Change[]])[],
  duration: Duration | null,
): Step {
  const to = this.subject ?? this.unclear('pronoun');
  const built = options.map(([label, change]) => ({ label: label.trim(), steps: [apply.call(this, to, [change], duration)] }));
  return this.step({ do: 'either', player: this.actor, options: built });
}

/** A rule worded with "your", which fits only the card itself. */
export function ownRule(this: AbilityScope, name: Rule): Change {
  return this.subject?.is === 'self' ? rule(name) : this.unclear('whose');
}

export function protectedFromChoice(this: AbilityScope, other: readonly [string, Test] | null, duration: Duration | null): Step {
  const qualities = [...(other ? [other] : []), ...[...COLORS].map(([word, color]) => [word, { test: 'color', color }] as const)];
  return changedEitherWay.call(
    this,
    qualities.map((quality) => [quality[0], gain(shielded.call(this, 'protection', [quality]))]),
    duration,
  );
}

export function multiplyPower(this: AbilityScope, factor: number, what: Selector, duration: Duration | null, both: unknown): Step {
  const own = (stat: Stat): Amount => times(factor - 1, { amount: 'stat', stat, of: { is: 'candidate' } });
  return apply.call(this, what, [boost([own('power'), both ? own('toughness') : 0], null)], duration);
}

/** Leave to play or cast something. The model has it only for you. */
export function permitted(this: AbilityScope, what: Selector, change: Change, duration: Duration | null): Step {
  if (this.actor.is !== 'you' || what.is === 'choice') this.unclear('combination');
  // Spells that may be cast as though they had flash are still cards when it matters.
  const cards: Selector =
    what.is === 'all' && change.change === 'as-though-flash' ? { is: 'all', filter: { tests: what.filter.tests } } : what;
  return apply.call(this, cards, [change], duration);
}

/** "You may play lands and cast Elf spells from the top of your library". Null stands for lands. */
export function fromTop(this: AbilityScope, kinds: readonly (Description | null)[]): Step[] {
  const top: Test = { test: 'among', who: { is: 'top', player: this.actor, count: 1 } };
  return kinds.map((spells) => {
    const filter: Filter = { zones: ['deck'], tests: [top, ...(spells?.filter.tests ?? [{ test: 'type', type: 'land' } as const])] };
    return permitted.call(this, { is: 'all', filter }, playable(spells ? 'cast ' : 'play ', null), null);
  });
}

export function detain(this: AbilityScope, named: Selector): Step[] {
  const fixed = named.is === 'all' ? choose.call(this, named) : undefined;
  const changes = [rule('cant-attack'), blocking.call(this, 'cant-block', null), rule('cant-activate')];
  return [...(fixed ? [fixed] : []), apply.call(this, fixed ? this.noted(fixed) : named, changes, until('your-next-turn'))];
}

/** "Becomes the basic land type of your choice". */
export function landTypeByChoice(this: AbilityScope, adds: unknown, duration: Duration | null): Step {
  const change = (subtype: string): Change => ({
    change: 'types',
    types: [],
    subtypes: [subtype],
    ...(adds ? {} : { replace: ['land-types'] }),
  });
  return changedEitherWay.call(
    this,
    BASIC_LAND_TYPES.map((subtype) => [subtype, change(subtype)]),
    duration,
  );
}

/** A player can't activate the abilities of such permanents: those that they control. */
export function silenced(this: AbilityScope, { filter }: Description, duration: Duration | null): Step {
  const tests: Test[] = [...filter.tests, { test: 'controller', player: this.actor }];
  return filter.zones?.join() === 'field'
    ? apply.call(this, { is: 'all', filter: { ...filter, tests } }, [rule('cant-activate')], duration)
    : this.unclear('wrong-place');
}

export const cantAttack = (against: Selector | null): Change => (against ? { change: 'cant-attack', against } : rule('cant-attack'));

export function youAndYours(planeswalkers: unknown): Selector {
  const yours: Selector = { is: 'all', filter: { zones: ['field'], tests: [ofType('planeswalker'), controlledBy(YOU)] } };
  return planeswalkers ? { is: 'union', of: [YOU, yours] } : YOU;
}

export function mustBlock(this: AbilityScope, whom: Selector): Change {
  return whom.is === 'choice' || whom.is === 'all' ? this.unclear('number') : { change: 'must-block', whom };
}

export function mustAttack(this: AbilityScope, whom: Selector): Change {
  return whom.is === 'opponent' ? this.unclear('number') : { change: 'must-attack', whom };
}

export function chosenType(this: AbilityScope, adds: unknown): Change {
  const land = this.subject && this.mentions.about(this.subject)?.nouns.includes('land');
  return { change: 'types', types: [], subtypes: [], chosen: true, ...(adds ? {} : { replace: [land ? 'land-types' : 'creature-types'] }) };
}

export const everyLandType = (): Change => ({ change: 'types', types: [], subtypes: BASIC_LAND_TYPES });

/** Whether an ability does something for a spell that is given it once it is on the stack. */
export function suitsSpell(ability: Ability): boolean {
  if (ability.kind === 'keyword')
    return ['convoke', 'delve', 'improvise', 'split second', 'lifelink', 'deathtouch', 'wither', 'infect'].includes(ability.keyword);
  if (ability.kind === 'static') return !ability.zone && ability.changes.every(({ change }) => change === 'cost');
  return ability.kind === 'triggered' && !ability.zone && ability.trigger.events.every(({ on }) => on === 'cast');
}

/** "That creature enters with a counter on it", of a spell that has been cast. */
const entersLater = (to: Selector, changes: readonly Change[]): boolean =>
  to.is === 'event' && changes.every(({ change }) => change === 'enters-with');

/** Whether a change makes sense for something in that zone, which is not the battlefield. */
function suitsZone(change: Change, zone: Zone, to: Selector): boolean {
  if (change.change === 'lose' || change.change === 'colors' || OFF_FIELD.includes(change.change)) return true;
  if (change.change !== 'gain') return zone === 'stack' && entersLater(to, [change]);
  if (zone === 'stack') return to.is === 'self' || change.abilities.every(suitsSpell);
  return change.abilities.every(
    (ability) => (ability.kind === 'activated' ? ability.zone : ability.kind === 'alternative-cost' && ability.from) === zone,
  );
}

/** A change, with what its verb says of time. */
export function worded<T>(this: AbilityScope, aspect: Aspect | undefined, change: T): T {
  if (aspect) this.aspects.push([undefined, aspect]);
  return change;
}

export function sizedLike(this: AbilityScope, what: Selector, like: Selector, duration: Duration | null): Step {
  return apply.call(this, what, [base(statOf.call(this, like, 'power'), statOf.call(this, like, 'toughness'))], duration);
}

export function coloredByChoice(this: AbilityScope, duration: Duration | null, several: unknown): Step {
  const single = [...COLORS].map((entry) => [entry]);
  const sets = several ? single.reduce<typeof single>((all, one) => [...all, one, ...all.map((set) => [...set, ...one])], []) : single;
  const options = sets
    .toSorted((one, other) => one.length - other.length)
    .map(
      (set) =>
        [
          set.map(([word]) => word).join(' and '),
          colored(
            set.map(([, color]) => color),
            null,
          ),
        ] as const,
    );
  return changedEitherWay.call(this, options, duration);
}

/** "Enters with two +1/+1 counters on it and with flying". */
export function entersHaving(this: AbilityScope, abilities: readonly Ability[]): Change {
  if (this.subject?.is !== 'self') this.unclear('combination');
  return { change: 'as-enters', steps: [{ do: 'apply', at: this.at, to: SELF, changes: [gain(abilities)], duration: until('forever') }] };
}

export const withSupertype = (supertype: Supertype): Change => ({ change: 'types', types: [], subtypes: [], supertypes: [supertype] });

/** "…and loses all other card types and abilities", after what it has become. */
export function losingOthers(this: AbilityScope, [types, ...rest]: readonly Change[], lost: readonly string[]): Change[] {
  if (types?.change !== 'types' || types.types.length === 0) return this.unclear('combination');
  const replace = [
    ...new Set([...(types.replace ?? []), 'types' as const, ...(lost.includes('creature types ') ? ['creature-types' as const] : [])]),
  ];
  return [...(lost.includes('abilities ') ? lose(null) : []), { ...types, replace }, ...rest];
}

import { equal } from '../../../../core/tree';
import {
  type Amount,
  type Cards,
  type Cause,
  type Change,
  type Duration,
  type Filter,
  holdsPick,
  type PlayerRule,
  type Ref,
  type Side,
  type Standing,
  type Step,
  type SummonMethod,
  type Trait,
} from '../../../model';
import { arithmetic, type StatName, times } from './amounts';
import { every, filterOf, fromField, narrowed, refersTo } from './cards';
import type { RiderScope } from './clauses';
import { deadline } from './durations';
import { all, among, anyOf, EVERYWHERE, inArea, isMonsterKind, kind, not, onField, ownedBy, same } from './filters';
import { field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { follows } from './stats';
import { anyones } from './zones';
import { isException } from './descriptions';

/** "The turn you activate this effect", with the effects that it speaks of. */
export interface Oath {
  readonly oath: RiderScope;
}

export type Span = Duration | Oath;

export const isOath = (span: Maybe<Span>): span is Oath => typeof span === 'object' && span !== null && 'oath' in span;

/** Standing effects as a clause states them. Whether they are continuous or linger depends on where the clause stands. */
export interface Statement {
  readonly standings: readonly Standing[];
  readonly until?: Span;
}

/** What is said of a subject: "gains 500 ATK until the end of this turn". */
export interface Said {
  readonly changes: readonly Change[];
  readonly until?: Span;
}

export function said(changes: readonly (Change | readonly Change[])[], until?: Maybe<Span>): Said {
  return { changes: changes.flat(), ...field('until', until) };
}

/** "gains 500 ATK and cannot attack this turn": a duration after the last goes for all, and one in the middle is unclear. */
export function about(subject: Cards, list: readonly Said[]): Statement {
  const cards = fromField(subject);
  const early = list.slice(0, -1).some(({ until }) => until !== undefined && !equal(until, list.at(-1)?.until));
  const standings = list.flatMap(({ changes }) => changes.map((change): Standing => ({ cards, change })));
  const statement = { standings: early ? standings.map(unclear) : standings, ...field('until', list.at(-1)?.until) };
  return list.some(isApart) ? setApart(statement) : statement;
}

/** Words at the end narrow the subject. An exception after "cannot target monsters for attacks" is one to those monsters. */
export function aboutOnly(subject: Cards, list: readonly Said[], only: Maybe<Filter>): Statement {
  const last = list.at(-1);
  const change = last?.changes.at(-1);
  if (!only) return about(subject, list);
  if (last && change?.it === 'cannot-attack' && only.some(isException))
    return about(subject, list.with(-1, { ...last, changes: last.changes.with(-1, cannotAttack(all(change.targets, only))) }));
  return about(refersTo(subject, 'self') ? unclear(subject) : narrowed(subject, only), list);
}

export const setApart = <T extends object>(said: T): T => hinted(said, { apart: true });
export const isApart = (said: object): boolean => hintOf(said)?.apart === true;

export function states(subject: Cards, changes: Change | readonly Change[], until?: Maybe<Span>): Statement {
  return about(subject, [said([changes], until)]);
}

export function ruling(player: Side | 'both', rules: readonly (PlayerRule | readonly PlayerRule[])[], until: Maybe<Span>): Statement {
  return { standings: rules.flat().map((rule) => ({ player, rule })), ...field('until', until) };
}

export function plainChange(it: 'negated' | 'unnegatable' | 'swaps-stats' | 'must-attack' | 'reflects-damage' | 'extra-attack'): Change {
  return { it };
}

export function renamed(name: string): Change {
  return { it: 'named', name };
}

/** "becomes DARK", "is treated as a Tuner". */
export function treatedAs(filter: Filter, also?: unknown): Change[] {
  const change = (trait: Trait): Change => {
    if (trait.is === 'attribute') return { it: 'attribute', attribute: trait.attribute, ...flag('also', also) };
    if (trait.is === 'race') return { it: 'race', race: trait.race, ...flag('also', also) };
    if (trait.is === 'archetype') return { it: 'archetype', name: trait.name };
    if (trait.is === 'named' && !also) return renamed(trait.name);
    if (trait.is === 'stat' && trait.stat === 'level' && trait.compare === '=' && !also)
      return { it: 'stat', stat: 'level', how: 'set', amount: trait.to };
    return trait.is === 'kind' && trait.kind === 'tuner' ? { it: 'kind', kind: 'tuner' } : unclear({ it: 'negated' });
  };
  const listed = also ? filter.flatMap((trait) => (trait.is === 'any' && trait.of.length > 0 ? trait.of.flat() : trait)) : filter;
  const traits = listed.filter((trait) => !isMonsterKind(trait));
  return traits.length > 0 ? traits.map(change) : [unclear({ it: 'negated' })];
}

export function indestructible(causes: readonly Cause[], times?: Maybe<number>): Change[] {
  const changes = causes.map((cause): Change => ({
    it: 'indestructible',
    cause,
    ...field('times', times),
    ...flag('unlessTargeted', hintOf(cause)?.untargeted),
  }));
  return times && causes.length > 1 ? changes.map(unclear) : changes;
}

export function immune(it: 'untargetable' | 'unaffected', cause: Cause, activated?: unknown): Change {
  return { it, cause, ...flag('activated', activated) };
}

export function cannot(act: Extract<Change, { it: 'cannot' }>['act'], bindsPlayer?: unknown): Change {
  return { it: 'cannot', act, ...flag('bindsPlayer', bindsPlayer) };
}

export function can(act: Extract<Change, { it: 'can' }>['act']): Change {
  return { it: 'can', act };
}

export function cannotAttack(targets: Filter): Change {
  return { it: 'cannot-attack', targets };
}

/** An exception that names a kind of Summon goes for that kind alone. */
export function notMaterial(
  methods: readonly SummonMethod[],
  except: Maybe<{ method: Maybe<readonly SummonMethod[]>; monsters: Filter }>,
): Change[] {
  const spared = except ? methods.filter((method) => except.method?.includes(method) ?? true) : [];
  const whole = methods.filter((method) => !spared.includes(method));
  const changes: Change[] = [
    ...(spared.length > 0 ? [{ it: 'not-material', methods: spared, except: except?.monsters } as const] : []),
    ...(whole.length > 0 ? [{ it: 'not-material', methods: whole } as const] : []),
  ];
  return except && spared.length === 0 ? changes.map(unclear) : changes;
}

export function notTributable(exceptForSummon: unknown): Change {
  return { it: 'not-tributable', ...flag('exceptForSummon', exceptForSummon) };
}

export function attacksUpTo(times: Amount, onMonsters: unknown): Change {
  return { it: 'attacks', times, ...flag('onMonsters', onMonsters) };
}

export function battleDamage(to: Side | 'both', times: 0 | 0.5 | 2): Change {
  return { it: 'battle-damage', to, times };
}

export function doubleTribute(monsters: Filter): Change {
  return { it: 'double-tribute', for: monsters };
}

type Redirected = Extract<Change, { it: 'redirected' }>;

export function redirected(when: Redirected['when'], to: Redirected['to'], optional?: unknown): Change {
  return { it: 'redirected', when, to, ...flag('optional', optional) };
}

export function saved(cause: Maybe<Cause>, steps: readonly Step[]): Change {
  const instead = steps.map(({ optional, ...step }, index) => (index === 0 ? step : { ...step, ...flag('optional', optional) }));
  return { it: 'saved', cause: cause ?? {}, instead, ...flag('optional', steps[0]?.optional) };
}

/** One cause where that is exact, since "the first time each turn" counts across the two. */
export function battleAnd(effect: Cause): Cause[] {
  return effect.side || effect.source ? [{ by: ['battle'] }, effect] : [{ by: ['battle', 'effect'] }];
}

export const BATTLERS: Cards = { pick: 'all', filter: anyOf([among({ ref: 'attacker' }), among({ ref: 'defender' })]) };

export function untargetable(player: Side | 'both', subject: Cards, cause: Cause, until: Maybe<Span>): Statement {
  return states(subject, immune('untargetable', { ...cause, ...field('side', player !== 'both' && player) }), until);
}

/** "Any monster sent to your opponent's GY": a card goes to its owner's. */
export function bound(filter: Filter, from: Maybe<Filter>, owner: Maybe<Side>): Cards {
  const anywhere = inArea(['hand', 'deck', 'extra', 'field', ...(filter.length === 0 ? (['attached'] as const) : [])]);
  return { pick: 'all', filter: all(anyones(from ?? anywhere), filter, owner && ownedBy(owner)) };
}

export const BECOMES_DECLARED: Change = hinted({ it: 'declared', of: -1 }, { latest: ['declare'] });

export function attacksAgain(onMonsters: unknown, second: unknown): Change {
  return { it: 'attacks-again', ...flag('onMonsters', onMonsters), ...flag('second', second) };
}

export function exactly(changes: readonly Change[], exact: unknown): Change[] {
  return changes.map((change) => (exact && change.it === 'stat' ? { ...change, exact: true } : change));
}

/** "Its effects are negated, as well as the activated effects and effects on the field of monsters with the same original name". */
export function negatedByName(card: Ref, others: Filter, until: Maybe<Span>): Statement {
  const namesakes = all(others, same(['name'], card, true));
  const cards: Cards = hinted({ pick: 'all', filter: anyOf([among(card), all(inArea(['field']), namesakes)]) }, { newcomers: true });
  const rule: PlayerRule = { they: 'resolve-negated', card: namesakes };
  return {
    standings: [
      { cards, change: { it: 'negated' } },
      { player: 'both', rule },
    ],
    ...field('until', until),
  };
}

/** "All Trap effects on the field are negated" goes for the cards that come later too. */
export function negatedOnField(filter: Filter, until: Maybe<Span>): Statement {
  return states(hinted({ pick: 'all', filter: onField(filter) }, { newcomers: true }), { it: 'negated' }, until);
}

export function copies(quality: 'name' | 'attribute' | 'race', of: Cards, original?: unknown): Change {
  return { it: 'copies', quality, of, ...flag('original', original) };
}

export function copiesEffects(of: Ref, replacing?: unknown): Change {
  return { it: 'copies-effects', of, ...flag('replacing', replacing) };
}

/** The bullets that follow are filled in once they have been read. */
export const GAINS_LISTED: Change = { it: 'gains', abilities: [] };

export function lured(targets: Filter): Change[] {
  return [{ it: 'must-attack' }, { it: 'lured', targets }];
}

export function attackCost(costs: readonly Step[]): Change {
  return { it: 'attack-cost', costs };
}

export function monstersOf(side: Side | 'both'): Cards {
  return { pick: 'all', filter: all(inArea(['field'], side === 'both' ? null : side), kind('monster')) };
}

export function attacksAll(targets: Filter, twice: boolean): Change {
  return { it: 'attacks-each', targets, ...flag('twice', twice) };
}

/** "You can only use Dragons as Link Material". */
export function onlyMaterials(filter: Filter, methods: readonly SummonMethod[], until: Maybe<Span>): Statement {
  return states(every(all(inArea(EVERYWHERE, 'you'), not(filter))), { it: 'not-material', methods }, until);
}

/** Properties that follow one card's: "its Type and Level become the same as that monster's". */
export function resembling(list: readonly ('name' | 'attribute' | 'race' | StatName)[], of: Cards): Change[] {
  return list.flatMap((each) => (typeof each === 'string' ? [copies(each, of)] : follows(each, 'set', each, of)));
}

/** "For each monster destroyed, it gains 500 ATK", or "1 additional attack". */
export function forEach(factor: Amount, statements: readonly Statement[]): Statement {
  const multiplied = (change: Change): Change => {
    if (change.it === 'stat' && change.how === 'add') return { ...change, amount: times(change.amount, factor) };
    const isOneMore = change.it === 'attacks' && equal(change.times, arithmetic('sum', 1, 1));
    return isOneMore ? { ...change, times: arithmetic('sum', 1, factor) } : unclear(change);
  };
  const until = statements.at(-1)?.until;
  const isPlain =
    statements.length === 1 || statements.every((each) => each.until === undefined && !holdsPick('standing', each.standings, 'choose'));
  const standings = statements.flatMap((each) => each.standings);
  return {
    standings: standings.map((each) => ('change' in each && isPlain ? { ...each, change: multiplied(each.change) } : unclear(each))),
    ...field('until', until),
  };
}

/** "Switch its original ATK and DEF". */
export function swapOriginals(): Change[] {
  const from = (stat: 'atk' | 'def'): Amount => ({ n: 'stat', stat, of: { ref: 'affected' }, original: true });
  return [
    hinted({ it: 'stat', stat: 'atk', how: 'set', amount: from('def'), original: true }, { fleeting: true }),
    { it: 'stat', stat: 'def', how: 'set', amount: from('atk'), original: true },
  ];
}

export const unbanishable = (cause: Cause): Change => ({ it: 'cannot', act: 'be-banished', cause });

export const keptIn = (position: 'attack' | 'defense'): Change => ({ it: 'kept-in', position });

/** The description fits no face-down monster. */
export const areFaceUp = (cards: Cards): boolean =>
  'pick' in cards &&
  cards.pick === 'all' &&
  cards.filter.some(({ is }) => ['face-up', 'stat', 'race', 'attribute', 'archetype'].includes(is));

export function onlyAttacker(card: Cards, until: Maybe<Span>): Statement {
  return states(narrowed(monstersOf('you'), not(filterOf(card))), hinted(cannot('attack', true), { fleeting: true }), until);
}

/** "The first time it would be destroyed", each turn or this turn. Where it says neither, the words before it must. */
export function survivesOnce(subject: Cards, causes: readonly Cause[] = [{}], turns: Maybe<'each ' | 'this '>): Statement {
  const changes = indestructible(causes, 1).map((change) => (turns ? change : hinted(change, { fleeting: true })));
  return states(subject, changes, turns === 'this ' ? deadline('end') : null);
}

interface Victims {
  readonly victims: Filter;
  readonly victor: Cards;
}

/** "A monster you control" is any of them. */
const anyVictor = ({ victor }: Victims): Cards => ('min' in victor && victor.max === 1 ? every(victor.filter) : victor);

export function negatesVictims(of: Victims): Statement {
  return states(anyVictor(of), { it: 'negates-victims', ...field('victims', !of.victims.every(isMonsterKind) && of.victims) });
}

export function banishesVictims(of: Victims, silenced?: unknown): Statement {
  const change: Change = { it: 'banishes-victims' };
  const changes: Change[] = [of.victims.every(isMonsterKind) ? change : unclear(change)];
  return states(anyVictor(of), silenced ? [...changes, { it: 'negates-victims' }] : changes);
}

/** Changes that mean something only for a time, which other words must give if these do not. */
export function forAWhile(changes: readonly Change[], until: Maybe<Span>): Said {
  return said(until ? changes : changes.map((change) => hinted(change, { fleeting: true })), until);
}

export const BECOMES_ANY_ATTRIBUTE: Change = hinted({ it: 'declared', of: -1 }, { picked: { do: 'declare', what: 'attribute' } });

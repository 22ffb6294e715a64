// The parts that whole abilities are put together from.
import type { Range } from '../../../../core/place';
import { equal } from '../../../../core/tree';
import {
  type Activation,
  type Area,
  type Cards,
  type Condition,
  type Deadline,
  type Effect,
  type Filter,
  type Happening,
  holdsPick,
  type Limit,
  type Material,
  type Materials,
  type Moment,
  type Negatable,
  type Side,
  type Standing,
  type Step,
  type Target,
  type Trigger,
} from '../../../model';
import { numberAmong, numberOf } from './amounts';
import { choose, count, type Count, filterOf, fromField, type Proviso } from './cards';
import { atActivation, cameThisTurn, compare, lastTurn, nextStandby } from './conditions';
import { REST_OF_TURN } from './durations';
import { all, areasOf, inArea, MONSTER, onField, related, thisTurn } from './filters';
import type { Predicate } from './happenings';
import { type Basis, doubted, field, flag, hintOf, type Maybe, unclear } from './hint';
import type { Sequel } from './sequels';
import { isOath, type Statement } from './standings';
import { span, steps } from './steps';
import { target } from './pronouns';

export interface Period {
  /** None: the whole turn. */
  readonly moments: readonly Moment[];
  readonly side?: Side;
}

export function period(moments: readonly Moment[], side?: Maybe<Side>): Period {
  return { moments, ...field('side', side) };
}

export function isUpkeep({ moments }: Period): boolean {
  return moments.length === 1 && (moments[0] === 'standby' || moments[0] === 'end');
}

/** Something that "If" or "When" introduces. "This card attacks" can be read both ways, and the rest of the head decides. */
export interface Occasion {
  readonly happening?: Happening;
  readonly condition?: Condition;
}

export function occasion(happening: Maybe<Happening>, condition: Maybe<Condition>): Occasion {
  return { ...field('happening', happening), ...field('condition', condition) };
}

/** One comma-separated piece of what stands before the colon. */
export interface HeadItem extends Occasion {
  readonly at: Range;
  readonly word?: Trigger['word'];
  readonly periods?: readonly Period[];
  readonly limit?: Pick<Limit, 'times' | 'per'>;
  readonly damageStep?: 'allowed' | 'barred';
  /** `card-activated`: "When this card is activated". `this-turn` and `next-turn` tie it to the effect before. */
  readonly mark?: 'quick' | 'flip' | 'card-activated' | 'this-turn' | 'next-turn' | 'after-procedure';
  /** "If this effect was activated": though it was negated or did nothing. */
  readonly regardless?: boolean;
  readonly whose?: Cards;
}

export function headItem(range: Range, ...parts: readonly Omit<HeadItem, 'at'>[]): HeadItem {
  return Object.assign({ at: span(range) }, ...parts) as HeadItem;
}

/** What stands before the semicolon, in the order written. */
export interface Setup {
  readonly items: readonly (Step | Target)[];
  /** "Activate 1 of these effects": `choice`. "Activate the appropriate effect": `automatic`. */
  readonly modes?: 'choice' | 'automatic';
  /** What the labels of the bullets speak of. */
  readonly basis?: Basis;
  /** On each bullet: "(but you can only use each effect once per turn)". */
  readonly eachOnce?: Range;
  /** What follows whichever bullet is chosen. */
  readonly closing?: Sequel;
  readonly limit?: Omit<Limit, 'key'>;
  readonly condition?: Condition;
}

export function setup(parts: readonly (Setup | readonly (Step | Target)[])[]): Setup {
  return parts.reduce<Setup>(
    (whole, part) =>
      'items' in part ? { ...whole, ...part, items: [...whole.items, ...part.items] } : { ...whole, items: [...whole.items, ...part] },
    { items: [] },
  );
}

export function modal(modes: Setup['modes'], eachOnce: Maybe<Range>, closing?: Maybe<Sequel>): Setup {
  return { items: [], modes, ...field('closing', closing), ...field('eachOnce', eachOnce && span(eachOnce)) };
}

export function proviso(condition: Condition): Setup {
  return { items: [], condition };
}

const HIDDEN: readonly Area[] = ['hand', 'deck', 'extra'];

export function targets(cards: Cards, range: Range): Target[] {
  const whole = fromField(cards);
  const parts = ('parts' in whole ? whole.parts : [whole]).map((part) => {
    const impossible = 'pick' in part && (!('filter' in part) || areasOf(part.filter).some((area) => HIDDEN.includes(area)));
    return impossible ? doubted(part, 'hidden-target') : part;
  });
  // Picks that may be left out, though not all of them, are made together.
  const groups: Cards[] = parts.some((part) => 'orOthers' in part) ? [{ pick: 'each', parts }] : parts;
  return groups.map((group) => ({ at: span(range), cards: group }));
}

/** A whole effect in the wording of before 2011, which has no colon or semicolon to part it. */
export interface OldEffect {
  readonly head: readonly HeadItem[];
  readonly setup: Setup;
  readonly steps: readonly Step[];
  readonly eitherPlayer?: true;
}

export function oldEffect(
  head: Maybe<readonly HeadItem[]>,
  parts: readonly Maybe<Setup | readonly (Step | Target)[]>[],
  list: Maybe<readonly Step[]>,
  eitherPlayer?: unknown,
): OldEffect {
  return { head: head ?? [], setup: setup(parts.map((part) => part ?? [])), steps: list ?? [], ...flag('eitherPlayer', eitherPlayer) };
}

/** Which effects a limit is about. `sole`: "the effect", which takes in all its bullets at once. `last`: "this effect", where a continuous one will do. */
export type RiderScope = 'this' | 'last' | 'each' | 'all' | 'sole' | 'following' | 'preceding' | 'card' | 'procedure';

/** A sentence that governs other abilities. */
export interface Rider {
  readonly scope: RiderScope;
  readonly limit?: Omit<Limit, 'key'> & { readonly name?: string; readonly shared?: true };
  readonly oaths?: readonly Standing[];
  readonly vows?: readonly Standing[];
  readonly handOaths?: readonly Standing[];
  readonly throughout?: Condition;
  readonly unanswerable?: Effect['unanswerable'];
  readonly condition?: Condition;
  readonly unnegatable?: Negatable;
  readonly unnegatableIf?: Condition;
  readonly quickIf?: Condition;
}

export interface Frequency {
  readonly times: number;
  readonly per: Limit['per'];
}

export function frequency(times: number, per: Limit['per']): Frequency {
  return { times, per };
}

export function limit(
  scope: RiderScope,
  name: Maybe<string>,
  how: Frequency,
  range: Range,
  options: { verb?: string; shared?: boolean } = {},
): Rider {
  const extras = {
    ...field('name', name),
    ...flag('refunded', options.verb !== undefined && options.verb !== 'use '),
    ...flag('shared', options.shared),
  };
  return { scope, limit: { at: span(range), scope: name ? 'name' : 'copy', ...how, ...extras } };
}

export function oath(statements: readonly Statement[]): Rider {
  const oaths = statements.flatMap(({ standings }) => standings);
  const sworn = statements.map(({ until }) => until).find(isOath);
  const isPlain = sworn && !holdsPick('standing', oaths, 'choose') && statements.every(({ until }) => until === undefined || isOath(until));
  return { scope: sworn?.oath ?? 'this', oaths: isPlain ? oaths : oaths.map(unclear) };
}

/** "If you activate this effect, you cannot …". One that is "for the rest of this turn" does not look back. */
export function sworn(statement: Statement, scope: RiderScope): Rider {
  const isForTurn =
    statement.until === undefined ||
    statement.until === REST_OF_TURN ||
    (equal(statement.until, { moment: 'end' }) && !hintOf(statement.until as object)?.starts);
  const { oaths } = oath([{ ...statement, until: isForTurn ? { oath: scope } : 'indefinite' }]);
  return statement.until === REST_OF_TURN ? { scope, vows: oaths } : { scope, oaths };
}

export function throughout(condition: Condition): Rider {
  return { scope: 'this', throughout: condition };
}

export function unanswerable(player: Side | 'both', list: readonly Activation[], scope: RiderScope): Rider {
  const [first] = list;
  const rider: Rider = { scope, unanswerable: { player, ...(first ?? { card: [] }) } };
  return list.length === 1 ? rider : unclear(rider);
}

export function requires(condition: Condition): Rider {
  return { scope: 'this', condition };
}

export function quickIf(condition: Condition): Rider {
  return { scope: 'this', quickIf: condition };
}

export function unnegatable(scope: RiderScope, what: Negatable): Rider {
  return { scope, unnegatable: what };
}

export function material(howMany: Maybe<Count>, filter: Filter, proviso: Maybe<Proviso>): Material {
  const { min, max } = howMany ?? { min: 1, max: 1 };
  const { filter: traits, alike } = choose({ min, max }, filter, [proviso]) as Extract<Cards, { pick: 'choose' }>;
  const term: Material = { filter: traits, min: Number(min), ...field('max', max && Number(max)), ...field('alike', alike) };
  return proviso?.total || typeof min !== 'number' ? unclear(term) : term;
}

export function materials(terms: readonly Material[], including: Maybe<readonly Filter[]>): Materials {
  return {
    terms,
    ...field(
      'including',
      including?.map((filter) => (filter.length > 0 ? filter : [MONSTER])),
    ),
  };
}

/** Older cards say "either player's" for a Quick Effect, except of the phases in which triggers go off. */
export function inEitherPlayers(moments: readonly Moment[]): Omit<HeadItem, 'at'> {
  return {
    periods: [period(moments)],
    ...field('mark', !moments.some((moment) => ['draw', 'standby', 'end'].includes(moment)) && ('quick' as const)),
  };
}

export function costOptions(options: readonly (readonly Step[])[], range: Range): readonly Step[] {
  return options.length === 1 && options[0] ? options[0] : steps({ do: 'either', options }, range);
}

export function negating(happening: Happening, range: Range): { head: HeadItem[]; steps: Step[] } {
  const what = (happening.on === 'any' ? happening.of : [happening]).every(({ on }) => on === 'activated')
    ? 'activation'
    : happening.on === 'would-summon'
      ? 'summon'
      : 'answered';
  return { head: [headItem(range, { word: 'when', happening })], steps: steps({ do: 'negate', what }, range) };
}

/** "Detach 1 material from this card once per battle". */
export function limited(items: Setup['items'], how: Maybe<Frequency>, range: Range): Setup {
  return { items, ...field('limit', how && { ...how, at: span(range), scope: 'copy' as const }) };
}

/** Such cards are picked as an effect resolves, whatever the verb. */
export function isUnseen(cards: Cards): boolean {
  return 'min' in cards && areasOf(cards.filter).some((area) => HIDDEN.includes(area));
}

/** Whom "their" means, after a step that is done to one player. */
export function playerIn([step]: readonly Step[]): Side | undefined {
  const who = step && 'who' in step.action ? step.action.who : undefined;
  if (who === 'opponent') return who;
  return typeof who === 'object' && 'controllerOf' in who && who.controllerOf.ref === 'self' ? 'you' : undefined;
}

/** Only an activated effect can target, so such words leave continuous ones alone. */
export const isPicky = (happening: Happening): boolean => (happening.on === 'any' ? happening.of.every(isPicky) : 'targeting' in happening);

/** "If a monster attacks, destroy it at the end of that turn's Battle Phase": one trigger for all that did. */
export function afterAttacking(subject: Filter, range: Range): OldEffect {
  const attackers = onField(all(subject, thisTurn('attacked')));
  const when = headItem(range, { periods: [period(['battle-end'])], condition: compare(numberOf(attackers), '>=', 1) });
  return oldEffect([when], [], steps({ do: 'destroy', cards: { pick: 'all', filter: attackers } }, range));
}

/** "If you control X, this card's activation cannot be negated". */
export function riderIf(condition: Condition, rider: Rider): Rider {
  if (rider.unanswerable) return { ...rider, unanswerable: { ...rider.unanswerable, if: condition } };
  return rider.unnegatable ? { ...rider, unnegatableIf: atActivation(condition) } : unclear(rider);
}

/** "The last material is detached from this card". */
export function lastDetached(card: Cards): Occasion {
  const material = all(inArea(['attached']), related('attached-to', filterOf(card)));
  return occasion({ on: 'moved', how: 'detached', card: material }, compare(numberOf(material), '=', 0));
}

export const appliesWhile = (condition: Condition): Rider => ({ scope: 'last', throughout: condition });

/** "Target an equal number of A and B". */
export function targetsInPairs(first: Filter, second: Filter, range: Range): Target[] {
  const asMany = numberAmong(target({ group: 0 }));
  return [choose(count(1, numberOf(second)), first), choose(count(asMany, asMany), second)].flatMap((cards) => targets(cards, range));
}

/** When a card that left in that way activates to come back. Undefined for a time that the model cannot name. */
export function comeback({ moment, whose, next, coming, nth }: Deadline, card: Cards, how: Predicate): Omit<HeadItem, 'at'> | undefined {
  if (coming ?? nth) return undefined;
  if (moment === 'end' && !whose && !next) return { periods: [period([moment])], condition: cameThisTurn(card, how) };
  if (moment !== 'standby') return undefined;
  if (whose === 'you' && !next) return { periods: [period([moment], whose)], condition: nextStandby(card, how, whose) };
  return !whose && next ? { periods: [period([moment])], condition: lastTurn(how, card) } : undefined;
}

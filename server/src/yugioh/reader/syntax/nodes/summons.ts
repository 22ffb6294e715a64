import type { Range } from '../../../../core/place';
import { equal } from '../../../../core/tree';
import {
  type Action,
  type Amount,
  type Attribute,
  type Cards,
  type Change,
  type Filter,
  isSelf,
  type MoreMaterials,
  type Position,
  type Printed,
  type Ref,
  type Side,
  type Step,
  type SummonMethod,
  type Trait,
  type Who,
} from '../../../model';
import { either, fillsZones, move, TO_YOUR_HAND } from './actions';
import { type StatName, statName, statOf } from './amounts';
import { from, narrowed, oneOf, SELF } from './cards';
import { lingering } from './durations';
import { all, among, hasPlace, inArea, kind, MONSTER, placed, related, same, sideOf, UNCLEAR, withSide } from './filters';
import { field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { PREVIOUS } from './pronouns';
import { GAINS_LISTED, type Span, states } from './standings';
import { steps } from './steps';
import { backRowApart } from './zones';

/** Anything said after "Special Summon X". */
export interface SummonNote {
  readonly position?: Position;
  readonly side?: Side;
  readonly ignoringConditions?: true;
  readonly into?: Filter;
  readonly owners?: true;
  readonly filter?: Filter;
  readonly onto?: Ref;
  readonly asMonster?: Omit<Printed, 'name'>;
  /** "with the following effect". */
  readonly gains?: true;
  /** "as a Tuner", "with its effects negated". */
  readonly changes?: readonly Change[];
  readonly until?: Maybe<Span>;
  /** For a Token or a Trap Monster. */
  readonly like?: Filter;
  readonly stats?: Extract<Action, { do: 'token' }>['stats'];
}

export function summonNote<K extends keyof SummonNote>(name: K, value: SummonNote[K]): SummonNote {
  return { [name]: value };
}

function merged(notes: readonly SummonNote[]): SummonNote {
  return notes.reduce((whole, note) => ({ ...whole, ...note, filter: all(whole.filter, note.filter) }), {});
}

/** Whether the text gives a new monster a Level, a Type and an Attribute. */
function isDescribed(monster: Omit<Printed, 'name'>, { stats, like = [] }: SummonNote): boolean {
  const has = (quality: 'race' | 'attribute'): boolean =>
    monster[quality] !== undefined || like.some((trait) => trait.is !== 'same' || trait.quality === quality);
  return (monster.level ?? stats?.level) !== undefined && has('race') && has('attribute');
}

/** "With the same Type, Level and ATK as that monster". */
export function likened(list: readonly ('race' | 'attribute' | StatName)[], of: Cards, original: unknown): SummonNote {
  const like = list.flatMap((each) => (typeof each === 'string' ? same([each], of, original) : []));
  const stats = list.flatMap((each) => (typeof each === 'string' ? [] : each.stats));
  const note = {
    ...field('like', like.length > 0 && like),
    stats: Object.fromEntries(stats.map((stat) => [stat, statOf(statName(original, [stat]), of)])),
  };
  return stats.every((stat) => stat === 'atk' || stat === 'def' || stat === 'level') ? note : { like: [UNCLEAR] };
}

export function specialSummon(cards: Cards, notes: readonly SummonNote[], origin?: Maybe<Filter>): Action {
  const { filter, gains: _, changes: _changes, until: _until, ...rest } = merged(notes);
  const action: Action = { do: 'special-summon', cards: from(narrowed(cards, filter), origin), ...rest };
  const isWhole = rest.asMonster ? isDescribed(rest.asMonster, rest) : !rest.stats && !rest.like;
  // In "from each GY to their field", each may go to its owner's.
  const isShared =
    rest.side === 'opponent' &&
    'parts' in cards &&
    new Set(cards.parts.map((part) => 'filter' in part && sideOf(part.filter))).has('opponent');
  return fillsZones(cards) || !isWhole || isShared ? unclear(action) : action;
}

/** The bracket after a Token's name: "(Plant/DARK/Level 2/ATK 800/DEF 800)". */
export function tokenStats(traits: readonly Filter[]): Omit<Printed, 'name'> {
  const part = (trait: Trait): Partial<Printed> | undefined => {
    if (trait.is === 'race') return { race: trait.race };
    if (trait.is === 'attribute') return { attribute: trait.attribute satisfies Attribute };
    return trait.is === 'stat' && trait.compare === '=' && typeof trait.to === 'number' ? { [trait.stat]: trait.to } : undefined;
  };
  const kinds = all(traits).flatMap((trait) => (trait.is === 'kind' && trait.kind !== 'monster' ? [trait.kind] : []));
  const parts = all(traits)
    .filter((trait) => trait.is !== 'kind')
    .map(part);
  const stats = parts.reduce<Omit<Printed, 'name'>>((whole, each) => ({ ...whole, ...each }), {
    kinds: ['monster', 'token', 'normal', ...kinds],
  });
  return parts.includes(undefined) ? unclear(stats) : stats;
}

const TOKEN_ENDING = / Token(?:s|\(s\))?$/;
export const isTokenName = (name: string): boolean => TOKEN_ENDING.test(name);

export function token(
  said: Maybe<{ min?: Amount; max?: Amount; most?: boolean; ends?: true }>,
  name: string,
  stats: Omit<Printed, 'name'>,
  notes: readonly SummonNote[],
  by?: Maybe<Who>,
): Action {
  const { position, side, filter: tail = [], stats: worked, like, ...rest } = merged(notes);
  const late = said ? undefined : tail.find((trait) => hintOf(trait)?.deferred?.max !== undefined);
  const howMany = said ?? (late && hintOf(late)?.deferred) ?? {};
  const filter = tail.filter((trait) => trait !== late);
  const action: Action = {
    do: 'token',
    token: { name: name.replace(TOKEN_ENDING, ' Token'), ...stats },
    count: howMany.max ?? ZONES,
    ...flag(howMany.most ? 'most' : 'upTo', !equal(howMany.max, howMany.min)),
    ...field('position', position),
    ...field('side', side),
    ...field('by', by),
    ...field('stats', worked),
    ...field('like', like),
  };
  const isBare = !stats.race && !stats.attribute && !stats.level && !worked && !like;
  const isWhole = isBare || isDescribed(stats, { stats: worked, like });
  if ((howMany.max === undefined && howMany.min !== 1) || howMany.ends || !isWhole || filter.length > 0 || Object.keys(rest).length > 0)
    return unclear(action);
  return isBare ? hinted(action, { describedBefore: true }) : action;
}

/** What a Summon is made with. */
export interface Using {
  readonly filter: Filter;
  readonly must?: Filter;
  readonly count?: Maybe<{ min: number; max?: number }>;
  readonly disposal?: 'send' | 'banish' | 'shuffle' | 'bottom';
}

export function using(filter: Filter, must: Maybe<Filter>, disposal?: Maybe<Using['disposal']>): Using {
  return { filter, ...field('must', must), ...field('disposal', disposal) };
}

const YOUR_FIELD = inArea(['field'], 'you');
const YOUR_EXTRA_DECK = inArea(['extra'], 'you');

export function fusionSummon(monster: Cards, { filter, must, disposal, count: howMany }: Using, position?: Maybe<Position>): Action {
  const chosen = all(placed(oneOf(monster), YOUR_EXTRA_DECK), kind('fusion'));
  return {
    do: 'fusion-summon',
    monster: chosen,
    using: backRowApart(placed(filter)),
    ...field('must', must),
    ...field('count', howMany),
    disposal: disposal ?? 'send',
    ...field('position', position),
  };
}

export interface Levels {
  readonly exact: boolean;
  readonly levels?: number;
  readonly byAtk?: true;
}

export function levels(exact: unknown, total: Maybe<number>): Levels {
  return { exact: Boolean(exact), ...field('levels', total) };
}

export function ritualSummon(
  monster: Filter,
  tributes: Filter,
  total: Levels,
  position?: Maybe<Position>,
  must?: Maybe<Filter>,
  also?: Maybe<MoreMaterials>,
): Action {
  // In a Pendulum Zone, this card is a Ritual Monster only in print.
  const chosen = isSelf(monster) ? monster : all(placed(monster, inArea(['hand'], 'you')), kind('ritual'));
  return {
    do: 'ritual-summon',
    monster: chosen,
    using: withSide(placed(tributes), 'you'),
    ...total,
    ...field('position', position),
    ...field('must', must),
    ...field('also', also),
  };
}

export function summonAfter(
  method: 'normal' | 'synchro' | 'xyz' | 'link',
  cards: Maybe<Cards>,
  materials: Maybe<Using>,
  orSet?: unknown,
): Action {
  const home = method === 'normal' ? inArea(['hand'], 'you') : YOUR_EXTRA_DECK;
  const written = cards ? oneOf(cards) : [MONSTER];
  const orGemini = flag('orGemini', method === 'normal' && !hasPlace(written));
  const monster = all(placed(written, home), method === 'normal' ? null : kind(method));
  const pool = materials && placed(materials.filter, YOUR_FIELD);
  return {
    do: 'summon-after',
    method,
    monster,
    ...orGemini,
    ...flag('orSet', orSet),
    ...field('using', pool),
    ...field('must', materials?.must),
  };
}

export const INCLUDING_SELF = among(SELF);

export function handOrField(cards: Cards, notes: readonly SummonNote[], range: Range): Step[] {
  const toHand = move(cards, TO_YOUR_HAND, merged(notes).filter);
  return steps(either([steps(toHand, range), steps(specialSummon(cards, notes), range)]), range);
}

/** "as an Effect Monster (Rock/DARK/Level 4/ATK 1800/DEF 1000)". Whether it is still a Trap is said later. */
export function asMonster(type: Filter, stats: readonly Filter[]): SummonNote {
  const { kinds, ...rest } = tokenStats([...stats, type]);
  const monster = { ...rest, kinds: kinds.filter((each, index) => each !== 'token' && (each !== 'normal' || index > 2)) };
  return { asMonster: monster };
}

export function tributeSummon(cards: Cards): Action {
  const { orGemini: _, ...action } = summonAfter('normal', cards, null) as Extract<Action, { do: 'summon-after' }>;
  return { ...action, tributed: true };
}

export const isSpecial = (method: SummonMethod): boolean => !['normal', 'tribute', 'flip'].includes(method);

/** A Summon by an effect, with what its notes add to it. */
export function summoning(cards: Cards, notes: readonly SummonNote[], origin?: Maybe<Filter>): Action[] {
  const summon = specialSummon(cards, notes, origin);
  const { gains, changes = gains && [GAINS_LISTED], until } = merged(notes);
  return changes ? [summon, ...lingering(states(PREVIOUS, changes, until ?? 'indefinite'))] : [summon];
}

/** No field has more zones than this. */
const ZONES = 5;
export const AS_MANY_AS_FIT = { min: 1, max: ZONES, most: true };

/** The description fits no Xyz Monster. */
export const holdsNoMaterials = (filter: Filter): boolean =>
  filter.some((trait) =>
    trait.is === 'any'
      ? trait.of.length > 0 && trait.of.every(holdsNoMaterials)
      : (trait.is === 'stat' && trait.stat === 'level') ||
        (trait.is === 'not' && equal(trait.filter, related('has-material', []))) ||
        (trait.is === 'kind' && ['link', 'fusion', 'synchro'].includes(trait.kind)),
  );

/** Official cards bracket the place only in a way of Summoning that starts no chain. */
export const bracketed = (place: Filter): Filter => place.map((trait) => hinted(trait, { note: 'bracketed-place' }));

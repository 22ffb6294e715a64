import type {
  Amount,
  Area,
  Cards,
  Comparison,
  Filter,
  Happening,
  Kind,
  Quality,
  Ref,
  Side,
  Stat,
  SummonMethod,
  Trait,
} from '../../../model';
import { MONSTER_KINDS } from '../vocabulary';
import { listsCardTypes } from './descriptions';
import { doubted, field, flag, hinted, hintOf, type Maybe, unclear } from './hint';

export const FIELD_AREAS: readonly Area[] = [
  'field',
  'monster',
  'main-monster',
  'extra-monster',
  'center-monster',
  'outer-monster',
  'spell-trap',
  'field-zone',
  'pendulum',
];
export const FACE_UP: Trait = { is: 'face-up' };
export const MONSTER: Trait = { is: 'kind', kind: 'monster' };
export const ON_FIELD: Filter = [{ is: 'in', areas: ['field'] }];
const NO_TRAITS: Filter = [];
export const UNCLEAR: Trait = unclear({ is: 'any', of: [] });
export const NOWHERE: Trait = doubted(UNCLEAR, 'no-place');
export function all(...filters: Maybe<Filter | readonly Filter[]>[]): Filter {
  let traits = NO_TRAITS;
  for (const filter of filters) {
    if (!filter) continue;
    if (filter.length > 0 && Array.isArray(filter[0])) for (const each of filter) traits = joined(traits, each as Filter);
    else traits = joined(traits, filter as Filter);
  }
  return traits;
}

/** Filters are never changed, so one may stand for the whole. */
function joined(first: Filter, second: Filter): Filter {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const traits = new Array<Trait>(first.length + second.length);
  for (let index = 0; index < traits.length; index++)
    traits[index] = (index < first.length ? first[index] : second[index - first.length]) as Trait;
  return traits;
}

export function anyOf(filters: readonly Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : [{ is: 'any', of: filters }];
}

export function not(filter: Filter): Filter {
  return [{ is: 'not', filter }];
}

export function seenNot(filter: Filter): Filter {
  return [{ is: 'not', filter, seen: true }];
}

export function inArea(areas: readonly Area[], side?: Maybe<Side>): Filter {
  return [{ is: 'in', areas, side: side ?? undefined }];
}

export function among(cards: Ref): Filter {
  return [{ is: 'among', cards }];
}

export function kind(name: Kind): Filter {
  return [{ is: 'kind', kind: name }];
}

export function state(is: 'face-up' | 'face-down' | 'attack-position' | 'defense-position'): Filter {
  return [{ is }];
}

export function byName(is: 'named' | 'archetype' | 'mentions', names: readonly string[]): Filter {
  return anyOf(names.map((name) => [{ is, name: name.endsWith(' Tokens') ? name.slice(0, -1) : name }]));
}

/** To compare with several cards could be to compare with their total, with each, or with any one. */
export const comparable = (amount: Amount): Amount =>
  typeof amount === 'object' && hintOf(amount)?.mayBeEach ? doubted({ n: 'event' }, 'total-or-each') : amount;

/** "Level/Rank 4" gives two stats, of which one must fit. */
export function compared(stats: readonly Stat[], compare: Comparison, to: Amount, original?: unknown): Filter {
  return anyOf(stats.map((stat) => [{ is: 'stat', stat, compare, to: comparable(to), original: original ? true : undefined }]));
}

export function oneOfValues(stats: readonly Stat[], compare: Comparison, values: readonly number[]): Filter {
  return anyOf(values.map((value) => compared(stats, compare, value)));
}

export function same(qualities: readonly Quality[], as: Cards, original?: unknown): Filter {
  if (qualities.includes('race') && 'filter' in as && listsCardTypes(as.filter)) return [doubted(UNCLEAR, 'type-or-card-type')];
  // Among several cards, it is not enough that one gives the Type and another the Attribute.
  const [quality, ...and] = qualities;
  if (quality && and.length > 0 && 'filter' in as) return [{ is: 'same', quality, and, as, ...flag('original', original) }];
  return qualities.map((quality) => ({ is: 'same', quality, as, ...flag('original', original) }));
}

export function different(qualities: readonly Quality[], as: Cards, original?: unknown): Filter {
  return all(qualities.map((quality) => not(same([quality], as, original))));
}

/** What it is compared with is filled in by `described`. */
export function extreme(end: 'highest' | 'lowest', stat: Stat): Filter {
  return [{ is: 'extreme', stat, end, of: [] }];
}

export function summoned(
  methods: readonly (SummonMethod | 'set')[],
  from?: Maybe<Filter>,
  source?: Maybe<Filter>,
  ownWay?: unknown,
): Filter {
  return [{ is: 'summoned', methods, ...field('from', from && areasOf(from)), ...field('source', source), ...flag('ownWay', ownWay) }];
}

export function thisTurn(did: Extract<Trait, { is: 'this-turn' }>['did']): Filter {
  return [{ is: 'this-turn', did }];
}

export function hasCounter(counter: Maybe<string>, least?: number): Filter {
  return [{ is: 'has-counter', ...field('counter', counter), ...field('least', least) }];
}

export function related(
  is: 'made-with' | 'equipped-to' | 'attached-to' | 'pointed-at-by' | 'equipped-with' | 'has-material' | 'points-to' | 'originally',
  filter: Filter,
): Filter {
  // An Equip Card is no monster, whatever it is printed as.
  if (is === 'equipped-with' && filter.some(isMonsterKind)) return [{ is, filter: equipMonster(filter) }];
  return [{ is, filter }];
}

export function ownedBy(side: Side): Filter {
  return [{ is: 'owned', side }];
}

/** "LIGHT or DARK", "Fish, Aqua, and Thunder": alternatives must be of one sort, or it is not clear what they are alternatives to. */
export function alike(options: readonly Filter[]): boolean {
  const sort = (filter: Filter): string => (filter[0]?.is === 'any' ? sort(filter[0].of[0] ?? []) : (filter[0]?.is ?? ''));
  return new Set(options.map(sort)).size === 1;
}

const PLACES: ReadonlySet<Trait['is']> = new Set([
  'in',
  'among',
  'equipped-to',
  'attached-to',
  'pointed-at-by',
  'in-column',
  'column-holds',
  'adjacent',
]);

export function isPlace(trait: Trait): boolean {
  if (trait.is === 'any') return trait.of.length > 0 && trait.of.every(hasPlace);
  return PLACES.has(trait.is);
}

export function hasPlace(filter: Filter): boolean {
  return filter.some(isPlace);
}

export function areasOf(filter: Filter): Area[] {
  const areas: Area[] = [];
  for (const trait of filter) {
    if (trait.is !== 'in' && trait.is !== 'any') continue;
    for (const area of trait.is === 'in' ? trait.areas : areasOf(all(trait.of))) if (!areas.includes(area)) areas.push(area);
  }
  return areas;
}

/** The side that every card passing the filter is on, if there is one. */
export function sideOf(filter: Filter): Side | undefined {
  for (const trait of filter) {
    if (trait.is === 'in' && trait.side) return trait.side;
    const sides = trait.is === 'any' ? new Set(trait.of.map(sideOf)) : undefined;
    if (sides?.size === 1 && !sides.has(undefined)) return [...sides][0];
  }
  return undefined;
}

export { isSelf } from '../../../model';

export function withSide(filter: Filter, side: Side, only?: readonly Area[]): Filter {
  return filter.map((trait) => {
    if (trait.is === 'any' && !hintOf(trait)) return { ...trait, of: trait.of.map((option) => withSide(option, side, only)) };
    return trait.is === 'in' && !trait.side && !hintOf(trait)?.anyones && (!only || trait.areas.every((area) => only.includes(area)))
      ? { ...trait, side }
      : trait;
  });
}

/** "your monster" is one that you control; "your banished monster" and "your monster in the GY" say where they are. */
export function possessed(side: Side, filter: Filter): Filter {
  // "Your monsters used as material" were yours then, and may be anywhere now.
  if (areasOf(filter).length === 0 && filter.some((trait) => trait.is === 'among' && trait.cards.ref === 'materials')) return [UNCLEAR];
  return areasOf(filter).length > 0 ? withSide(filter, side) : [hinted({ is: 'in', areas: ['field'], side }, { assumed: true }), ...filter];
}

export const isMonsterKind = (trait: Trait): boolean => trait.is === 'kind' && trait.kind === 'monster';

/** A "monster" that is said to be in a Spell & Trap Zone can only be a Monster Card. */
function isBackRow(trait: Trait): boolean {
  return (
    trait.is === 'equipped-to' ||
    (trait.is === 'in' && trait.areas.some((area) => area === 'spell-trap' || area === 'pendulum') && !trait.areas.includes('field'))
  );
}

/** There, it is a Link or Union monster only in print too. */
function asPrinted(trait: Trait): Trait {
  if (isMonsterKind(trait)) return { is: 'monster-card' };
  return trait.is === 'kind' && trait.kind !== 'pendulum' && MONSTER_KINDS.includes(trait.kind)
    ? { is: 'monster-card', kind: trait.kind }
    : trait;
}

const PRIVATE_AREAS: readonly Area[] = ['hand', 'deck', 'extra'];
const isExtreme = (trait: Trait): boolean => trait.is === 'extreme';
const mayLackSide = (trait: Trait): boolean => trait.is === 'any' || (trait.is === 'in' && !trait.side && trait.areas[0] !== 'field');

function placeFirst(filter: Filter): Filter {
  const traits = filter.slice();
  let places = 0;
  for (let index = 0; index < traits.length; index++) {
    const trait = traits[index] as Trait;
    if (!isPlace(trait)) continue;
    for (let later = index; later > places; later--) traits[later] = traits[later - 1] as Trait;
    traits[places++] = trait;
  }
  return traits;
}

/** No card is in all of its places, so a list of them has been taken apart wrongly. */
function isNowhere(filter: Filter): boolean {
  const broad = (trait: Trait): Area[] => areasOf([trait]).map((area) => (FIELD_AREAS.includes(area) ? 'field' : area));
  const [first = [], ...rest] = filter
    .filter((trait) => trait.is === 'in' || (trait.is === 'any' && trait.of.every((each) => areasOf(each).length > 0)))
    .map(broad)
    .filter((areas) => areas.length > 0);
  return rest.length > 0 && !first.some((area) => rest.every((areas) => areas.includes(area)));
}

/** Gives a filter its place, first, so that the engine tests that before anything costly. With no place and no default it is unclear. */
export function placed(filter: Filter, fallback?: Maybe<Filter>): Filter {
  let whole = hasPlace(filter) ? placeFirst(filter) : joined(fallback ?? [NOWHERE], filter);
  if (whole[1] && isPlace(whole[1]) && isNowhere(whole)) return [...whole, UNCLEAR];
  if (whole.some(isBackRow) && whole.some(isMonsterKind)) return placed(whole.map(asPrinted));
  if (whole.some(isExtreme)) {
    const rest = whole.filter((trait) => !isExtreme(trait));
    whole = whole.map((trait) => (trait.is === 'extreme' && trait.of.length === 0 ? { ...trait, of: rest } : trait));
  }
  // "The Deck" and "the hand" are one's own.
  return whole.some(mayLackSide) ? withSide(whole, 'you', PRIVATE_AREAS) : whole;
}

export function onField(filter: Filter): Filter {
  return placed(filter, ON_FIELD);
}

export const MONSTER_CARD: Filter = [{ is: 'monster-card' }];

/** "non-Tuners" are still monsters. */
export function non(noun: Filter): Filter {
  return [...noun.slice(0, -1), ...seenNot(noun.slice(-1))];
}

export function summonedThisTurn(methods: readonly SummonMethod[]): Filter {
  const others = methods.filter((method) => method !== 'flip');
  const ways = [
    others.length > 0 && all(summoned(others), thisTurn('arrived')),
    methods.includes('flip') && all(summoned(['flip']), thisTurn('flipped')),
  ];
  return anyOf(ways.filter((way) => way !== false));
}

export const DECLARED: Filter = [hinted({ is: 'declared', of: -1 }, { latest: ['declare'] })];
export const NORMAL_SUMMONABLE: Filter = [{ is: 'normal-summonable' }];

/** "A Union monster", said of an Equip Card: what it is printed as. */
export function equipMonster(filter: Filter): Filter {
  const [only, ...more] = filter.filter((trait) => !isMonsterKind(trait));
  return only?.is === 'kind' && more.length === 0 ? [{ is: 'monster-card', kind: only.kind }] : [UNCLEAR];
}

/** Not a monster that was placed in the Spell & Trap Zone as something else. */
export const AS_EQUIP = all(inArea(['spell-trap']), kind('equip'));

export function inColumn(cards: Ref, orNext?: true): Filter {
  return [{ is: 'in-column', cards, ...flag('orNext', orNext) }];
}

export const adjacent = (to: Cards): Filter => [{ is: 'adjacent', to }];

export function linked(mutual: boolean, filter: Maybe<Filter>): Filter {
  return [{ is: 'linked', filter: filter ?? [], ...flag('mutual', mutual) }];
}

export function holdsCounters(counter: string): Filter {
  return [{ is: 'holds-counters', counter }];
}

/** "Using only Dragons as material": one at least, and no other. */
export function madeOnlyWith(filter: Filter): Filter {
  return all(related('made-with', filter), not(related('made-with', not(filter))));
}

/** The cards that this card's effects have equipped to it. */
export const OWN_EQUIPS: Filter = [hinted({ is: 'among', cards: { ref: 'remembered' } }, { recalls: 'equip' })];
export const SELF_EQUIPPED = all(AS_EQUIP, [{ is: 'self-equipped' }]);

export function changed(stat: Stat, ways: readonly Comparison[]): Filter {
  return [{ is: 'changed', stat, ways }];
}

export const EVERYWHERE: readonly Area[] = ['hand', 'deck', 'extra', 'graveyard', 'banished', 'attached', 'field'];

/** Only a name, or an archetype's "monster", can be looked for in a materials line. */
export function listsMaterial(filter: Filter): Filter {
  const [trait, ...rest] = filter.filter((each) => !isMonsterKind(each) && !(each.is === 'kind' && each.kind === 'tuner'));
  return rest.length === 0 && (trait?.is === 'named' || trait?.is === 'archetype')
    ? [{ is: 'lists-material', name: trait.name, kind: trait.is }]
    : [UNCLEAR];
}

/** How a card came to be where it is. With `now`: in this turn. */
export function cameAs(happening: Happening, now: boolean): Filter {
  const place = now === true && happening.on === 'moved' ? happening.after?.filter(isPlace) : null;
  const isMove = (each: Happening): boolean => (each.on === 'any' ? each.of.every(isMove) : each.on === 'moved');
  return isMove(happening) ? all(place, now ? thisTurn('arrived') : null, [{ is: 'came', happening }]) : [UNCLEAR];
}

/** "Whose name includes that monster's name", "that is mentioned on it". */
export const namedBy = (as: Cards, naming: Extract<Trait, { is: 'same' }>['naming']): Filter => [
  { is: 'same', quality: 'name', as, naming },
];

/** "As that monster had on the field". */
export function lookingBack(filter: Filter, onField: unknown): Filter {
  return onField ? filter.map((trait) => (trait.is === 'same' ? { ...trait, onField: true } : trait)) : filter;
}

export const madeWithMany = (least: number, filter: Filter): Filter => [{ is: 'made-with', filter, least }];

export const columnHolds = (filter: Filter, least: number): Filter => [{ is: 'column-holds', filter, least }];

/** In "a Fusion Monster Card", as older cards say it, the last word adds nothing. */
export const ofMonster = (filter: Filter): Filter => filter.map((trait) => (trait.is === 'monster-card' ? MONSTER : trait));

export function hasActivated(where: Maybe<Filter>, negated: unknown): Filter {
  const filter: Filter = [{ is: 'has-activated', filter: where ?? [] }];
  return negated ? not(filter) : filter;
}

/** Of cards that a step has moved: where they were, and where they got to. */
export function journey(from: Maybe<Filter>, to: Maybe<Filter>): Filter {
  return (from ?? to) ? cameAs({ on: 'moved', card: from ?? [], ...field('after', to) }, false) : [];
}

/** In "using a monster with its name", "its" is the Summoned monster's. */
export function madeWith(filter: Filter): Filter {
  const rest = filter.filter((trait) => trait.is !== 'same' || trait.quality !== 'name' || hintOf(trait.as)?.pronoun?.word !== 'it');
  return rest.length < filter.length ? [{ is: 'made-with', filter: rest, namesake: true }] : oneOfEachIn('made-with', filter);
}

/** "Using LIGHT and DARK monsters as material" asks for one of each. */
export function oneOfEachIn(relation: 'made-with' | 'has-material', filter: Filter): Filter {
  const list = filter.find((trait) => trait.is === 'any' && hintOf(trait)?.anded);
  if (list?.is !== 'any') return related(relation, filter);
  const rest = filter.filter((trait) => trait !== list);
  return list.of.flatMap((sort) => related(relation, all(sort, rest)));
}

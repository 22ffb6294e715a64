import { equal } from '../../../../core/tree';
import type { Amount, Cards, Comparison, Condition, Filter, Pick, Quality, Ref, Side, Stat } from '../../../model';
import { numberOf, shortOf, times } from './amounts';
import { isException, listsCardTypes, severalNamed } from './descriptions';
import {
  all,
  among,
  anyOf,
  areasOf,
  FACE_UP,
  hasPlace,
  inArea,
  isPlace,
  not,
  ON_FIELD,
  placed,
  possessed,
  sideOf,
  UNCLEAR,
  withSide,
} from './filters';
import { type Deferred, doubted, field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { that } from './pronouns';

export const SELF: Ref = { ref: 'self' };

export function ref(name: 'equipped' | 'attacker' | 'defender' | 'remembered' | 'affected'): Ref {
  return { ref: name };
}

export function battler(side: Side): Ref {
  return { ref: 'battler', side };
}

export function foe(of: Ref): Ref {
  return { ref: 'foe', of };
}

/** "this face-up card from your hand": the place says where the ability works from, and the rest must still be so. */
export function self(adjectives: readonly Filter[], place: Maybe<Filter>): Cards {
  const still = all(place, adjectives);
  if (still.length === 0) return SELF;
  return hinted(SELF, { still: areasOf(still).length > 0 ? still : all(inArea(['field']), still) });
}

export const reflexiveIf = <Card extends Cards>(isReflexive: boolean, card: Card): Card =>
  isReflexive ? hinted(card, { reflexive: true }) : card;

export function every(filter: Filter): Cards {
  return { pick: 'all', filter };
}

export interface Count {
  readonly min: Amount;
  readonly max?: Amount;
  readonly upTo?: true;
  readonly ends?: true;
}

export const upTo = (max: number): Count => ({ min: 1, max, upTo: true });

export function count(min: Amount, max: Maybe<Amount>): Count {
  return { min, max: max ?? undefined };
}

/** Something said after the noun that bears on the choice as a whole. */
export type Proviso = Partial<Omit<Pick, 'pick'>>;

export function choose(howMany: Count, filter: Filter, provisos: readonly Maybe<Proviso>[] = []): Cards {
  const pick: Pick = {
    pick: 'choose',
    filter: severalNamed(faceUpWhereItCanBe(filter), howMany.max !== 1),
    min: howMany.min,
    max: howMany.max,
    ends: howMany.ends,
  };
  const whole = provisos.reduce(withProvided, howMany.max === 1 ? pick : amongThemselves(pick));
  if (whole.alike?.some(({ quality }) => quality === 'race') && listsCardTypes(whole.filter)) return doubted(whole, 'type-or-card-type');
  return howMany.upTo ? hinted(howMany.max === 1 ? doubted(whole, 'up-to-one') : whole, { worded: 'up-to' }) : whole;
}

/** In "1 face-up Spell you control or from your hand", the card in the hand is not face-up. */
function faceUpWhereItCanBe(filter: Filter): Filter {
  const areas = filter.some(({ is }) => is === 'face-up') ? areasOf(filter) : [];
  const hidden = areas.filter((area) => area === 'hand' || area === 'deck');
  if (hidden.length === 0 || hidden.length === areas.length) return filter;
  return filter.map((trait) => (trait.is === 'face-up' ? { is: 'any', of: [[trait], [{ is: 'in', areas: hidden }]] } : trait));
}

/** Several cards "with the same Level" have it in common. */
function amongThemselves(pick: Pick): Pick {
  const alike = pick.filter.find((trait) => hintOf(trait)?.mutual);

  return alike ? { ...pick, alike: hintOf(alike)?.mutual, filter: pick.filter.filter((trait) => !hintOf(trait)?.mutual) } : pick;
}

function withProvided(pick: Pick, proviso: Maybe<Proviso>): Pick {
  return proviso
    ? {
        ...pick,
        ...proviso,
        ...field('alike', pick.alike && proviso.alike && [...pick.alike, ...proviso.alike]),
        filter: withLate(pick.filter, proviso.filter ?? []),
      }
    : pick;
}

export function allAlike(shared: readonly Quality[], varied: Maybe<readonly Quality[]>): Proviso {
  return { alike: [...shared.map((quality) => ({ quality, same: true })), ...(varied ?? []).map((quality) => ({ quality, same: false }))] };
}

export function totalling(stat: Stat | 'atk+def', compare: Comparison, to: Amount): Proviso {
  return { total: { stat, compare, to } };
}

export function provided(filter: Filter): Proviso {
  return { filter };
}

export function chosenBy(by: Side | 'random'): Proviso {
  return { by };
}

export function top(side: Side, howMany: Amount, upTo?: unknown): Cards {
  return { pick: 'top', side, count: howMany, ...flag('upTo', upTo) };
}

/** With no number, that is yet to be said. */
export function offTheTop(side: Side, howMany: Maybe<Partial<Count>>): Cards {
  return howMany?.max === undefined ? unclear(top(side, 0)) : top(side, howMany.max, howMany.min !== howMany.max);
}

/** Applies a change to the filter of every pick. Cards that are only pointed at have none. */
function refiltered(cards: Cards, change: (filter: Filter) => Filter): Cards {
  if ('ref' in cards || cards.pick === 'top') return cards;
  return cards.pick === 'each'
    ? { ...cards, parts: cards.parts.map((part) => refiltered(part, change)) }
    : { ...cards, filter: change(cards.filter) };
}

/** "Send cards from your Deck to the GY, up to the number of …": how many is yet to be said. */
export function uncounted(filter: Filter, provisos: readonly Proviso[]): Cards {
  return unclear(choose(count(0, 0), filter, provisos));
}

/** Carries a proviso among the traits of a tail, for `narrowed` to take out. Anywhere else it is unclear. */
export function deferred(proviso: Deferred): Filter {
  return proviso.filter ?? [hinted(UNCLEAR, { deferred: proviso })];
}

function withProviso(cards: Cards, { card, leaving, factor, ...proviso }: Deferred): Cards {
  if (factor) return multiplied(cards, factor);
  if (leaving !== undefined && 'min' in cards) {
    const excess = shortOf(numberOf(cards.filter), leaving);
    return withProviso(cards, { min: excess, max: excess });
  }
  if (card) return including(cards, card);
  if ('count' in cards && cards.count === 0) return offTheTop(cards.side, proviso);
  // "(min. 1)" says no more than that there must be something to do.
  if (Object.keys(proviso).length === 0) return cards;
  if (!('min' in cards) || (proviso.min !== undefined && cards.max !== 0)) return unclear(cards);
  return hinted({ ...cards, ...proviso }, proviso.min === undefined ? {} : { unclear: undefined });
}

/** Adds what is said after the destination: "… to your hand, except "Moth"". */
export function narrowed(cards: Cards, extra: Maybe<Filter>): Cards {
  if (!extra || extra.length === 0) return cards;
  const late = extra.find((trait) => hintOf(trait)?.deferred);
  if (late)
    return narrowed(
      withProviso(cards, hintOf(late)?.deferred ?? {}),
      extra.filter((trait) => trait !== late),
    );
  if ('ref' in cards) return every(all(filterOf(cards), extra));
  if (cards.pick === 'each' && extra.some((trait) => hintOf(trait)?.mutual)) return alikeParts(cards.parts, extra);
  return cards.pick === 'top' ? unclear(cards) : refiltered(cards, (filter) => withLate(filter, extra));
}

/** "1 monster from each field that have the same Type" is one choice of them all. */
function alikeParts(parts: readonly Cards[], extra: Filter): Cards {
  const split = parts.flatMap((part) => ('min' in part && part.min === 1 && part.max === 1 ? [part.filter] : []));
  const whole = choose(count(parts.length, parts.length), all(anyOf(split), extra), [{ split }]);
  return split.length === parts.length ? whole : unclear(whole);
}

/** "Your monsters" are on the field only until later words say where they are. */
function withLate(filter: Filter, extra: Filter): Filter {
  const assumed = areasOf(extra).length > 0 ? filter.find((trait) => hintOf(trait)?.assumed) : undefined;
  const side = assumed && sideOf([assumed]);
  return side
    ? withSide(
        all(
          filter.filter((trait) => trait !== assumed),
          extra,
        ),
        side,
      )
    : all(filter, extra);
}

/** The place that a verb implies where the text gives none. */
export function from(cards: Cards, fallback?: Maybe<Filter>): Cards {
  return refiltered(cards, (filter) => placed(filter, fallback));
}

export function fromField(cards: Cards): Cards {
  return from(cards, ON_FIELD);
}

/** "this card and 1 other monster from your hand": a place written once, after the last, goes for all. */
export function each(parts: readonly Cards[]): Cards {
  const last = parts.at(-1) ?? SELF;
  if (parts.length === 1) return last;
  // In "1 Tuner and 1 non-Tuner whose total Levels equal 6", the total is of both. So is "with different names".
  if ('max' in last && last.max === 1 && (last.total ?? last.alike?.length)) return doubted({ pick: 'each', parts }, 'shared-words');
  const place = ('filter' in last ? last.filter : (hintOf(last)?.still ?? [])).filter((trait) => isPlace(trait) && trait.is !== 'among');
  const areas = areasOf(place);
  const share = (part: Cards): Cards => {
    // In "1 of your A and 1 of your B that are banished", the first is not on the field either.
    const spelt = (filter: Filter): Filter => filter.filter((trait) => !hintOf(trait)?.assumed || sideOf([trait]) !== sideOf(place));
    if (!('ref' in part))
      return place.length === 0 ? part : refiltered(part, (filter) => (hasPlace(spelt(filter)) ? filter : all(place, spelt(filter))));
    const sharesPlace = part.ref === 'self' && !hintOf(part) && areas.length > 0 && sideOf(place) !== 'opponent';
    return sharesPlace ? hinted(part, { still: place }) : part;
  };
  // In '1 face-up "A" and "B"', both are face-up.
  const isFaceUp = parts[0] && 'min' in parts[0] && parts[0].filter[0]?.is === 'face-up' && parts[0].filter[1]?.is === 'named';
  const whole = parts.map((part) => share(isFaceUp && hintOf(part)?.worded === 'bare-name' ? narrowed(part, [FACE_UP]) : part));
  if (parts.every((part) => hintOf(part)?.worded === 'up-to'))
    return { pick: 'each', parts: whole.map((part) => ('min' in part ? orOthers(part) : part)) };
  if (parts.filter((part) => hintOf(part)?.worded === 'up-to').length > 1) return unclear({ pick: 'each', parts: whole });
  // "That card and all Set cards": there being none of the one does not save the other.
  const loose =
    whole.some((part) => 'pick' in part && part.pick === 'all') &&
    whole.every((part) => ('ref' in part ? part.ref !== 'self' : part.pick === 'all' && hasPlace(part.filter)));
  return loose ? every(anyOf(whole.map(filterOf))) : { pick: 'each', parts: whole };
}

function orOthers(pick: Pick): Pick {
  const open = { ...pick, min: 0, orOthers: true } as const;
  return hintOf(pick)?.unclear === 'up-to-one' ? hinted(open, { unclear: undefined }) : open;
}

/** The filter that those cards, and no others, pass. */
export function filterOf(cards: Cards): Filter {
  if ('ref' in cards)
    return cards.ref === 'self' ? all(among(reflexiveIf(hintOf(cards)?.reflexive === true, SELF)), hintOf(cards)?.still) : among(cards);
  if (cards.pick === 'each') return anyOf(cards.parts.map(filterOf));
  return cards.pick === 'all' && !hintOf(cards) ? cards.filter : [UNCLEAR];
}

/** The filter from which exactly one card is to be chosen. */
export function oneOf(cards: Cards): Filter {
  return 'pick' in cards && cards.pick === 'choose' && cards.min === 1 && cards.max === 1 && !cards.by ? cards.filter : filterOf(cards);
}

/** Refuses cards that are, or may be, the opponent's. */
export function own(cards: Cards): Cards {
  const words = hintOf(cards)?.pronoun;
  if (words) return hinted(cards, { pronoun: { ...words, owner: 'you' } });
  if ('ref' in cards) return cards;
  if (cards.pick === 'top') return cards.side === 'you' ? cards : unclear(cards);
  return refiltered(cards, (filter) => {
    if (areasOf(filter).length === 0)
      return filter.map((trait) => (trait.is === 'among' ? { ...trait, cards: own(trait.cards) as Ref } : trait));
    if (sideOf(filter) === 'you') return filter;
    // "Add 1 banished monster to your hand" can only be one of yours.
    return areasOf(filter).join() === 'banished' && !sideOf(filter) ? withSide(filter, 'you') : [UNCLEAR];
  });
}

export function atHome(cards: Cards, place: Filter): Cards {
  if ('parts' in cards) return { ...cards, parts: cards.parts.map((part) => atHome(part, place)) };
  return 'ref' in cards && cards.ref === 'self' && !hintOf(cards) ? hinted(cards, { still: place }) : from(cards, place);
}

export const NOT_SELF = not(among(SELF));

/** "in its owner's possession": for a trigger, whose player is the owner once the card has left, being on your side says it. */
export const OWNER_HOLDS: Filter = [
  ...inArea(['hand', 'deck', 'extra', 'field', 'graveyard', 'banished'], 'you'),
  { is: 'owned', side: 'you' },
];

/** A noun with its number, going by its ending. */
export function numbered(filter: Filter, words: string): { filter: Filter; plural?: boolean } {
  return words.endsWith('(s) ') ? { filter } : { filter, plural: words.endsWith('s ') };
}

export function asManyAsBefore(): Count {
  const number: Amount = { n: 'count', filter: among(that(null, [])) };
  return { min: number, max: number };
}

/** Whether a bare noun after "or" is a whole alternative, rather than sharing the adjectives of this one. */
export function standsAlone(filter: Filter): boolean {
  return filter.every((trait) => trait.is === 'named' || (trait.is === 'kind' && ['monster', 'spell', 'trap'].includes(trait.kind)));
}

/** "2 monsters, including this card" are this card and 1 other. */
export function including(cards: Cards, card: Maybe<Cards>): Cards {
  if (!card) return cards;
  if (!('min' in cards) || typeof cards.min !== 'number' || cards.min < 2 || cards.max !== cards.min || cards.alike || cards.total)
    return unclear(cards);
  // This card has to fit the description too, in what can change about it.
  const mutable = cards.filter.filter(({ is }) => is === 'stat' || is === 'attribute' || is === 'race');
  const fitting = mutable.length === 0 ? card : self([mutable], hintOf(card)?.still ?? cards.filter.filter(isPlace));
  return each([fitting, { ...cards, min: cards.min - 1, max: cards.min - 1 }]);
}

/** Whether a field of some node holds that reference. */
export function refersTo(value: unknown, name: Ref['ref']): boolean {
  return (value as Partial<Ref> | undefined)?.ref === name;
}

export function includesSelf(cards: Cards): boolean {
  return 'ref' in cards ? cards.ref === 'self' : cards.pick === 'each' && cards.parts.some(includesSelf);
}

/** "1 monster (if possible)": none, if there is none. */
export function ifPossible(cards: Cards): Cards {
  if (!('min' in cards) || cards.min !== 1) return unclear(cards);
  return { ...cards, min: { n: 'lesser', of: [{ n: 'count', filter: placed(cards.filter) }, 1] } };
}

/** The monsters that an opponent could attack are yours, whether or not the text says so. "A monster" is any of them. */
export function yours(cards: Cards): Cards {
  return refiltered('min' in cards && cards.max === 1 ? every(cards.filter) : cards, (filter) => possessed('you', filter));
}

export function materialsOf(of: Cards): Ref {
  return 'ref' in of ? { ref: 'materials', of } : unclear(SELF);
}

export function asManyAsFit(filter: Filter): Cards {
  return { pick: 'all', filter, asFit: true };
}

/** "A LIGHT monster equipped with this card". */
export function host(filter: Filter): Cards {
  return every([hinted({ is: 'among', cards: ref('equipped') }, filter.length > 1 ? { host: filter } : {}), ...filter]);
}

/** "As many monsters as possible with different names". */
export function asManyAs(filter: Filter, provisos: readonly Proviso[]): Cards {
  if (provisos.length === 0) return asManyAsFit(filter);
  const pick = choose(count(1, null), filter, provisos);
  return 'min' in pick && !pick.total && (pick.alike ?? []).every(({ same }) => !same) && (pick.alike?.length ?? 0) < 2
    ? { ...pick, most: true }
    : unclear(pick);
}

export const topUntil = (side: Side, until: Filter): Cards => ({ pick: 'top', side, count: 1, until });

/** "(Or their entire hand, if less than 2)": as many as there are, but one at least. */
export function orFewer(cards: Cards, number: number): Cards | undefined {
  const upToAll = (filter: Filter): Amount => ({ n: 'greater', of: [1, { n: 'lesser', of: [number, { n: 'count', filter }] }] });
  if ('min' in cards) return cards.min === number ? { ...cards, min: upToAll(cards.filter), max: upToAll(cards.filter) } : undefined;
  return 'count' in cards && cards.count === number ? { ...cards, count: upToAll(inArea(['deck'], cards.side)) } : undefined;
}

/** Refuses cards that are, or may be, your own. */
export function opponents(cards: Cards): Cards {
  const words = hintOf(cards)?.pronoun;
  if (words) return hinted(cards, { pronoun: { ...words, owner: 'opponent' } });
  return 'filter' in cards && sideOf(cards.filter) === 'opponent' ? cards : unclear(cards);
}

/** "Including at least 1 Spell". An exception after it goes for all the cards, and a pick cannot ask for a second such. */
export function mustInclude(filter: Filter, more: unknown): Proviso {
  return { including: more ? [UNCLEAR] : filter.filter((trait) => !isException(trait)), filter: filter.filter(isException) };
}

/** More cards of the same kind, or one of another kind, that may be chosen while a condition holds. */
export function orInstead(usual: Cards, other: { condition: Condition; howMany: Count; filter?: Maybe<Filter> }): Cards {
  const { min, max, upTo } = other.howMany;
  if (!('min' in usual) || usual.min !== 1 || (usual.max !== 1 && !upTo) || typeof max !== 'number') return unclear(usual);
  const condition: Condition = { if: 'at-activation', condition: other.condition };
  const filter = other.filter ?? [];
  if (max === 1)
    return {
      ...usual,
      filter: anyOf([
        placed(usual.filter, ON_FIELD),
        all(placed(filter, placed(usual.filter, ON_FIELD).filter(isPlace)), [{ is: 'provided', condition }]),
      ]),
    };
  const isSame =
    filter.every((trait) => usual.filter.some((each) => equal(each, trait))) &&
    (!hasPlace(filter) || filter.length === usual.filter.length);
  const more: Cards = {
    ...usual,
    max: { n: 'if', condition, of: [max, usual.max ?? 1] },
    ...flag('ends', !upTo && min === max && max > 2),
  };
  return isSame ? more : unclear(more);
}

/** "1 card for each monster you control". */
export function multiplied(cards: Cards, factor: Maybe<Amount>): Cards {
  if (!factor) return cards;
  if ('count' in cards && !cards.until) return { ...cards, count: times(cards.count, factor) };
  if (!('min' in cards) || cards.min !== cards.max) return unclear(cards);
  const number = times(cards.min, factor);
  return { ...cards, min: hintOf(cards)?.worded === 'up-to' ? 1 : number, max: number };
}

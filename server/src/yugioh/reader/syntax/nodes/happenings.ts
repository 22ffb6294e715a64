import {
  type Action,
  type Activation,
  type Area,
  type Cause,
  type Condition,
  type Filter,
  type Happening,
  holdsRef,
  type Intent,
  isSelf,
  type Moment,
  type Side,
  type SummonMethod,
} from '../../../model';
import { SELF } from './cards';
import { all, among, anyOf, areasOf, FIELD_AREAS, hasPlace, inArea, isPlace, kind, not, placed, sideOf, UNCLEAR } from './filters';
import { doubted, field, flag, type Hint, hinted, hintOf, type Maybe, unclear } from './hint';

export const ANY_SUMMON: readonly SummonMethod[] = ['normal', 'flip', 'special'];

export function anyHappening(of: readonly Happening[]): Happening {
  return of.length === 1 && of[0] ? of[0] : { on: 'any', of };
}

export function moment(when: Moment, side: Maybe<Side>): Happening {
  return { on: 'moment', moment: when, ...field('side', side) };
}

/** The rest of a sentence about some cards: "… is destroyed by battle". */
export type Predicate = (subject: Filter) => Happening;

export function happensTo(subject: Filter, predicates: readonly Predicate[]): Happening {
  return anyHappening(predicates.map((predicate) => predicate(subject)));
}

type Summoned = Extract<Happening, { on: 'summoned' | 'would-summon' }>;
type SummonDetail = Partial<Omit<Summoned, 'on' | 'methods'>>;

export function summonDetail(name: 'card' | 'source' | 'notSource', filter: Filter): SummonDetail {
  return { [name]: filter };
}

export function summonedFrom(place: Filter): SummonDetail {
  return { from: areasOf(place), ...field('card', sideOf(place) && [{ is: 'owned', side: sideOf(place) ?? 'you' } as const]) };
}

export const OWN_WAY: SummonDetail = { ownWay: true };
export const SINGLE: SummonDetail = { single: true };

export function isSummoned(
  on: Summoned['on'],
  methods: readonly SummonMethod[],
  details: readonly Maybe<SummonDetail>[],
  by?: Maybe<Side>,
): Predicate {
  return (subject) => {
    // In "Summons a monster from the Extra Deck" the place is where it came from.
    const origin = subject.filter(
      (trait) => trait.is === 'in' && !trait.areas.some((area) => area === 'field' || area.endsWith('monster')),
    );
    const start: Summoned = { on, methods, card: subject.filter((trait) => !origin.includes(trait)), ...field('by', by) };
    const whole = origin.length > 0 ? [summonedFrom(origin), ...details] : details;
    const told = whole.reduce<Summoned>(
      (happening, detail) => ({ ...happening, ...detail, card: all(happening.card, detail?.card) }),
      start,
    );
    // In "is Normal or Special Summoned from the GY", the place can only be for the Special Summon.
    const isTwofold = origin.length === 0 && methods.length === 2 && methods[0] === 'normal';
    // But an effect can make either kind.
    if (isTwofold && told.source) return doubted(told, 'shared-words');
    const isSplit = isTwofold && told.from?.includes('hand') === false;
    return isSplit
      ? anyHappening([
          { ...start, methods: ['normal'] },
          { ...told, methods: methods.slice(1) },
        ])
      : told;
  };
}

type Moved = Extract<Happening, { on: 'moved' }>;
type MoveDetail = Partial<Omit<Moved, 'on'>>;

export function movedFrom(place: Filter): MoveDetail {
  return { card: place };
}

export function movedTo(place: Filter): MoveDetail {
  return { after: place };
}

export function movedBy(cause: Cause): MoveDetail {
  return { cause };
}

export function movedHow(how: Moved['how']): MoveDetail {
  return { how };
}

export const RETURNED: MoveDetail = {};

/** Cards are returned to the hand from the field, and to the GY from banishment. From elsewhere they are added or sent. */
const RETURNS_FROM: Readonly<Partial<Record<string, readonly Area[]>>> = {
  'hand': ['field'],
  'hand,deck': ['field'],
  'deck,hand': ['field'],
  'graveyard': ['banished'],
};

/** The other verbs say no more than their destination does. */
export function movedAs(verb: string): Maybe<MoveDetail> {
  if (verb === 'return') return RETURNED;
  if (verb === 'banish') return movedTo(inArea(['banished']));
  return verb === 'destroy' ? movedHow('destroyed') : verb === 'tribute' ? movedHow('tributed') : null;
}

export function asMaterial(methods: readonly SummonMethod[], source: Maybe<Filter>): MoveDetail {
  return { how: 'material', methods, ...field('cause', source && { source }) };
}

export function isMoved(details: readonly Maybe<MoveDetail>[]): Predicate {
  return (subject) => {
    let moved: Moved = { on: 'moved', card: subject };
    for (const detail of details) {
      const clash = detail?.cause && moved.cause;
      moved = {
        ...moved,
        ...detail,
        card: all(moved.card, detail?.card),
        ...field('after', (moved.after ?? detail?.after) && all(moved.after, detail?.after)),
      };
      if (clash ?? (detail && hintOf(detail)?.ofSelf && subject.length > 0 && !isSelf(subject))) return unclear(moved);
    }
    const isReturn = details.includes(RETURNED) && areasOf(moved.card).length === 0;
    const implied = isReturn ? RETURNS_FROM[areasOf(moved.after ?? []).join()] : undefined;
    if (implied) moved = { ...moved, card: all(moved.card, inArea(implied)) };
    // "A face-up monster" is one on the field, though those in a GY lie face-up too.
    if (areasOf(moved.card).length === 0 && !isSelf(subject) && subject.some(({ is }) => is === 'face-up'))
      moved = { ...moved, card: all(moved.card, inArea(['field'])) };
    const origins = areasOf(moved.card);
    if (moved.how === 'discarded' && origins.some((area) => area !== 'hand')) return unclear(moved);
    // A card that is not said to come from the field is known by what it is on arrival: it may have been face-down.
    if (hasPlace(subject) || !moved.after || subject.some(({ is }) => is === 'face-up' || is === 'face-down')) return moved;
    return { ...moved, card: moved.card.filter(isPlace), after: all(moved.after, subject) };
  };
}

export function cause(by: Maybe<Cause['by']>, side?: Maybe<Side>, source?: Maybe<Filter>): Cause {
  return { ...field('by', by), ...field('side', side), ...field('source', source && source.length > 0 && source) };
}

/** "by battle or an opponent's card effect" cannot be said in one cause, unless the other card in a battle is the opponent's anyway. */
export function battleOr(effect: Cause): Cause {
  const both: Cause = { ...effect, by: ['battle', 'effect'] };
  return effect.source || effect.side === 'you' ? unclear(both) : both;
}

export function simply(
  on: 'flipped' | 'position-changed' | 'set' | 'control-changed' | 'equipped' | 'placed' | 'battled' | 'shifted' | 'attack-negated',
  extra?: Maybe<Filter>,
): Predicate {
  return (subject) => {
    if (on === 'position-changed' && extra?.some(({ is }) => is === 'face-down')) return turnedDown(subject);
    if (on === 'placed') return { on, card: placed(all(extra, subject)) };
    if (on !== 'position-changed') return { on, card: all(subject, extra) };
    // The card is tested after the change, while its own description says how it lay before.
    const before = subject.filter(({ is }) => is === 'attack-position' || is === 'defense-position' || is === 'face-down');
    const implied = before.every(
      ({ is }) => is !== 'face-down' && extra?.some((trait) => trait.is.endsWith('-position') && trait.is !== is),
    );
    const happening = {
      on,
      card: all(
        subject.filter((trait) => !before.includes(trait)),
        extra,
      ),
    };
    return implied ? happening : unclear(happening);
  };
}

export function attacks(target: Maybe<Filter>, direct?: unknown): Predicate {
  return (card) => ({
    on: 'attack',
    card: card.length > 0 ? card : kind('monster'),
    ...field('target', target),
    ...flag('direct', direct),
  });
}

export function isAttacked(by: Maybe<Filter>): Predicate {
  return (target) => ({ on: 'attack', card: by ?? [], target });
}

export function attackInvolving(one: Filter, other: Maybe<Filter>): Happening {
  return anyHappening([attacks(other)(one), attacks(one)(other ?? [])]);
}

export function destroys(victim: Filter, sent: unknown): Predicate {
  // A monster has been turned face-up by the time that a battle destroys it.
  const seen = victim.some(({ is }) => is === 'face-down') ? [UNCLEAR] : victim;
  return (card) => ({ on: 'destroys', card, victim: seen, ...flag('sent', sent) });
}

export function damaged(to: Maybe<Side>, why: Maybe<Cause>, direct?: unknown): Happening {
  return { on: 'damage', ...field('to', to), ...field('cause', why), ...flag('direct', direct) };
}

export function inflicts(to: Maybe<Side>, direct: unknown, least: Maybe<number>): Predicate {
  return (source) => ({ ...damaged(to, cause(['battle'], null, source), direct), ...field('least', least) });
}

export function changesLp(side: Maybe<Side>, paid: boolean): Happening {
  return { on: paid ? 'lp-paid' : 'lp-gained', ...field('side', side) };
}

/** Only a placed counter has a number, and only a removed one is the last. */
export function countersChange(card: Filter, counter: Maybe<string>, removed: boolean, which: number | 'last ' | 'a '): Happening {
  const happening: Happening = { on: 'counters', card, ...field('counter', counter), ...flag('removed', removed) };
  if (which === 'a ') return happening;
  return removed === (which === 'last ') ? { ...happening, reaching: which === 'last ' ? 0 : which } : unclear(happening);
}

export function activation(of: Maybe<Activation['of']>, card: Filter): Activation {
  return { ...field('of', of), card };
}

const onlyMonsters = ({ card }: Activation): boolean => card.some((trait) => trait.is === 'kind' && trait.kind === 'monster');

/** "a Spell Card or monster effect": one entry for the activations of cards, one for those of effects. */
export function activations(list: readonly Activation[], place: Maybe<Filter>, isOrigin?: unknown): Activation[] {
  const merged = (['card', 'effect', undefined] as const).flatMap((of) => {
    const cards = list.filter((each) => (onlyMonsters(each) ? 'effect' : each.of) === of).map(({ card }) => card);
    return cards.length > 0 ? [activation(of, anyOf(cards))] : [];
  });
  // A Spell or Trap Card is activated on the field, though it may be "from" the hand.
  const isAway = place && !isOrigin && areasOf(place).length > 0 && !areasOf(place).some((area) => FIELD_AREAS.includes(area));
  return merged.map(({ of, card }) => activation(of ?? (isAway ? 'effect' : null), all(card, place)));
}

/** "a card" that is activated is a Spell or a Trap. */
export function cardActivation(filter: Filter): Activation {
  if (filter.some((trait) => trait.is === 'kind' && trait.kind === 'effect')) return activation('effect', kind('monster'));
  return activation('card', onlyMonsters({ card: filter }) ? [UNCLEAR] : filter);
}

export function monsterEffects(adjectives: readonly Filter[]): Activation {
  return activation('effect', all(adjectives, kind('monster')));
}

interface ActivationDetail {
  /** More about the card that is activated. */
  readonly card?: Filter;
  readonly targeting?: Filter;
  readonly alone?: true;
  readonly would?: Intent;
  readonly paying?: Action['do'];
  readonly upon?: Happening;
  readonly wouldAny?: readonly Intent[];
  readonly answering?: readonly Activation[];
  readonly dooming?: { readonly count: number; readonly filter: Filter };
}

export function targeting(filter: Filter, alone: unknown): ActivationDetail {
  return { targeting: filter, ...flag('alone', alone) };
}

export const WOULD_DO_LISTED: ActivationDetail = hinted({}, { bullets: 'one' });

export function would(intent: Intent): ActivationDetail {
  return { would: intent };
}

export function activated(
  on: 'activated' | 'resolved',
  by: Maybe<Side>,
  list: readonly Activation[],
  detail: Maybe<ActivationDetail>,
): Happening {
  const { wouldAny, ...rest } = detail ?? {};
  const details = wouldAny?.map((intent) => ({ ...rest, would: intent })) ?? [rest];
  // Only a Spell or Trap Card is activated while it is Set.
  const seen = ({ of }: Activation, card: Filter): Filter =>
    of === 'effect' && card.some(({ is }) => is === 'face-down') ? [UNCLEAR] : card;
  return anyHappening(
    list.flatMap((each) => details.map((one) => ({ on, ...each, ...field('by', by), ...one, card: seen(each, all(each.card, one.card)) }))),
  );
}

export function activatesItsEffect(card: Filter): Happening {
  return { on: 'activated', of: 'effect', card };
}

export function isTargeted(by: Maybe<Side>, card: Filter = []): Predicate {
  return (subject) => ({ on: 'activated', card, targeting: subject, ...field('by', by) });
}

/** "You draw a card", "your opponent discards a monster". */
export function handles(side: Maybe<Side>, how: 'drawn' | 'discarded', filter: Filter): Happening {
  return { on: 'moved', how, card: all(inArea([how === 'drawn' ? 'deck' : 'hand'], side), filter) };
}

/** "Your opponent banishes a card", "you Tribute this card for a Tribute Summon". */
export function movesCard(side: Maybe<Side>, subject: Filter, details: readonly Maybe<MoveDetail>[]): Happening {
  const moved = isMoved(details)(subject);
  if (moved.on !== 'moved' || !(moved.how ?? moved.after) || moved.cause?.side) return unclear(moved);
  return side ? { ...moved, cause: { ...moved.cause, side, doer: true } } : moved;
}

/** Turns an activation into the moment at which it has resolved. */
export function resolved(happening: Happening): Happening {
  if (happening.on === 'any') return anyHappening(happening.of.map(resolved));
  return happening.on === 'activated' ? { ...happening, on: 'resolved' } : unclear(happening);
}

/** "is destroyed or banished by a card effect": a cause said once, after the last, goes for all. */
export function oneOfWays(ways: readonly Predicate[]): Predicate {
  return (subject) => {
    const list = ways.map((way) => way(subject));
    const [first] = list;
    const leads = first?.on === 'moved' && first.how !== undefined && first.after !== undefined;
    if (leads && list.length > 1 && list.every((each) => each === first || (each.on === 'moved' && !each.how && !each.cause))) {
      // In "is destroyed, and sent to the GY or banished" the first says how for all. Without the comma, it may not.
      const places = anyHappening(list.map((each) => (each.on === 'moved' ? { ...first, after: each.after } : each)));
      return first.how === 'material' || hintOf(first)?.forAll ? places : unclear(places);
    }
    const last = list.at(-1);
    const shared = (each: Happening): Happening => {
      if (last?.on !== 'moved' || each.on !== 'moved' || each.cause || each.how === 'tributed' || each.how === 'material') return each;
      if (last.how === 'material')
        return each.how ? each : { ...each, how: 'material', ...field('methods', last.methods), ...field('cause', last.cause) };
      return { ...each, ...field('cause', last.cause) };
    };
    // In "A, or B, and sent to the GY" the last words go for both.
    const after = last?.on === 'moved' && hintOf(last)?.forAll ? last.after : undefined;
    return anyHappening(list.map(shared).map((each) => (after && each.on === 'moved' && !each.after ? { ...each, after } : each)));
  };
}

export function dooming(count: number, filter: Filter): ActivationDetail {
  const areas = areasOf(filter);
  const detail = { dooming: { count, filter } };
  return areas.length > 0 && areas.every((area) => FIELD_AREAS.includes(area)) ? detail : { dooming: unclear(detail.dooming) };
}

export const SUMMONED_OWN_WAY: Happening = { on: 'summoned', methods: ANY_SUMMON, card: among(SELF), ownWay: true };

export const FOR_ALL_WAYS: MoveDetail = hinted({}, { forAll: true });

/** "A, or when B". */
export function eitherEvent(first: Happening, rest: readonly [Maybe<Hint['second']>, Happening][]): Happening {
  if (rest.length === 0) return first;
  return hinted({ on: 'any', of: [first, ...rest.map(([, event]) => event)] }, { second: rest.find(([word]) => word)?.[0] ?? undefined });
}

export const isActivation = (happening: Happening): boolean =>
  (happening.on === 'any' ? happening.of : [happening]).some(({ on }) => on === 'activated');

export const speaksForAll = (way: Predicate): boolean => hintOf(way([]))?.forAll === true;

/** By verb, the place that the cards come from, and those that they go to. */
const LISTED_INTENTS: ReadonlyMap<string, readonly Intent[]> = new Map([
  ['add deck hand', ['search', 'draw']],
  ['add graveyard hand deck extra', ['retrieve']],
  ['special summon graveyard', ['revive']],
  ['special summon deck', ['summon-from-deck']],
  ['banish graveyard', ['banish-from-graveyard']],
  ['send deck graveyard', ['send-from-deck']],
]);

/** Undefined for what the engine cannot foresee of an effect. */
export const listedIntent = (verb: string, from: Area, to: readonly Area[]): readonly Intent[] | undefined =>
  LISTED_INTENTS.get([verb, from, ...to].join(' '));

/** "Is destroyed by battle with X, or by Y, and sent to the GY". */
export function movedByEither(first: readonly Maybe<MoveDetail>[], other: Cause, rest: readonly Maybe<MoveDetail>[]): Predicate {
  return (subject) => happensTo(subject, [isMoved([...first, ...rest]), isMoved([...first.slice(0, -1), movedBy(other), ...rest])]);
}

/** "Because the equipped monster is destroyed". */
export const lostHost = (how: Maybe<Predicate>): MoveDetail => ({ how: 'unhosted', ...field('host', how?.([])) });

export function activationNegated(by: Maybe<Side>, list: readonly Activation[], negator: Maybe<Side>): Happening {
  return anyHappening(list.map((each) => ({ on: 'negated', ...each, ...field('by', by), ...field('negator', negator) })));
}

/** Either monster in the battle may be the one that is described. */
export function destroyedInBattleOf(fighter: Filter): Predicate {
  const ways = (subject: Filter): Happening[] => [
    { on: 'moved', how: 'destroyed', card: all(subject, fighter), cause: cause(['battle']) },
    { on: 'moved', how: 'destroyed', card: subject, cause: cause(['battle'], null, fighter) },
  ];
  return (subject) => anyHappening(ways(subject));
}

/** "Exactly 1 monster is destroyed", perhaps "and no other cards". */
export function singly(happening: Happening, alone: unknown): Happening {
  return happening.on === 'moved' ? { ...happening, single: alone ? 'alone' : 'fitting' } : unclear(happening);
}

/** "Is sent to the GY, or banished, by an effect": the commas make the last words go for both. */
export function eitherMove(first: Predicate, second: Maybe<MoveDetail>, details: readonly MoveDetail[]): Predicate {
  return (subject) => {
    const way = first([]);
    if (way.on !== 'moved' || way.cause || way.card.length > 0) return unclear(way);
    return happensTo(subject, [isMoved([way, ...details]), isMoved([second, ...details])]);
  };
}

/** "Leaves the Extra Deck", for wherever else. From one of two places to the other is leaving too, unless both are on the field. */
export function leaves(place: Filter): Predicate {
  const outOf = (area: Area): Predicate => isMoved([movedFrom(inArea([area], sideOf(place))), movedTo(not(inArea([area])))]);
  const areas = areasOf(place);
  return areas.length > 1 && place.length === 1 && place[0]?.is === 'in' && !areas.every((area) => FIELD_AREAS.includes(area))
    ? (subject) => anyHappening(areas.map((area) => outOf(area)(subject)))
    : isMoved([movedFrom(place), movedTo(not(inArea(areas)))]);
}

export function butFor(why: Cause, spared: Maybe<Filter>): Cause {
  return spared ? { ...why, source: all(why.source, not(spared)) } : why;
}

/** In "by a card effect, except "Moth"", the name may as well be that of a card that is moved, unless only this one is. */
export const movedByAllBut = (why: Cause, spared: Filter): MoveDetail => hinted(movedBy(butFor(why, spared)), { ofSelf: true });

/** A monster that is face-down has no effect that could wait for this. */
export const turnedDown: Predicate = (card) => ({ on: 'set', card: holdsRef('trait', card, 'self') ? [UNCLEAR] : card, turned: true });

/** "Activates an effect that targets X, or targets it for an attack". */
export function orAttacks(happening: Happening, side: Maybe<Side>, target: Maybe<Filter>): Happening {
  if (!target) return happening;
  return anyHappening([happening, { on: 'attack', card: inArea(['field'], side), target }]);
}

/** This turn or the one before. */
export function lately(happening: Happening, times: number): Condition {
  return {
    if: 'any',
    of: [
      { if: 'happened', happening, times },
      { if: 'happened', happening, times, lastTurn: true },
    ],
  };
}

import {
  type Action,
  type Amount,
  type Cards,
  type Filter,
  type Position,
  type Ref,
  type Side,
  type Step,
  type Trait,
  walk,
  type Who,
} from '../../../model';
import { atHome, choose, chosenBy, count, type Count, every, from, fromField, narrowed, opponents, own, SELF } from './cards';
import { isException } from './descriptions';
import { all, among, anyOf, areasOf, equipMonster, FACE_UP, FIELD_AREAS, inArea, kind, onField, related, sideOf } from './filters';
import { type Basis, doubted, field, flag, type Hint, hinted, hintOf, isPluralPronoun, type Maybe, unclear } from './hint';
import type { Range } from '../../../../core/place';
import { that } from './pronouns';

type Of<Do extends Action['do']> = Extract<Action, { do: Do }>;

export function destroy(cards: Cards, banished = false): Action {
  return { do: 'destroy', cards: fromField(cards), ...flag('banish', banished) };
}

export function banish(cards: Cards, faceDown: unknown): Action {
  return { do: 'banish', cards: from(cards), ...flag('faceDown', faceDown) };
}

function inHand(cards: Cards, side: Side): Cards {
  return 'parts' in cards ? { ...cards, parts: cards.parts.map((part) => inHand(part, side)) } : atHome(cards, inArea(['hand'], side));
}

export function discard(cards: Cards, side: Side, toGraveyard?: unknown): Action {
  const action: Action = { do: 'discard', cards: inHand(cards, side), ...flag('toGraveyard', toGraveyard) };
  // "Discard 1 card of their choice" goes on with the opponent as its subject.
  return side === 'you' && 'by' in cards && cards.by === 'opponent' ? doubted(action, 'subject') : action;
}

export function tribute(cards: Cards, side: Side): Action {
  const own = inArea(['field'], side);
  const pointed =
    'min' in cards &&
    walk('trait', cards.filter, { trait: ({ is }) => is === 'pointed-at-by' }) &&
    !cards.filter.some(({ is }) => is === 'in');
  return { do: 'tribute', cards: from(pointed ? narrowed(cards, own) : cards, own) };
}

export function show(cards: Cards, fallback?: Maybe<Filter>): Action {
  return { do: 'show', cards: fallback ? atHome(cards, fallback) : from(cards) };
}

/** Where cards go, and how. */
export type Destination = (cards: Cards) => Action;

export const TO_GRAVEYARD: Destination = (cards) => ({ do: 'send', cards });
export const TO_HAND: Destination = (cards) => ({ do: 'to-hand', cards });
export const TO_HAND_OR_EXTRA: Destination = (cards) => ({ do: 'to-hand', cards, orExtra: true });
export const TO_EXTRA_DECK: Destination = (cards) => ({ do: 'to-deck', cards, where: 'shuffle', only: 'extra' });
export const TO_MAIN_DECK: Destination = (cards) => ({ do: 'to-deck', cards, where: 'shuffle', only: 'main' });
export const TO_YOUR_HAND: Destination = (cards) => TO_HAND(own(cards));

export function toDeck(where: Of<'to-deck'>['where']): Destination {
  return (cards) => ({ do: 'to-deck', cards, where });
}

export function placedAs(as: Of<'place'>['as'], whose?: Maybe<Of<'place'>['field']>): Destination {
  return (cards) => ({ do: 'place', cards, as, ...field('field', whose) });
}

/** A Field Spell cannot go in a Spell & Trap Zone. */
export const IN_BACK_ROW: Destination = (cards) =>
  placedAs('printed')('min' in cards ? narrowed(cards, [{ is: 'not', filter: kind('field') }]) : cards);

export function toField(position: Maybe<Position>): Destination {
  return (cards) => ({ do: 'return-to-field', cards, ...field('position', position) });
}

export function move(cards: Cards, to: Destination, tail: Maybe<Filter>, origin?: Maybe<Filter>, returning = false): Action {
  const whole = narrowed(cards, tail);
  if (origin) return to(atHome(whole, origin));
  const action = to(from(whole, returning && [TO_HAND, TO_HAND_OR_EXTRA, TO_EXTRA_DECK].includes(to) ? inArea(['field']) : null));
  return !returning && action.do === 'to-hand' && cards === SELF ? hinted(action, { note: 'adds-itself' }) : action;
}

export function excavate(cards: Cards): Action {
  return { do: 'show', cards, excavates: true };
}

export function moveAcross(cards: Cards, where: Pick<Of<'move'>, 'into' | 'nearby'>): Action {
  return { do: 'move', cards: fromField(cards), ...where };
}

export const swapZones = (cards: Cards): Action => ({ do: 'swap-zones', cards: fromField(cards) });

/** Only a card that stays on the field can be activated by an effect. */
export function activateCard(cards: Cards): Action {
  const action: Action = { do: 'place', cards: from(cards), as: 'printed', activates: true };
  const stays = (trait: Trait): boolean =>
    trait.is === 'named' || (trait.is === 'kind' && (trait.kind === 'field' || trait.kind === 'continuous'));
  const isAway = 'min' in cards && !areasOf(cards.filter).some((area) => FIELD_AREAS.includes(area));
  return isAway && cards.filter.some(stays) ? action : unclear(action);
}

export function draw(who: Who, howMany: Amount): Action {
  return { do: 'draw', who, count: howMany };
}

export function shuffleDeck(who: Who): Action {
  return { do: 'shuffle-deck', who };
}

/** Only Spells and Traps are Set by an effect. */
export function set(cards: Cards, tail: Maybe<Filter>): Action {
  const monsters = 'filter' in cards && cards.filter.some((trait) => trait.is === 'kind' && trait.kind === 'monster');
  const action: Action = { do: 'set', cards: from(narrowed(cards, tail)) };
  return monsters ? unclear(action) : action;
}

/** "All" does not say what happens once the zones run out. */
export function fillsZones(cards: Cards): boolean {
  return 'pick' in cards && cards.pick === 'all' && !cards.asFit && !cards.filter.some(({ is }) => is === 'among');
}

/** Only a face-up monster can be given an Equip Card or an Xyz Material. */
function holder(cards: Cards, extra: Filter): Cards {
  return 'pick' in cards ? fromField(narrowed(cards, extra)) : cards;
}

export function equip(cards: Cards, to: Cards, tail?: Maybe<Filter>): Action {
  const action: Action = { do: 'equip', cards: from(narrowed(cards, tail)), to: holder(to, [FACE_UP]) };
  // In "equip 1 card from your Deck to 1 monster, except X", either card may be the one that is not X.
  const exceptsEither = 'min' in cards && 'min' in to && [...to.filter, ...(tail ?? [])].some(isException);
  return fillsZones(cards) || exceptsEither ? unclear(action) : action;
}

export function attach(cards: Cards, to: Cards, tail?: Maybe<Filter>): Action {
  return { do: 'attach', cards: from(narrowed(cards, tail)), to: holder(to, kind('xyz')) };
}

/** With several monsters to detach from, more than 1 material would have to come from the same one, which a pick cannot say. */
export function materialsFrom(howMany: Maybe<Count>, holders: Filter, oneHolder: unknown): Cards {
  const filter = all(inArea(['attached']), related('attached-to', onField(holders)));
  const cards = howMany ? choose(howMany, filter) : every(filter);
  return oneHolder && howMany?.max !== 1 ? unclear(cards) : cards;
}

export function detach(howMany: Maybe<Count>, holders: Filter, oneHolder: unknown): Action {
  return { do: 'detach', cards: materialsFrom(howMany, holders, oneHolder) };
}

export function life(verb: 'damage' | 'gain-lp' | 'lose-lp' | 'pay-lp' | 'set-lp', who: Who, amount: Amount): Action {
  return { do: verb, who, amount };
}

export function playerOf(relation: 'controllerOf' | 'ownerOf', cards: Cards): Who {
  if (!('ref' in cards)) return unclear({ controllerOf: SELF });
  return relation === 'controllerOf' ? { controllerOf: cards } : { ownerOf: cards };
}

export function reposition(cards: Cards, to: Position | 'switch'): Action {
  if (to === 'either') return unclear({ do: 'position', cards, to: 'switch' });
  return { do: 'position', cards: fromField(cards), to };
}

export function control(cards: Cards, to: Side, until: Maybe<Of<'control'>['until']>): Action {
  const action: Action = { do: 'control', cards: fromField(cards), to, until: until ?? 'indefinite' };
  return fillsZones(cards) || 'asFit' in cards ? unclear(action) : action;
}

export function addCounters(howMany: Amount, counter: string, cards: Cards, max: Maybe<number>): Action {
  return { do: 'add-counters', cards: holder(cards, [FACE_UP]), counter, count: howMany, ...field('max', max) };
}

export function removeCounters(howMany: Maybe<Amount | 'some'>, counter: Maybe<string>, source: Filter): Action {
  const place = onField(source);
  const whole: Amount = { n: 'counters', ...field('counter', counter), on: every(place) };
  return {
    do: 'remove-counters',
    from: place,
    ...field('counter', counter),
    ...(howMany === 'some' ? { count: whole, upTo: true } : { count: howMany ?? whole }),
  };
}

export function negate(what: Of<'negate'>['what']): Action {
  return { do: 'negate', what };
}

export function redirectAttack(to: Cards, calculates: unknown): Action {
  return { do: 'redirect-attack', to: fromField(to), ...flag('calculates', calculates) };
}

export function end(what: Of<'end'>['what']): Action {
  return { do: 'end', what };
}

export function coin(times: number, call: unknown): Action {
  return { do: 'coin', times, ...flag('call', call) };
}

export function die(): Action {
  return { do: 'die' };
}

export function either(options: readonly (readonly Step[])[]): Action {
  return { do: 'either', options };
}

/** A Union monster leaves its Spell & Trap Zone by being Summoned. */
export function unequip(position: Maybe<Position>): Action {
  return { do: 'special-summon', cards: hinted(SELF, { still: inArea(['spell-trap']) }), ...field('position', position) };
}

/** "the above cards you control": a Fusion Monster's printed materials, which are filled in when the card is put together. */
export function aboveCards(place: Filter): Cards {
  return hinted(choose(count(1, 1), place), { materials: true });
}

export function bullets(which: Hint['bullets'], basis?: Maybe<Basis>): Action {
  return hinted(either([]), { bullets: which, ...field('basis', basis) });
}

export function atRandom(cards: Cards): Cards {
  return 'pick' in cards && cards.pick === 'choose' ? { ...cards, by: 'random' } : unclear(cards);
}

export function lookAndMove(side: Side, cards: Cards, to: Destination): Action[] {
  return [show(every(inArea(['hand'], side))), to(cards)];
}

/** "Your opponent chooses 1 for you to add to your hand", of the cards just shown. */
export function chosenForYou(random: unknown): Cards {
  return choose(count(1, 1), among(that(null, [], ['show'])), [chosenBy(random ? 'random' : 'opponent')]);
}

/** "(max. 1)": only while no monster is equipped by this effect. */
export function equipping(cards: Cards, to: Cards, tail: Maybe<Filter>, onlyOne: unknown): Action {
  return onlyOne ? hinted(equip(cards, to, tail), { onlyOne: true }) : equip(cards, to, tail);
}

export function swapControl(cards: Cards): Action {
  const action: Action = { do: 'swap-control', cards: fromField(cards) };
  const isOne = 'ref' in cards ? !isPluralPronoun(cards) : 'min' in cards && cards.max === 1;
  return isOne ? unclear(action) : action;
}

export function declare(what: Of<'declare'>['what']): Action {
  return { do: 'declare', what };
}

export function skip(who: Side, phase: Of<'skip'>['phase'], times: number, nextTurn?: unknown): Action {
  return { do: 'skip', who, phase, times, ...flag('nextTurn', nextTurn) };
}

/** Each player picks one of their own, and the two change sides. */
export function exchange(filter: Filter): Action {
  const pick = (side: Side): Cards => choose(count(1, 1), all(inArea(['field'], side), filter), [{ by: side }]);
  return swapControl({ pick: 'each', parts: [pick('you'), pick('opponent')] });
}

/** The monsters that are Equip Cards on a monster are Summoned, to the side that they are on. */
export function unequipFrom(host: Filter, monster: Filter, at: Range): Action {
  const equips = (side: Side): Filter => all(inArea(['spell-trap'], side), related('equipped-to', host), equipMonster(monster));
  const summon = (side: Side): Step[] => [{ id: 0, at, action: { do: 'special-summon', cards: every(equips(side)), side } }];
  const yours = { if: 'compare', left: { n: 'count', filter: equips('opponent') }, compare: '=', right: 0 } as const;
  return { do: 'if', condition: yours, then: summon('you'), otherwise: summon('opponent') };
}

export const TO_THEIR_HAND: Destination = (cards) => TO_HAND(opponents(cards));

/** Only a Spell or Trap has an effect of its activation, so "that card" is no monster here. */
export function borrow(of: Ref, ritual: unknown): Action {
  const pronoun = hintOf(of)?.pronoun;
  const isBare = pronoun?.word === 'that' && !pronoun.filter?.length;
  const lender = isBare ? hinted(of, { pronoun: { ...pronoun, filter: anyOf([kind('spell'), kind('trap')]) } }) : of;
  return { do: 'borrow', of: lender, ...flag('ritual', ritual) };
}

export const ONE_TRIBUTE = tribute(choose(count(1, 1), kind('monster')), 'you');

export function inEitherFieldZone(cards: Cards, range: Range): Action {
  return either(
    ([null, 'opponent'] as const).map((whose) => [
      { id: 0, at: { start: range.start, end: range.end }, action: move(cards, placedAs('printed', whose), null) },
    ]),
  );
}

/** A card goes to its owner's Deck or GY, so one that is called one player's cannot take the other's cards. */
export function ownedPile(to: Destination, owner: Maybe<string>): Destination {
  const mine = (cards: Cards): Cards => {
    if ('ref' in cards) return own(cards);
    return 'filter' in cards && sideOf(cards.filter) === 'opponent' ? doubted(cards, 'wrong-hand') : cards;
  };
  const theirs = (cards: Cards): Cards => {
    const pronoun = hintOf(cards)?.pronoun;
    if (pronoun) return hinted(cards, { pronoun: { ...pronoun, owner: 'opponent' } });
    return 'filter' in cards && sideOf(cards.filter) === 'opponent' ? cards : doubted(cards, 'wrong-hand');
  };
  return owner === 'your ' ? (cards) => to(mine(cards)) : owner === "your opponent's " ? (cards) => to(theirs(cards)) : to;
}

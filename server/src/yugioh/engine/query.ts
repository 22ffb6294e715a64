import { opponent, type Player } from '../../core/move';
import { nameKey, plain, unreachable } from '../../core/text';
import {
  type Amount,
  type Cards,
  type Comparison,
  type Condition,
  type Filter,
  holdsRef,
  type Kind,
  type Quality,
  type Ref,
  type Side,
  type Stat,
  type SummonMethod,
  type Trait,
  walk,
  type Who,
} from '../model';
import { isOfArchetype } from './archetypes';
import type { Duel } from './duel';
import { fits } from './happenings';
import { hasHappened, isNextStandby, isPhaseUntouched } from './history';
import { during, mentions } from './moments';
import { present } from './objection';
import type { Arrival, Piece, Scope, Traits } from './state';
import { unreadOf, unreadText } from './unread';
import { materialsUsed } from './unstated';
import { snapshot, summonRules, traitsOf } from './view';
import {
  belongsInExtra,
  columnOf,
  deckOf,
  inArea,
  inZone,
  isHidden,
  isMonsterOnField,
  isPointedAt,
  linkedTo,
  onField,
  pointedAtBy,
  printed,
} from './zones';

export const sideOf = (scope: Scope, side: Side): Player => (side === 'you' ? scope.player : opponent(scope.player));

export function turnOrder(duel: Duel): Player[] {
  return [duel.state.turnPlayer, opponent(duel.state.turnPlayer)];
}

export function playersOf(duel: Duel, scope: Scope, who: Who): Player[] {
  if (who === 'both') return turnOrder(duel);
  if (who === 'turn-player') return [duel.state.turnPlayer];
  if (typeof who === 'string') return [sideOf(scope, who)];
  if ('ownerOf' in who) return [...new Set(recalled(duel, scope, who.ownerOf).map((piece) => piece.owner))];
  return [...new Set(recalled(duel, scope, who.controllerOf).map((piece) => asOnField(duel, piece).controller))];
}

/** The piece as it is on the field, or as it was when it left. */
function asOnField(duel: Duel, piece: Piece): Piece {
  const known = duel.lastKnown(piece);
  return !inZone(known) && known.previous && inZone(known.previous) ? known.previous : known;
}

/** Notes that a check leant on something that does not exist yet. */
function notYet(duel: Duel, scope: Scope): [] {
  if (scope.planning) duel.guessed = true;
  return [];
}

/** What a reference points at, as remembered: the cards may have moved since. */
export function recalled(duel: Duel, scope: Scope, ref: Ref): readonly Piece[] {
  const battle = scope.battle && scope.battle.id !== duel.state.battle?.id ? scope.battle : duel.state.battle;
  const battlers = present([battle?.attacker, battle?.defender]);
  switch (ref.ref) {
    case 'self':
      return [scope.self];
    case 'target': {
      const groups = ref.group === undefined ? (scope.targets ?? [undefined]) : [scope.targets?.[ref.group]];
      return groups.flatMap((group) => group ?? notYet(duel, scope));
    }
    case 'result':
      return scope.results?.[ref.of] ? (scope.results[ref.of]?.cards ?? []) : notYet(duel, scope);
    case 'event':
      return scope.answered?.cards ?? [];
    case 'attacker':
      return battle?.broken ? [] : present([battle?.attacker]);
    case 'defender':
      return present([battle?.defender]);
    case 'battler':
      return battlers.filter((piece) => piece.controller === sideOf(scope, ref.side));
    case 'foe': {
      const own = recalled(duel, scope, ref.of).find((piece) => battlers.some((battler) => battler.id === piece.id));
      return own ? battlers.filter((piece) => piece.id !== own.id) : [];
    }
    case 'materials':
      return recalled(duel, scope, ref.of).flatMap((piece) =>
        materialsUsed(piece, asOnField(duel, piece).arrival).map((card) => ({ ...card, faceUp: true })),
      );
    case 'equipped':
      // A monster that is turned face-down is no longer equipped.
      return present([asOnField(duel, scope.self).host]).filter((host) => duel.lastKnown(host).since === host.since);
    case 'remembered': {
      const kept = duel.lastKnown(scope.self).remembered ?? (scope.answered ? scope.self.previous?.remembered : undefined) ?? [];
      // Turning a card face-down breaks the tie.
      return kept.filter((piece) => duel.lastKnown(piece).since === piece.since);
    }
    case 'affected':
      return present([scope.affected]);
    default:
      return unreachable(ref);
  }
}

/** Whether one of the effect's own steps has acted on the card. */
export const wasHandled = ({ results = {} }: Scope, { id }: Piece): boolean =>
  Object.values(results).some((result) => result.cards?.some((card) => card.id === id));

/** A Spell or Trap whose activation has been negated is no longer on the field, but to the effect that negated it. */
export function isVoided(duel: Duel, scope: Scope, piece: Piece): boolean {
  const now = duel.live(piece);
  return now?.limbo === true && now.spent === true && !wasHandled(scope, now);
}

/** The cards of a reference that an effect can still reach. */
function reached(duel: Duel, scope: Scope, ref: Ref): Piece[] {
  const all = recalled(duel, scope, ref);
  if (ref.ref === 'materials') return all.flatMap(({ id, stamp }) => duel.where((now) => now.id === id && now.previous?.stamp === stamp));
  const kept = present(
    all.map((piece) =>
      scope.lost?.includes(piece.id) || (ref.ref === 'target' && isVoided(duel, scope, piece)) ? undefined : duel.live(piece),
    ),
  );
  if (ref.ref !== 'target') return 'all' in ref && ref.all && kept.length < all.length ? [] : kept;
  const fit = ref.recheck ? kept.filter((piece) => !scope.unfit?.includes(piece.id)) : kept;
  return ref.all && fit.length < all.length ? [] : fit;
}

export function matching(duel: Duel, scope: Scope, filter: Filter): Piece[] {
  // A Set card is a "Spell/Trap", but which of the two is not known unless the text points at it.
  const mustSee =
    filter.some((trait) => trait.is === 'kind' && (trait.kind === 'spell' || trait.kind === 'trap')) &&
    !filter.some(({ is }) => is === 'among' || is === 'face-down');
  const test = (piece: Piece): boolean =>
    piece.place !== 'gone' && passes(duel, scope, piece, filter) && !(mustSee && !visible(duel, scope, piece));
  const [place] = filter;
  return place?.is === 'in' && !place.areas.includes('deck') ? duel.whereOut(test) : duel.where(test);
}

/** The cards meant where nobody chooses. A `Pick` gives all that could be picked. */
export function cardsOf(duel: Duel, scope: Scope, cards: Cards): Piece[] {
  if ('ref' in cards) return reached(duel, scope, cards);
  switch (cards.pick) {
    case 'all':
    case 'choose':
      return matching(duel, scope, cards.filter);
    case 'top':
      return deckOf(duel, sideOf(scope, cards.side)).slice(0, amountOf(duel, scope, cards.count));
    case 'each':
      return [...new Set(cards.parts.flatMap((part) => cardsOf(duel, scope, part)))];
    default:
      return unreachable(cards);
  }
}

/** As `cardsOf`, for reading values: a card that has moved still has them. */
export function consulted(duel: Duel, scope: Scope, cards: Cards, onField = false): readonly Piece[] {
  if (!('ref' in cards)) return cardsOf(duel, scope, cards);
  if (cards.ref === 'materials') return recalled(duel, scope, cards);
  return recalled(duel, scope, cards).map((piece) => (onField ? asOnField(duel, piece) : duel.latest(piece)));
}

export function passes(duel: Duel, scope: Scope, piece: Piece, filter: Filter): boolean {
  for (const trait of filter) if (!has(duel, scope, piece, trait)) return false;
  return true;
}

/** The traits that an effect can see: none of a face-down card. */
function visible(duel: Duel, scope: Scope, piece: Piece): Traits | undefined {
  return isHidden(piece) && !(scope.peeking && inZone(piece) && piece.controller === scope.player) ? undefined : traitsOf(duel, piece);
}

export function statOf(duel: Duel, piece: Piece, stat: Stat, original = false): number | undefined {
  const traits = traitsOf(duel, piece);
  if (stat !== 'atk' && stat !== 'def') return (original ? piece.model : traits)[stat];
  if (traits.unsure) throw unreadText(traits.unsure.piece, traits.unsure.ability, `could change the ATK or DEF of ${piece.card.name}`);
  const value = original ? (traits[stat === 'atk' ? 'originalAtk' : 'originalDef'] ?? piece.model[stat]) : traits[stat];
  return value ?? (isMonsterOnField(piece) && !(stat === 'def' && piece.model.link) ? 0 : undefined);
}

const CARD_TYPES: readonly Kind[] = ['monster', 'spell', 'trap'];

export function qualityOf(duel: Duel, piece: Piece, quality: Quality, original = false): string | number | undefined {
  const traits = original ? piece.model : traitsOf(duel, piece);
  return quality === 'card-type' ? CARD_TYPES.find((kind) => traits.kinds.includes(kind)) : traits[quality];
}

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case '=':
      return left === right;
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '>=':
      return left >= right;
    default:
      return unreachable(comparison);
  }
}

/** Whether a Summon by `method` is one of those named. */
export function covers(methods: readonly (SummonMethod | 'set')[], method: SummonMethod | 'set'): boolean {
  if (methods.includes(method)) return true;
  if (method === 'tribute') return methods.includes('normal');
  return isSpecial(method) && methods.includes('special');
}

export const isSpecial = (method: SummonMethod | 'set'): boolean => !['normal', 'tribute', 'flip', 'set'].includes(method);

export function arrivedBy(
  duel: Duel,
  scope: Scope,
  arrival: Arrival | undefined,
  how: Omit<Extract<Trait, { is: 'summoned' }>, 'is'>,
): boolean {
  if (!arrival || !covers(how.methods, arrival.method) || (how.ownWay && !arrival.ownWay)) return false;
  if (arrival.set && !how.methods.includes('tribute') && !how.methods.includes('set')) return false;
  const { from, source } = arrival;
  if (how.from && !how.from.some((area) => from && inArea(from, area))) return false;
  return !how.source || (source !== undefined && passes(duel, scope, source, how.source));
}

const arrivalOf = (piece: Piece): Arrival | undefined => (piece.place === 'monster' ? piece.arrival : piece.previous?.arrival);

/** Whether two pieces are one object, or one card on either side of a single move that is being looked back on. */
function sameObject(piece: Piece, other: Piece): boolean {
  if (piece.id !== other.id) return false;
  return (
    piece.stamp === other.stamp ||
    (piece.frozen !== undefined && (other.previous?.stamp === piece.stamp || piece.previous?.stamp === other.stamp))
  );
}

export function has(duel: Duel, scope: Scope, piece: Piece, trait: Trait): boolean {
  switch (trait.is) {
    case 'in':
      return (!trait.side || piece.controller === sideOf(scope, trait.side)) && trait.areas.some((area) => inArea(piece, area));
    case 'among': {
      const among = piece.frozen ? recalled(duel, scope, trait.cards) : reached(duel, scope, trait.cards);
      return among.some((other) => sameObject(piece, other));
    }
    case 'any':
      return trait.of.some((filter) => passes(duel, scope, piece, filter));
    case 'not':
      return !passes(duel, scope, piece, trait.filter) && !(trait.seen && !visible(duel, scope, piece));
    case 'kind': {
      const broad = trait.kind === 'monster' || trait.kind === 'spell' || trait.kind === 'trap';
      return (broad && inZone(piece) ? traitsOf(duel, piece) : visible(duel, scope, piece))?.kinds.includes(trait.kind) ?? false;
    }
    case 'attribute': {
      const traits = visible(duel, scope, piece);
      return traits?.attribute === trait.attribute || (traits?.alsoAttributes?.includes(trait.attribute) ?? false);
    }
    case 'race': {
      const traits = visible(duel, scope, piece);
      return traits?.race === trait.race || (traits?.alsoRaces?.includes(trait.race) ?? false);
    }
    case 'named': {
      const name = visible(duel, scope, piece)?.name ?? '';
      // Text that gives the printed name of a card "always treated as" another can mean nothing else.
      return nameKey(name) === nameKey(trait.name) || (name === piece.model.countsAs && nameKey(piece.model.name) === nameKey(trait.name));
    }
    case 'archetype': {
      const traits = visible(duel, scope, piece);
      if (traits?.archetypes?.some((name) => nameKey(name) === nameKey(trait.name))) return true;
      return traits !== undefined && isOfArchetype(piece, traits.name, trait.name);
    }
    case 'mentions': {
      // Words such as "Gemini monster" are no card's name, and stand in a text without quotation marks.
      const words = / (?:monster|card)s?$/.test(trait.name) ? plain(trait.name) : `"${plain(trait.name)}"`;
      return !isHidden(piece) && piece.card.faces.some((face) => plain(face.text).includes(words));
    }
    case 'stat': {
      const value = visible(duel, scope, piece) && statOf(duel, piece, trait.stat, trait.original);
      // A half that is only compared with is not rounded.
      const { to } = trait;
      return (
        value !== undefined &&
        compare(
          value,
          trait.compare,
          typeof to === 'object' && to.n === 'half' ? amountOf(duel, scope, to.of) / 2 : amountOf(duel, scope, to),
        )
      );
    }
    case 'extreme': {
      const value = visible(duel, scope, piece) && statOf(duel, piece, trait.stat);
      const rivals = present(
        matching(duel, scope, trait.of).map((other) => visible(duel, scope, other) && statOf(duel, other, trait.stat)),
      );
      return value !== undefined && rivals.every((rival) => (trait.end === 'highest' ? rival <= value : rival >= value));
    }
    case 'same': {
      const quality = (card: Piece): unknown =>
        (visible(duel, scope, card) ?? (trait.quality === 'card-type' && card.place === 'monster'))
          ? qualityOf(duel, card, trait.quality, trait.original)
          : undefined;
      // What is printed on a card, or was seen as a step moved it, stays known after it has been turned face-down.
      const known = 'ref' in trait.as ? recalled(duel, scope, trait.as) : [];
      const seen =
        (trait.original ?? ('ref' in trait.as && trait.as.ref === 'result')) ? known : known.filter((card) => wasHandled(scope, card));
      return (
        quality(piece) !== undefined && [...seen, ...consulted(duel, scope, trait.as)].some((other) => quality(other) === quality(piece))
      );
    }
    case 'face-up':
      return piece.faceUp;
    case 'face-down':
      return !piece.faceUp;
    case 'attack-position':
      return piece.place === 'monster' && !piece.defense;
    case 'defense-position':
      return piece.place === 'monster' && piece.defense;
    case 'owned':
      return piece.owner === sideOf(scope, trait.side);
    case 'summoned':
      return arrivedBy(duel, scope, arrivalOf(piece), trait);
    case 'this-turn':
      if (trait.did !== 'arrived') return duel.times(piece, trait.did) > 0;
      // A banished card that is returned to the GY has not been sent there.
      return piece.arrived === duel.state.turn && !(piece.place === 'graveyard' && piece.previous?.place === 'banished');
    case 'has-counter':
      return countersOn(piece, trait.counter) >= (trait.least ?? 1);
    case 'holds-counters':
      return holdsCounters(duel, piece, trait.counter);
    case 'changed': {
      const [now, original] = [false, true].map((each) => visible(duel, scope, piece) && statOf(duel, piece, trait.stat, each));
      return now !== undefined && original !== undefined && trait.ways.some((way) => compare(now, way, original));
    }
    case 'self-equipped':
      return !asOnField(duel, piece).equippedByOther;
    case 'points-to':
      return pointedAtBy(duel, piece).some((other) => passes(duel, scope, other, trait.filter));
    case 'originally':
      return passes(duel, scope, { ...piece, frozen: piece.model }, trait.filter);
    case 'equipped-to':
    case 'attached-to': {
      const host = piece.frozen ? piece.host && duel.lastKnown(piece.host) : duel.live(piece.host);
      return host !== undefined && (piece.place === 'attached') === (trait.is === 'attached-to') && passes(duel, scope, host, trait.filter);
    }
    case 'pointed-at-by':
      return isPointedAt(duel, piece, (link) => passes(duel, scope, link, trait.filter));
    case 'linked':
      return linkedTo(duel, piece, trait.mutual === true).some((other) => passes(duel, scope, other, trait.filter));
    case 'in-column': {
      const column = columnOf(piece);
      return column !== undefined && recalled(duel, scope, trait.cards).some((other) => columnOf(asOnField(duel, other)) === column);
    }
    case 'equipped-with':
    case 'has-material':
      return duel
        .where((other) => other.host?.stamp === piece.stamp && (other.place === 'attached') === (trait.is === 'has-material'))
        .some((other) => passes(duel, scope, other, trait.filter));
    case 'normal-summonable':
      return (
        printed(piece, 'monster') &&
        !belongsInExtra(piece.model) &&
        !printed(piece, 'ritual') &&
        !summonRules(piece, 'cannot-be-summoned').some(
          ({ rule }) => !rule.unless && rule.methods.includes('normal') && rule.methods.includes('set'),
        )
      );
    case 'declared': {
      const { attribute, race, name, kind } = scope.results?.[trait.of]?.declared ?? {};
      if (name) return has(duel, scope, piece, { is: 'named', name });
      if (kind) return has(duel, scope, piece, { is: 'kind', kind });
      if (attribute) return has(duel, scope, piece, { is: 'attribute', attribute });
      return race ? has(duel, scope, piece, { is: 'race', race }) : notYet(duel, scope).length > 0;
    }
    case 'monster-card':
      return printed(piece, 'monster') && printed(piece, trait.kind ?? 'monster') && (piece.place === 'monster' || !isHidden(piece));
    case 'made-with':
      // No card that the scenario has used was material for a monster of the setup.
      if (arrivalOf(piece)?.assumed && mentions(trait.filter, ({ is }) => is === 'among')) return false;
      return materialsUsed(piece, arrivalOf(piece)).some((material) => passes(duel, scope, { ...material, faceUp: true }, trait.filter));
    default:
      return unreachable(trait);
  }
}

/** A card can hold the counters that its own effects put on it or take from it. */
function holdsCounters(duel: Duel, piece: Piece, counter: string): boolean {
  if (!onField(piece) || !piece.faceUp || traitsOf(duel, piece).negated) return false;
  const [unread] = unreadOf(piece);
  const isOwn = walk('ability', piece.model.abilities, {
    action: (action) =>
      (action.do === 'add-counters' && action.counter === counter && holdsRef('cards', action.cards, 'self')) ||
      (action.do === 'remove-counters' && action.counter === counter && holdsRef('trait', action.from, 'self')),
  });
  if (!isOwn && unread) throw unreadText(piece, unread, 'could let it hold counters');
  return isOwn;
}

export function countersOn(piece: Piece, counter?: string): number {
  return counter === undefined ? sum(Object.values(piece.counters)) : (piece.counters[counter] ?? 0);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** "For each card discarded" counts those that were, wherever they have gone since. */
function counted(duel: Duel, scope: Scope, filter: Filter): readonly Piece[] {
  const [first, ...rest] = filter;
  const isPast = first?.is === 'among' && ['event', 'result', 'materials'].includes(first.cards.ref);
  if (!isPast || (first.cards.ref !== 'materials' && rest.some(({ is }) => is === 'in' || is === 'face-up' || is === 'face-down')))
    return matching(duel, scope, filter);
  return recalled(duel, scope, first.cards).filter((piece) => passes(duel, scope, duel.live(piece) ?? snapshot(duel, piece), rest));
}

export function amountOf(duel: Duel, scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  switch (amount.n) {
    case 'count': {
      const { distinct } = amount;
      // A Spell that is being activated from the hand is no longer counted there.
      const found = counted(duel, scope, amount.filter).filter(
        (piece) => !(scope.of === 'card' && piece.id === scope.self.id && piece.place === 'hand'),
      );
      return distinct
        ? new Set(present(found.map((piece) => visible(duel, scope, piece) && qualityOf(duel, piece, distinct)))).size
        : found.length;
    }
    case 'stat': {
      // Monsters that tie for the highest ATK give it once.
      const isTied = 'filter' in amount.of && amount.of.filter.some((trait) => trait.is === 'extreme' && trait.stat === amount.stat);
      const holders = consulted(duel, scope, amount.of, amount.onField);
      return sum(
        (isTied ? holders.slice(0, 1) : holders).map((piece) =>
          (isHidden(piece) && duel.live(piece)) || (amount.inGraveyard && piece.place !== 'graveyard')
            ? 0
            : (statOf(duel, piece, amount.stat, amount.original) ?? 0),
        ),
      );
    }
    case 'counters':
      return sum(consulted(duel, scope, amount.on, true).map((piece) => countersOn(piece, amount.counter)));

    case 'lp':
      return duel.state.lp[sideOf(scope, amount.side)];
    case 'event':
      return [scope.answered?.fact, scope.earlier].flatMap((fact) => (fact && 'amount' in fact ? [fact.amount] : []))[0] ?? 0;
    case 'result': {
      const result = scope.results?.[amount.of];
      return result ? (result.amount ?? result.cards?.length ?? 0) : notYet(duel, scope).length;
    }
    case 'product':
      return amountOf(duel, scope, amount.of[0]) * amountOf(duel, scope, amount.of[1]);
    case 'sum':
      return amountOf(duel, scope, amount.of[0]) + amountOf(duel, scope, amount.of[1]);
    case 'difference':
      return Math.abs(amountOf(duel, scope, amount.of[0]) - amountOf(duel, scope, amount.of[1]));
    case 'quotient':
      return Math.floor(amountOf(duel, scope, amount.of[0]) / amountOf(duel, scope, amount.of[1]));
    case 'greater':
      return Math.max(...amount.of.map((each) => amountOf(duel, scope, each)));
    case 'lesser':
      return Math.min(...amount.of.map((each) => amountOf(duel, scope, each)));
    case 'half':
      return Math.ceil(amountOf(duel, scope, amount.of) / 2);
    default:
      return unreachable(amount);
  }
}

/** A card as a condition sees it: where it is now, but otherwise as it last was. "Attacks a face-down monster" outlasts the flip. */
function asTested(duel: Duel, scope: Scope, piece: Piece, filter: Filter): Piece {
  if (piece === scope.self && filter.every(({ is }) => is === 'in' || is === 'face-up') && filter.some(({ is }) => is === 'in'))
    return duel.latest(piece);
  const { battle } = duel.state;
  const flipped = battle?.wasSet && battle.defender?.stamp === piece.stamp && filter.some(({ is }) => is === 'face-down');
  return flipped ? { ...duel.lastKnown(piece), faceUp: false } : duel.lastKnown(piece);
}

/** What "if it was …" asks of a card as it lay on the field. */
function isOfTheField(trait: Trait): boolean {
  if (trait.is === 'any') return trait.of.every((filter) => filter.every(isOfTheField));
  if (['face-up', 'face-down', 'attack-position', 'defense-position'].includes(trait.is)) return true;
  return trait.is === 'kind' && (trait.kind === 'monster' || trait.kind === 'spell' || trait.kind === 'trap');
}

/** A monster without a Level does not have one of "4 or lower". */
function isLacking(duel: Duel, scope: Scope, amount: Amount): boolean {
  if (typeof amount === 'number' || amount.n !== 'stat' || !('ref' in amount.of)) return false;
  const cards = consulted(duel, scope, amount.of, amount.onField);
  return cards.length > 0 && cards.every((piece) => statOf(duel, piece, amount.stat, amount.original) === undefined);
}

export function holds(duel: Duel, scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  switch (condition.if) {
    case 'compare':
      if (isLacking(duel, scope, condition.left)) return false;
      return compare(amountOf(duel, scope, condition.left), condition.compare, amountOf(duel, scope, condition.right));
    case 'matches':
      return recalled(duel, scope, condition.cards).some((piece) =>
        condition.filter.every((trait) =>
          has(
            duel,
            scope,
            condition.was && isOfTheField(trait) ? asOnField(duel, piece) : asTested(duel, scope, piece, condition.filter),
            trait,
          ),
        ),
      );
    case 'turn':
      return duel.state.turnPlayer === sideOf(scope, condition.side);
    case 'during':
      return condition.moments.some((moment) => during(duel.state.step, moment));
    case 'phase-start':
      return isPhaseUntouched(duel);
    case 'happened':
      return hasHappened(duel, scope, condition);
    case 'next-standby':
      return isNextStandby(duel, scope, condition);
    case 'event':
      return present([scope.answered?.fact, scope.earlier]).some((fact) => fits(duel, scope, fact, condition.happening));
    case 'did': {
      const result = scope.results?.[condition.step];
      if (!result) notYet(duel, scope);
      return result !== undefined && result.done && !(condition.fully && result.fully === false);
    }
    case 'all':
      return condition.of.every((part) => holds(duel, scope, part));
    case 'any':
      return condition.of.some((part) => holds(duel, scope, part));
    case 'not':
      return !holds(duel, scope, condition.condition);
    case 'at-activation':
      return scope.heldThen?.includes(condition) ?? holds(duel, scope, condition.condition);
    default:
      return unreachable(condition);
  }
}

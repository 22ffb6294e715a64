import type { Player } from '../../../core/move';
import { unreachable } from '../../../core/text';
import {
  type Action,
  type Activation,
  type Cards,
  type Cause,
  type Filter,
  type Happening,
  holdsPick,
  type Intent,
  namesArea,
  type Step,
  walk,
} from '../../model';
import type { Duel } from '../state/duel';
import { begins } from '../state/moments';
import { amountOf } from './amounts';
import { cardsOf, playersOf, recalled, sideOf } from './references';
import { arrivedBy, covers, passes } from './traits';
import type { Answered, Blame, Fact, Link, Piece, Scope } from '../state/state';
import { unreadText } from './unread';
import { fallenVictor, flipAsChange } from '../state/unstated';
import { inZone, onField } from '../state/zones';

const sideFits = (scope: Scope, { player, doer = player }: Blame, cause: Cause | undefined): boolean =>
  !cause?.side || (cause.doer ? doer : player) === sideOf(scope, cause.side);

export function causeFits(duel: Duel, scope: Scope, blame: Blame, cause: Cause | undefined): boolean {
  if (!cause) return true;
  if (cause.by && !cause.by.some((by) => by === blame.by)) return false;
  if (!sideFits(scope, blame, cause)) return false;
  if (cause.attacking && blame.by === 'battle' && blame.player !== duel.state.turnPlayer) return false;
  if (cause.activated && blame.link === undefined) return false;
  const answered = scope.answered?.fact;
  if (cause.answered && !(answered?.on === 'activated' && answered.link.id === blame.link)) return false;
  if (!cause.source) return true;
  // What the rules do, no card does: it fits "except by its own effect", and no description of a card.
  return blame.source ? passes(duel, scope, blame.source, cause.source) : cause.source.every(({ is }) => is === 'not');
}

/** "From the hand" and "a Set card" speak of a Spell or Trap Card as it was before it was activated. */
const asksOfOrigin = (filter: Filter): boolean =>
  walk('trait', filter, {
    trait: (trait) => trait.is === 'face-down' || (trait.is === 'in' && trait.areas.includes('hand') && !trait.areas.includes('field')),
  });

export function activationFits(duel: Duel, scope: Scope, card: Piece, of: Scope['of'], wanted: Activation): boolean {
  // Placing a card in a Pendulum Zone is no effect of a card there.
  if (of === 'card' && !wanted.of && wanted.card.some((trait) => trait.is === 'in' && trait.areas.join() === 'pendulum')) return false;
  // A monster that has left the field is no longer one that was Summoned in some way.
  if (card.place !== 'monster' && wanted.card.some(({ is }) => is === 'summoned')) return false;
  if (wanted.of && wanted.of !== of) return false;
  const origin = card.origin && asksOfOrigin(wanted.card) ? card.origin : undefined;
  return origin ? passes(duel, { ...scope, peeking: true }, origin, wanted.card) : passes(duel, scope, card, wanted.card);
}

/** Steps, with those of their branches. */
export function flattened(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => {
    const { action } = step;
    if (action.do === 'if') return flattened([...action.then, ...(action.otherwise ?? [])]);
    return action.do === 'either' ? flattened(action.options.flat()) : [step];
  });
}

function namesDeck(part: Cards | Filter): boolean {
  const cards: Cards = 'length' in part ? { pick: 'all', filter: part } : part;
  return holdsPick('cards', cards, 'top') || namesArea('cards', cards, (area) => area === 'deck');
}

/** Cards that a step has only excavated or looked at are still in the Deck. */
function reachesDeck(link: Link, part: Cards | Filter): boolean {
  const shown = flattened(link.steps).filter(({ action }) => action.do === 'show' && namesDeck(action.cards));
  const isShown = (cards: Cards): boolean => 'ref' in cards && cards.ref === 'result' && shown.some(({ id }) => id === cards.of);
  if (namesDeck(part) || ('ref' in part && isShown(part))) return true;
  return 'filter' in part && 'pick' in part && part.filter.some((trait) => trait.is === 'among' && isShown(trait.cards));
}

/** Whether some words of a link name the GY, or point at a card that was there when it was activated. */
function namesGraveyard(duel: Duel, link: Link, part: Cards | Filter): boolean {
  if ('ref' in part) return recalled(duel, link.scope, part).some(({ place }) => place === 'graveyard');
  const filter = 'pick' in part ? ('filter' in part ? part.filter : []) : part;
  if ('parts' in part) return part.parts.some((each) => namesGraveyard(duel, link, each));
  return filter.some((trait) =>
    trait.is === 'any'
      ? trait.of.some((each) => namesGraveyard(duel, link, each))
      : trait.is === 'among'
        ? namesGraveyard(duel, link, trait.cards)
        : trait.is === 'in' && trait.areas.includes('graveyard'),
  );
}

function intends(duel: Duel, link: Link, action: Action, intent: Intent, you: Player): boolean {
  switch (intent) {
    case 'destroy':
      return doomedBy(duel, link, action).length > 0;
    case 'destroy-anywhere':
      return (
        action.do === 'destroy' &&
        (doomedBy(duel, link, action).length > 0 || cardsOf(duel, link.scope, action.cards).some((card) => !inZone(card)))
      );
    case 'destroy-monster':
      return action.do === 'destroy' && surelyDoomed(duel, link.scope, link, [{ is: 'in', areas: ['monster'] }]) > 0;
    case 'special-summon':
      return ['special-summon', 'token', 'fusion-summon', 'ritual-summon'].includes(action.do);
    case 'damage-you':
      return action.do === 'damage' && playersOf(duel, link.scope, action.who).includes(you);
    case 'damage':
    case 'draw':
    case 'coin':
    case 'die':
    case 'fusion-summon':
      return action.do === intent;
    case 'banish':
      return action.do === 'banish' || (action.do === 'destroy' && action.banish === true);
    case 'search':
      return action.do === 'to-hand' && reachesDeck(link, action.cards);
    case 'summon-from-deck':
      return (
        (action.do === 'special-summon' && reachesDeck(link, action.cards)) ||
        (action.do === 'ritual-summon' && reachesDeck(link, action.monster))
      );
    case 'retrieve':
      return (
        ((action.do === 'to-hand' || action.do === 'to-deck') && namesGraveyard(duel, link, action.cards)) ||
        (action.do === 'fusion-summon' && action.disposal === 'shuffle' && namesGraveyard(duel, link, action.using))
      );
    case 'revive':
      return (
        (action.do === 'special-summon' && namesGraveyard(duel, link, action.cards)) ||
        (action.do === 'ritual-summon' && namesGraveyard(duel, link, action.monster))
      );
    case 'banish-from-graveyard':
      return (
        (action.do === 'banish' && namesGraveyard(duel, link, action.cards)) ||
        (action.do === 'fusion-summon' && action.disposal === 'banish' && namesGraveyard(duel, link, action.using))
      );
    case 'send-from-deck':
      if (action.do === 'fusion-summon') return action.disposal === 'send' && reachesDeck(link, action.using);
      return (
        (action.do === 'send' && reachesDeck(link, action.cards)) || (action.do === 'ritual-summon' && reachesDeck(link, action.using))
      );
    default:
      return unreachable(intent);
  }
}

/** The cards on the field that a step of a link on the chain could destroy, as things stand. */
function doomedBy(duel: Duel, link: Link, action: Action): Piece[] {
  if (action.do !== 'destroy') return [];
  const negates = 'ref' in action.cards && action.cards.ref === 'result' && link.steps.some((step) => step.action.do === 'negate');
  const cards = cardsOf(duel, link.scope, negates ? { ref: 'event' } : action.cards);
  return cards.filter((piece) => onField(piece) && !(link.scope.of === 'card' && piece.id === link.card.id));
}

/** "You can destroy" at resolution is not certain to destroy anything; the other intents go by what the effect includes. */
export function would(duel: Duel, link: Link, intent: Intent, you: Player): boolean {
  if (link.unread) throw unreadText(link.card, link.unread, 'decides what may answer it');
  return flattened(link.steps).some(
    (step) => !(step.optional && intent.startsWith('destroy')) && intends(duel, link, step.action, intent, you),
  );
}

/** How many cards that pass a link is certain to destroy. Where it picks as it resolves, it may pick others first. */
function surelyDoomed(duel: Duel, scope: Scope, link: Link, filter: Filter): number {
  if (link.unread) throw unreadText(link.card, link.unread, 'decides what may answer it');
  const named = new Set<number>();
  let picked = 0;
  for (const { action, optional } of flattened(link.steps)) {
    if (action.do !== 'destroy' || optional) continue;
    const all = doomedBy(duel, link, action);
    const fitting = all.filter((piece) => passes(duel, scope, piece, filter));
    if ('min' in action.cards)
      picked += Math.max(0, Math.min(all.length, amountOf(duel, link.scope, action.cards.min)) - (all.length - fitting.length));
    else for (const { id } of fitting) named.add(id);
  }
  return named.size + picked;
}

/** A banished card that is returned to the GY has not been sent there. */
function isMereReturn({ before, after }: Extract<Fact, { on: 'moved' }>, wanted: Extract<Happening, { on: 'moved' }>): boolean {
  const fromBanishment = wanted.card.some((trait) => trait.is === 'in' && trait.areas.join() === 'banished');
  return before.place === 'banished' && after.place === 'graveyard' && !fromBanishment;
}

const OF_THE_FIELD = ['in', 'among', 'face-up', 'face-down', 'attack-position', 'defense-position', 'summoned', 'pointed-at-by'];

function moveFits(duel: Duel, scope: Scope, fact: Extract<Fact, { on: 'moved' }>, wanted: Extract<Happening, { on: 'moved' }>): boolean {
  const { how, methods, cause } = wanted;
  if (how === 'material') {
    if (!fact.material || (methods && !covers(methods, fact.material.method)) || !sideFits(scope, fact.blame, cause)) return false;
    if (cause?.source && !passes(duel, scope, fact.material.monster, cause.source)) return false;
  } else {
    // A monster does not see itself simply leave while it is face-down.
    const unseen = !cause && fact.before.id === scope.self.id && fact.before.place === 'monster' && !fact.before.faceUp;
    // Becoming an Xyz Material does not count as leaving.
    const leftField = onField(fact.before) && !onField(fact.after) && fact.after.place !== 'attached' && !unseen;
    const unhosted =
      fact.blame.by === 'rule' && fact.before.place === 'spell-trap' && fact.before.host !== undefined && !duel.live(fact.before.host);
    const manner =
      how === 'left-field'
        ? leftField
        : how === 'unhosted'
          ? unhosted
          : how === 'not-drawn'
            ? fact.how !== 'drawn'
            : !how || how === fact.how;
    if (!manner || (wanted.intact && fact.how === 'destroyed') || !causeFits(duel, scope, fact.blame, cause)) return false;
    const left = wanted.host && duel.state.facts.findLast((each) => each.on === 'moved' && each.before.stamp === fact.before.host?.stamp);
    if (wanted.host && !(left && fits(duel, scope, left, wanted.host))) return false;
    if (cause?.holder && fact.before.place === 'attached' && fact.before.host?.id !== fact.blame.source?.id) return false;
  }
  // Where the text does not say whence it came, a face-down card is known by what it turns out to be.
  const isShown =
    !fact.before.faceUp && onField(fact.before) && !walk('trait', wanted.card, { trait: ({ is }) => OF_THE_FIELD.includes(is) });
  // What a card kept in mind on the field still counts for its own move.
  const recalling = fact.before.id === scope.self.id && fact.before.remembered ? { ...scope, answered: { fact, cards: [] } } : scope;
  return (
    passes(duel, recalling, isShown && fact.after.faceUp ? fact.after : fact.before, wanted.card) &&
    passes(duel, scope, fact.after, wanted.after ?? [])
  );
}

function hadCompany(duel: Duel, scope: Scope, fact: Extract<Fact, { on: 'moved' }>, wanted: Extract<Happening, { on: 'moved' }>): boolean {
  if (!wanted.single) return false;
  return duel.state.facts.some((other) => {
    if (other.on !== 'moved' || other.beat !== fact.beat || other.after.id === fact.after.id) return false;
    if (wanted.single === 'fitting') return moveFits(duel, scope, other, wanted);
    // An Equip Card that follows its monster goes a moment later.
    return other.blame.by !== 'rule' && (fact.how ? other.how === fact.how : other.after.place === fact.after.place);
  });
}

function countersFit({ counter, from, to }: Extract<Fact, { on: 'counters' }>, wanted: Extract<Happening, { on: 'counters' }>): boolean {
  const { removed, reaching = to } = wanted;
  return (wanted.counter ?? counter) === counter && (removed ? from > reaching && reaching >= to : from < reaching && reaching <= to);
}

/** If the fact is what a card waits for: the cards in it that the text goes on to call "that monster". */
export function fits(duel: Duel, scope: Scope, fact: Fact, wanted: Happening): readonly Piece[] | undefined {
  const test = (piece: Piece | undefined, filter: Filter): boolean =>
    piece !== undefined && passes(duel, scope, duel.live(piece) ?? piece, filter);
  const given = (met: boolean, ...cards: Piece[]): Piece[] | undefined => (met ? cards : undefined);
  switch (wanted.on) {
    case 'any': {
      const found = wanted.of.map((option) => fits(duel, scope, fact, option));
      return found.find((cards) => cards !== undefined);
    }
    case 'moment':
      return given(
        fact.on === 'moment' && begins(fact.step, wanted.moment) && (!wanted.side || sideOf(scope, wanted.side) === duel.state.turnPlayer),
      );
    case 'summoned':
    case 'would-summon': {
      if (fact.on !== wanted.on || (wanted.single && fact.cards.length > 1)) return undefined;
      const cards = fact.cards.filter((piece) => {
        const { arrival } = piece;
        if (!arrivedBy(duel, scope, arrival, wanted) || (wanted.by && arrival?.player !== sideOf(scope, wanted.by))) return false;
        if (wanted.notSource && arrival?.source && passes(duel, scope, arrival.source, wanted.notSource)) return false;
        return fact.on === 'summoned' ? test(piece, wanted.card) : passes(duel, scope, piece, wanted.card);
      });
      return given(cards.length >= (wanted.least ?? 1), ...cards);
    }
    case 'moved':
      if (fact.on !== 'moved' || isMereReturn(fact, wanted)) return undefined;
      return given(moveFits(duel, scope, fact, wanted) && !hadCompany(duel, scope, fact, wanted), fact.after);
    case 'flipped':
    case 'position-changed':
    case 'control-changed':
    case 'equipped':
    case 'placed':
    case 'shifted':
    case 'battled':
    case 'attack-negated':
      if (wanted.on === 'position-changed' && fact.on === 'flipped' && !fact.card.defense && passes(duel, scope, fact.card, wanted.card))
        throw flipAsChange(fact.card, scope.self);
      return fact.on === wanted.on ? given(passes(duel, scope, fact.card, wanted.card), fact.card) : undefined;
    case 'set':
      return fact.on === 'set' && (!wanted.by || fact.player === sideOf(scope, wanted.by))
        ? given(
            wanted.turned
              ? fact.was !== undefined && passes(duel, scope, fact.was, wanted.card)
              : passes(duel, scope, fact.card, wanted.card),
            fact.card,
          )
        : undefined;
    case 'would-draw':
      return given(fact.on === 'would-draw' && fact.player === scope.player);
    case 'attack': {
      // A new target in a replay is no declaration: only text that speaks of the target alone sees it.
      if (fact.on !== 'attack' || (fact.again && !(wanted.target && wanted.card.length === 0)) || (wanted.direct && fact.target))
        return undefined;
      return given(test(fact.card, wanted.card) && (!wanted.target || test(fact.target, wanted.target)), fact.card);
    }
    case 'destroys':
      if (fact.on !== 'destroys' || (wanted.sent && fact.remains.place !== 'graveyard')) return undefined;
      if (!passes(duel, scope, fact.card, wanted.card) || !passes(duel, scope, fact.victim, wanted.victim)) return undefined;
      if (
        !duel.live(fact.card) &&
        fact.card.id !== scope.self.id &&
        wanted.card.some((trait) => trait.is === 'in' && trait.side) &&
        fact.beat === duel.state.beats.length
      )
        throw fallenVictor(fact.card, scope.self);
      return given(true, fact.remains);
    case 'damage':
      if (fact.on !== 'damage' || (wanted.to && fact.player !== sideOf(scope, wanted.to)) || (wanted.direct && fact.fighters?.length !== 1))
        return undefined;
      if (
        fact.amount < (wanted.least ?? 0) ||
        (wanted.involving && !fact.fighters?.some((piece) => passes(duel, scope, piece, wanted.involving ?? [])))
      )
        return undefined;
      return given(causeFits(duel, scope, fact.blame, wanted.cause), ...(fact.blame.source ? [fact.blame.source] : []));
    case 'called-right':
      return given(fact.on === 'called-right' && fact.player === scope.player && passes(duel, scope, fact.source, wanted.source));
    case 'lp-gained':
    case 'lp-paid':
      return given(fact.on === wanted.on && (!wanted.side || fact.player === sideOf(scope, wanted.side)));
    case 'counters':
      return fact.on === 'counters' ? given(countersFit(fact, wanted) && test(fact.card, wanted.card), fact.card) : undefined;
    case 'negated':
      if (fact.on !== 'negated' || (wanted.negator && fact.player !== sideOf(scope, wanted.negator))) return undefined;
      if (wanted.by && fact.link.scope.player !== sideOf(scope, wanted.by)) return undefined;
      return given(activationFits(duel, scope, fact.link.card, fact.link.scope.of, wanted));
    case 'activated':
    case 'resolved': {
      if (fact.on !== wanted.on) return undefined;
      const { link } = fact;
      if (wanted.by && link.scope.player !== sideOf(scope, wanted.by)) return undefined;
      const { targeting, alone, dooming, answering } = wanted;
      if (answering) {
        const before = duel.state.facts.findLast((each) => each.on === 'activated' && each.link.id < link.id);
        const below = before?.on === 'activated' && link.height > 1 && before.link.scope.player === scope.player ? before.link : undefined;
        if (!below || !answering.some((each) => activationFits(duel, scope, below.card, below.scope.of, each))) return undefined;
      }
      if (
        wanted.paying &&
        !link.effect.costs.some(({ id, action }) => action.do === wanted.paying && link.scope.results?.[id]?.amount !== 0)
      )
        return undefined;
      const occasion = link.scope.answered?.fact;
      if (wanted.upon && !(occasion && fits(duel, scope, occasion, wanted.upon))) return undefined;
      if (dooming && surelyDoomed(duel, scope, link, dooming.filter) < dooming.count) return undefined;
      const targets = link.requirements.length > 0 ? (link.scope.targets?.flat() ?? []) : [];
      if (targeting && ((alone && targets.length > 1) || !targets.some((piece) => test(piece, targeting)))) return undefined;
      return given(
        activationFits(duel, scope, link.card, link.scope.of, wanted) && (!wanted.would || would(duel, link, wanted.would, scope.player)),
        link.card,
      );
    }
    default:
      return unreachable(wanted);
  }
}

/** The latest of these facts that fits, with the cards of all that do. */
export function answerTo(duel: Duel, scope: Scope, facts: readonly Fact[], wanted: Happening): Answered | undefined {
  let answered: Answered | undefined;
  for (const fact of facts) {
    const cards = fits(duel, scope, fact, wanted);
    if (cards) answered = { fact, cards: [...(answered?.cards ?? []), ...cards] };
  }
  return answered;
}

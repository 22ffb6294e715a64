// When a player may activate a card or effect that is not a waiting trigger.
import type { Player } from '../../../core/move';
import { type Effect, walk } from '../../model';
import { damageStepBar } from '../query/damage-step';
import { lastFacts } from '../query/history';
import { areasOf, isFastInPhase, isTrigger } from '../state/activatable';
import { type Duel } from '../state/duel';
import { activatesEarly } from '../query/early';
import { answerTo, fits, flattened } from '../query/happenings';
import { openingOf } from '../state/words';
import { effectObjections, unreadObjections } from './legality';
import { usedThisTurn } from '../state/limits';
import { alternatives, during } from '../state/moments';
import { type Objection, present } from '../state/objection';
import { spellZoneBar } from '../events/positions';
import type { Answered, Attempt, Beat, Fact, Piece, Scope, State } from '../state/state';
import { uniqueBar } from '../query/summon-bars';
import { isPhaseNow, phaseKey } from '../events/triggers';
import { isAwake, isSleepingGemini } from '../query/view';
import { freeSpellZones, inZone, isHidden, PENDULUM_ZONES, printed } from '../state/zones';

/** Placing a Pendulum Monster in a Pendulum Zone is the activation of a Spell Card with no effect of its own. */
export const PENDULUM_ACTIVATION: Effect = {
  kind: 'activation',
  face: 0,
  at: { start: 0, end: 0 },
  from: [],
  speed: 1,
  optional: true,
  limits: [],
  costs: [],
  targets: [],
  steps: [],
};

export function holderOf({ wait }: State): Player | undefined {
  return 'player' in wait ? wait.player : undefined;
}

/** What a Normal Summon or a Spell Speed 1 activation needs: the turn player's Main Phase, with nothing else going on. */
export function openMainBar({ state }: Duel, player: Player, card: Piece): Objection | undefined {
  if (player !== state.turnPlayer) return { why: 'not-your-turn', card, player };
  if (!during(state.step, 'main')) return { why: 'not-main-phase', card, step: state.step };
  return state.wait.at === 'open' ? undefined : { why: 'not-open', card };
}

export const negatesSummons = ({ effect }: Attempt): boolean =>
  alternatives(effect.trigger?.happening).some(({ on }) => on === 'would-summon');

function hasIgnitionPriority(duel: Duel, { scope, effect }: Attempt): boolean {
  const { wait, turnPlayer } = duel.state;
  const isMonsterEffect = (effect.kind === 'unread' ? effect.as : effect.kind) === 'ignition' && printed(scope.self, 'monster');
  return (
    isMonsterEffect &&
    duel.rule('ignition-priority') &&
    wait.at === 'response' &&
    wait.player === turnPlayer &&
    lastFacts(duel.state).some(({ on }) => on === 'summoned')
  );
}

/** An effect that ends the turn after damage calculation may go ahead of that part's triggers, which are then lost. */
export function preempts(duel: Duel, { effect }: Attempt): boolean {
  return (
    duel.rule('seven-part-damage-step') &&
    duel.state.step === 'after damage calculation' &&
    duel.state.chainsInStep === 0 &&
    effect.kind !== 'unread' &&
    !isTrigger(effect) &&
    flattened(effect.steps).some(({ action }) => action.do === 'end' && action.what === 'turn')
  );
}

/** A mandatory phase trigger must come at some point in its phase, but need not come first. */
export function goesBeforePhaseTriggers({ wait, turnPlayer }: State, player: Player): boolean {
  return wait.at === 'triggers' && wait.phase && (player === turnPlayer || wait.offers.every(({ scope }) => scope.player === player));
}

function placeBar(duel: Duel, { scope, effect, withCard, followUp }: Attempt): Objection | undefined {
  const { self: card, player } = scope;
  if (followUp !== undefined) return undefined;
  if (card.controller !== player) return { why: 'not-yours', card, player };
  if (scope.of !== 'card' && !withCard) {
    if (isSleepingGemini(card)) return { why: 'gemini-asleep', card };
    return isAwake(card, effect)
      ? undefined
      : isHidden(card)
        ? { why: 'face-down', card }
        : { why: 'wrong-zone', card, areas: areasOf(effect) };
  }
  if (card.place !== 'hand') {
    if (!inZone(card) || card.place === 'monster') return { why: 'wrong-zone', card, areas: ['hand', 'spell-trap'] };
    return card.faceUp ? { why: 'already-active', card } : undefined;
  }
  if (printed(card, 'trap') && !activatesEarly(duel, scope, 'from-hand')) return { why: 'trap-in-hand', card };
  if (effect === PENDULUM_ACTIVATION && !duel.rule('xyz-pendulum-link')) return { why: 'not-in-format', card };
  if (effect === PENDULUM_ACTIVATION) return freeSpellZones(duel, player, PENDULUM_ZONES).length > 0 ? undefined : { why: 'no-zone', card };
  return spellZoneBar(duel, card, player);
}

function speedOf({ effect, scope: { self } }: Attempt): number {
  if (effect.speed) return effect.speed;
  if (effect.kind !== 'unread' || effect.as !== 'activation') return effect.kind === 'unread' && effect.as === 'quick' ? 2 : 1;
  return printed(self, 'counter') ? 3 : printed(self, 'trap') || printed(self, 'quick-play') ? 2 : 1;
}

function windowBars(duel: Duel, attempt: Attempt): (Objection | undefined)[] {
  const {
    scope: { self: card, player },
    effect,
  } = attempt;
  const { wait, chain, turnPlayer, step } = duel.state;
  const speed = speedOf(attempt);
  const top = chain.at(-1);
  const needed = Math.max(2, top?.effect.speed ?? 0);
  const tooSlow: Objection | undefined =
    top && speed < needed ? { why: 'spell-speed', card, other: top.card, found: speed, needed: top.effect.speed } : undefined;
  if (isTrigger(effect)) {
    const words = openingOf(attempt.scope, effect);
    if (attempt.withCard && duel.times(card, 'set') > 0) return [{ why: 'set-this-turn', card }];
    if (!isPhaseNow(duel, attempt)) return [{ why: 'wrong-moment', card, words, step }];
    if (duel.state.phaseDone.includes(phaseKey(attempt))) return [{ why: 'limit', card, words }];
    const mayGoFirst = goesBeforePhaseTriggers(duel.state, player);
    const responds = isFastInPhase(attempt) && (wait.at === 'chain' || wait.at === 'response');
    return [tooSlow ?? (mayGoFirst || responds || wait.at === 'open' || wait.at === 'closing' ? undefined : { why: 'not-open', card })];
  }
  if (speed === 1) {
    const main = openMainBar(duel, player, card);
    return [tooSlow, main?.why === 'not-open' && (top ?? hasIgnitionPriority(duel, attempt)) ? undefined : main];
  }
  const unseen = effect.kind === 'unread' && !effect.trigger && !effect.timed;
  const isCard = attempt.scope.of === 'card' || attempt.withCard !== undefined;
  return [
    tooSlow,
    wait.at === 'negation' && !negatesSummons(attempt) && !unseen ? { why: 'negation-window', card } : undefined,
    isCard && card.place === 'hand' && player !== turnPlayer && !activatesEarly(duel, attempt.scope, 'from-hand')
      ? { why: 'quick-play-in-hand', card }
      : undefined,
    isCard && duel.times(card, 'set') > 0 && !activatesEarly(duel, attempt.scope, 'when-set') ? { why: 'set-this-turn', card } : undefined,
  ];
}

/** The discard for the hand size ends the turn: it starts one chain of triggers, which under the older rule only a negation can join. */
function handLimitBar(duel: Duel, attempt: Attempt): Objection | undefined {
  if (!usedThisTurn(duel, 'hand-limit')) return undefined;
  const { effect, scope } = attempt;
  const negates = effect.kind === 'unread' || walk('step', effect.steps, { action: (action) => action.do === 'negate' });
  const joins = duel.state.chain.length > 0 && (!duel.rule('silent-hand-limit') || negates || speedOf(attempt) === 3);
  return joins ? undefined : { why: 'hand-limit', card: scope.self };
}

/** What took the timing away from a fact: for a cost, the link that it paid for; otherwise whatever came next. */
export function beatAfter({ beats }: State, fact: Fact): Beat | undefined {
  const link = fact.on === 'moved' && fact.blame.by === 'cost' ? fact.blame.link : undefined;
  return beats.find((beat) => beat.by === 'link' && beat.link.id === link) ?? beats[fact.beat];
}

/** What a fast effect answers here, or why there is nothing for it to answer. */
function answerNow(duel: Duel, { scope, effect }: Attempt): Answered | Objection | undefined {
  const { trigger } = effect;
  if (!trigger || isTrigger(effect)) return undefined;
  const { facts, window, chain, summoning, step, turn, turnPlayer } = duel.state;
  const wanted = alternatives(trigger.happening);
  const card = scope.self;
  const words = openingOf(scope, effect);
  const moments = wanted.filter((happening) => happening.on === 'moment');
  if (moments.some(({ moment, side }) => during(step, moment) && (!side || (side === 'you') === (scope.player === turnPlayer))))
    return undefined;
  if (moments.length === wanted.length) return { why: 'wrong-moment', card, words, step };
  const top = chain.at(-1);
  const recent = summoning.length > 0 ? [] : trigger.word === 'when' ? lastFacts(duel.state) : facts.slice(window.from, window.to);
  const open = [
    ...recent.filter(({ on }) => on !== 'activated' && on !== 'would-summon'),
    ...present([
      top
        ? facts.findLast((fact) => fact.on === 'activated' && fact.link.id === top.id)
        : summoning[0] && facts.findLast(({ on }) => on === 'would-summon'),
    ]),
  ];
  const answered = answerTo(duel, scope, open, trigger.happening);
  // One copy answers an event once, though the event stays open to the whole chain.
  const repeats = chain.some(
    (link) => link.effect === effect && link.card.stamp === card.stamp && link.scope.answered?.fact === answered?.fact,
  );
  if (answered) return repeats ? { why: 'limit', card, words } : answered;
  if (trigger.orNothing) return undefined;
  const fact = facts.findLast((past) => past.turn === turn && fits(duel, scope, past, trigger.happening));
  if (!fact) return { why: 'no-event', card, words };
  if (top && fact.on === 'activated' && !chain.some(({ id }) => id === fact.link.id))
    return { why: 'other-link', card, other: top.card, words };
  const direct = fact.on === 'activated' || fact.on === 'would-summon';
  return { why: direct ? 'not-next-link' : 'missed', card, words, fact, beat: direct ? undefined : beatAfter(duel.state, fact) };
}

/** The scope that the attempt would have if it were activated now, and everything against that but priority. */
export function appraise(duel: Duel, attempt: Attempt): { scope: Scope; objections: Objection[] } {
  const { effect, withCard } = attempt;
  const place = placeBar(duel, attempt);
  if (place) return { scope: attempt.scope, objections: [place] };
  const answer = answerNow(duel, attempt);
  const scope = answer && !('why' in answer) ? { ...attempt.scope, answered: answer } : attempt.scope;
  const timing = present([...windowBars(duel, attempt), handLimitBar(duel, attempt)]);
  if (effect.kind === 'unread')
    return { scope, objections: [...timing, ...(answer && 'why' in answer ? [answer] : unreadObjections(duel, scope, effect))] };
  if (answer && 'why' in answer) return { scope, objections: present([...timing, answer, damageStepBar(duel, scope, effect)]) };
  const unique = scope.of === 'card' ? uniqueBar(duel, scope.self, scope.player) : undefined;
  const own = withCard ? effectObjections(duel, { ...scope, of: 'card' }, withCard) : [];
  return { scope, objections: present([...timing, ...own, ...effectObjections(duel, scope, effect), unique]) };
}

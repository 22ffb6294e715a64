// Which waiting triggers may activate, and the order in which they make a chain.
import type { Player } from '../../../core/move';
import { type Effect, knownOf } from '../../model';
import { optionOf } from '../query/ask';
import { holds } from '../query/conditions';
import { cardsOf, recalled, turnOrder } from '../query/references';
import { isOptional } from '../state/activatable';
import { wordsOf } from '../state/words';
import { addLink } from './chain';
import { type Duel } from '../state/duel';
import { effectObjections, unreadObjections } from './legality';
import { alternatives, stepOrder } from '../state/moments';
import { insist, type Objection } from '../state/objection';
import type { Attempt, Link, Piece, Raised, Scope } from '../state/state';
import { beatAfter } from './timing';
import { phaseTriggers } from '../events/triggers';
import { requireClearTiming } from '../query/unread';
import { isAwake } from '../query/view';
import { printed } from '../state/zones';

/** Today a trigger is lost if its card has moved since, or has left the field for a Deck; under the older rule only those that need the card on the field are. */
function hasMoved(duel: Duel, { scope, effect, followUp }: Attempt): boolean {
  const now = duel.live(scope.self);
  const outOfSight =
    now !== undefined &&
    (now.place === 'deck' || (now.place === 'extra' && !now.faceUp)) &&
    alternatives(effect.trigger?.happening).some((happening) => happening.on === 'moved' && happening.how === 'left-field');
  if (followUp !== undefined || (now && (now.doomed ?? isAwake(now, effect)) && !outOfSight)) return false;
  const fact = scope.answered?.fact;
  // A monster's own "at the end of the Damage Step" comes even though the battle destroyed it.
  if (fact?.on === 'moment' && fact.step === 'end of damage step' && scope.self.doomed) return false;
  const needsField =
    alternatives(effect.trigger?.happening).some((happening) => happening.on === 'destroys' && happening.sent) ||
    (scope.self.place !== 'monster' && !printed(scope.self, 'monster') && fact?.on !== 'moved');
  return needsField || !duel.rule('triggers-survive-a-move');
}

export function triggerObjections(duel: Duel, trigger: Attempt): Objection[] {
  const { scope, effect } = trigger;
  if (hasMoved(duel, trigger)) return [{ why: 'moved', card: scope.self, other: duel.latest(scope.self) }];
  const discard = duel.state.uses.find(({ key, turn }) => key === 'hand-limit' && turn === duel.state.turn);
  if (discard && discard.chain < duel.state.chains && isOptional(effect)) return [{ why: 'hand-limit', card: scope.self }];
  if (effect.kind === 'unread') return unreadObjections(duel, scope, effect);
  // A monster that has been turned face-down since has forgotten what it did.
  const now = trigger.followUp === undefined ? undefined : duel.live(scope.self);
  if (now?.place === 'monster' && now.since !== scope.self.since) return [{ why: 'face-down', card: now }];
  // A follow-up has nothing left to do once the card that it waits for has gone elsewhere.
  const cards =
    trigger.followUp !== undefined && effect.steps[0] && 'cards' in effect.steps[0].action ? effect.steps[0].action.cards : undefined;
  if (cards && 'ref' in cards && cardsOf(duel, scope, cards).length === 0)
    return [{ why: 'moved', card: scope.self, other: duel.latest(scope.self) }];
  const foe = goneFoe(duel, scope, effect);
  return foe ? [{ why: 'lost', card: foe, other: duel.latest(foe) }] : effectObjections(duel, scope, effect);
}

/** "At the end of the Damage Step: Destroy the monster that this card battled" does not activate once that monster has left. */
function goneFoe(duel: Duel, scope: Scope, { steps: [only, second], targets }: Effect): Piece | undefined {
  const fact = scope.answered?.fact;
  if (fact?.on !== 'moment' || fact.step !== 'end of damage step' || !only || second || targets.length > 0) return undefined;
  const { action } = only;
  const cards = action.do === 'destroy' || action.do === 'to-deck' || action.do === 'to-hand' ? action.cards : undefined;
  return cards && 'ref' in cards && cards.ref === 'foe' ? recalled(duel, scope, cards).find((piece) => !duel.live(piece)) : undefined;
}

export function lapse(duel: Duel, trigger: Attempt, objection: Objection): void {
  duel.set({ lapsed: [...duel.state.lapsed, { trigger, objection }] });
  const unmet = objection.why === 'condition' || objection.why === 'wrong-moment';
  if (objection.why === 'declined') duel.note({ is: 'declined', trigger });
  else if (objection.why !== 'missed' && !unmet) duel.note({ is: 'lapsed', trigger, objection });
}

/** An optional "When" trigger needs its event to be among the last that happened. */
function hasMissed(duel: Duel, trigger: Raised): boolean {
  const { scope, effect, waitsFor } = trigger;
  const fact = scope.answered?.fact;
  const beat = fact && beatAfter(duel.state, fact);
  // In "When …, or if a card is activated" the "When" is not about the activation, which is never the last thing to happen.
  if (fact?.on === 'activated' && effect.trigger?.happening.on === 'any') return false;
  if (!fact || !beat || waitsFor || !isOptional(effect) || effect.trigger?.word !== 'when') return false;
  if (!holds(duel, scope, knownOf(effect)?.condition)) return false;
  const byFusion = beat.by === 'summon' && beat.method === 'fusion' && beat === duel.state.beats.at(-1);
  const disputed = byFusion && duel.state.rules.disputed.has('fusion-materials-simultaneous') ? 'fusion-materials-simultaneous' : undefined;
  duel.under(undefined, beat.line, () => duel.note({ is: 'missed', trigger, fact, beat }, fact.note));
  if (disputed) duel.under(undefined, beat.line, () => duel.note({ is: 'disputed', rule: disputed }));
  lapse(duel, trigger, { why: 'missed', card: scope.self, words: wordsOf(scope, effect.trigger.at), fact, beat });
  return true;
}

/** A link went ahead of a waiting trigger, which is lost. For an optional "When", that is missing the timing. */
export function preempt(duel: Duel, trigger: Raised, link: Link): void {
  const fact = trigger.scope.answered?.fact;
  if (fact && isOptional(trigger.effect) && trigger.effect.trigger?.word === 'when')
    duel.note({ is: 'missed', trigger, fact, beat: { by: 'link', link, line: link.line } }, fact.note);
  lapse(duel, trigger, { why: 'pre-empted', card: trigger.scope.self, other: link.card });
}

/** Takes the triggers whose time has come out of waiting, and gives those that can activate. */
export function readyTriggers(duel: Duel): Raised[] {
  const { raised, step } = duel.state;
  const ready = raised.filter(({ waitsFor }) => !waitsFor || stepOrder(step) >= stepOrder(waitsFor));
  if (ready.length === 0) return [];
  duel.set({ raised: raised.filter((trigger) => !ready.includes(trigger)) });
  return ready.filter((trigger) => {
    if (hasMissed(duel, trigger)) return false;
    const [objection] = triggerObjections(duel, trigger);
    if (objection) lapse(duel, trigger, objection);
    else requireClearTiming(duel, trigger);
    return !objection;
  });
}

/** The mandatory phase triggers that are still to activate in this step: the turn player's, if they have any. */
export function duePhaseTriggers(duel: Duel): Raised[] {
  const due = phaseTriggers(duel).filter((attempt) => !isOptional(attempt.effect) && triggerObjections(duel, attempt).length === 0);
  const own = due.filter(({ scope }) => scope.player === duel.state.turnPlayer);
  return (own.length > 0 ? own : due).map((attempt) => ({ ...attempt, id: duel.tick() }));
}

const beatOf = ({ scope, waitsFor }: Raised): number => (waitsFor ? Infinity : (scope.answered?.fact.beat ?? 0));
const byEvent = (a: Raised, b: Raised): number => (beatOf(a) === beatOf(b) ? 0 : beatOf(a) - beatOf(b));

/** One player's mandatory triggers, bottom first: as they triggered and then as listed, unless the player says otherwise. */
function ordered(duel: Duel, player: Player, group: readonly Raised[]): Raised[] {
  const triggers = group.toSorted((a, b) => byEvent(a, b) || a.scope.self.id - b.scope.self.id);
  if (triggers.length < 2) return triggers;
  const arranged = (answer: readonly number[]): Raised[] => answer.flatMap((index) => triggers[index] ?? []);
  const fault = (answer: readonly number[]): string | undefined => {
    const order = arranged(answer);
    const early = order.findIndex((trigger, index) => index > 0 && byEvent(order[index - 1] ?? trigger, trigger) > 0);
    const [card, other] = [order[early]?.scope.self, order[early - 1]?.scope.self];
    return card && duel.rule('earlier-trigger-first') ? duel.host.explain({ why: 'later-event-first', card, other }) : undefined;
  };
  const options = triggers.map(({ scope }) => ({ ...optionOf(duel, duel.latest(scope.self), scope.number), holder: player }));
  const count = triggers.length;
  return arranged(
    duel.host.choose({
      kind: 'order',
      player,
      prompt: 'the order of their triggers',
      options,
      min: count,
      max: count,
      ordered: true,
      fallback: [...triggers.keys()],
      fault,
    }),
  );
}

const isUnseen = ({ scope }: Raised): boolean => scope.self.place === 'hand' || scope.self.place === 'deck';

/** Where hidden triggers come last they are offered one at a time, and a player may Summon only one monster from the hand with them. */
export function pickBar(duel: Duel, trigger: Raised, picks: readonly Raised[]): Objection | undefined {
  const summonsItself = ({ scope, effect }: Raised): boolean =>
    scope.self.place === 'hand' &&
    scope.player === trigger.scope.player &&
    effect.kind !== 'unread' &&
    effect.steps.some(({ action }) => action.do === 'special-summon' && 'ref' in action.cards && action.cards.ref === 'self');
  const other = duel.rule('hidden-triggers-last') && summonsItself(trigger) ? picks.find(summonsItself) : undefined;
  return other && { why: 'one-from-hand', card: trigger.scope.self, other: other.scope.self };
}

function activate(duel: Duel, trigger: Raised): void {
  // An earlier link's cost or limit may have taken away what this one needs.
  const objections = triggerObjections(duel, trigger).filter(({ why }) => why !== 'forbidden' || duel.state.chain.length === 0);
  if (isOptional(trigger.effect)) insist(objections, trigger.scope.line);
  if (objections[0]) lapse(duel, trigger, objections[0]);
  else addLink(duel, trigger);
}

/** Builds the chain: the turn player's mandatory triggers, the other's, the turn player's optional ones, the other's. */
export function chainTriggers(duel: Duel, offers: readonly Raised[], picks: readonly Raised[], phase: boolean): void {
  const all = offers.map((offer) => picks.find(({ id }) => id === offer.id) ?? offer);
  const players = turnOrder(duel);
  const of = (triggers: readonly Raised[], player: Player): Raised[] => triggers.filter(({ scope }) => scope.player === player);
  if (phase) {
    const [first] = picks.length > 0 ? picks : players.flatMap((player) => ordered(duel, player, of(all, player)));
    return first && activate(duel, first);
  }
  const mandatory = players.flatMap((player) =>
    ordered(
      duel,
      player,
      of(all, player).filter(({ effect }) => !isOptional(effect)),
    ),
  );
  const wanted = picks.filter(({ effect }) => isOptional(effect));
  const late = duel.rule('hidden-triggers-last') ? wanted.filter(isUnseen) : [];
  const inOrder = (triggers: Raised[]): Raised[] => (duel.rule('earlier-trigger-first') ? triggers.sort(byEvent) : triggers);
  const optional = [wanted.filter((trigger) => !late.includes(trigger)), late].flatMap((group) =>
    players.flatMap((player) => inOrder(of(group, player))),
  );
  for (const trigger of all)
    if (isOptional(trigger.effect) && !picks.includes(trigger)) lapse(duel, trigger, { why: 'declined', card: trigger.scope.self });
  for (const trigger of [...mandatory, ...optional]) activate(duel, trigger);
}

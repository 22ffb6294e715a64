// The engine's one entry: a state and an action give the next state.
import { opponent, type Player, type Position, type YugiohStep } from '../../../core/move';
import { unreachable } from '../../../core/text';
import { isTrigger } from '../state/activatable';
import { attackObjections, type AttackPlay, declareAttack } from './battle';
import { addLink } from './chain';
import { Duel, type Host } from '../state/duel';
import { settleGifts } from '../events/gifts';
import { inDamageStep } from '../state/moments';
import { insist, type Objection, present } from '../state/objection';
import { placeUnstated } from '../events/placing';
import { type CardPlay, cardPlayObjections, playCard } from '../events/positions';
import { pickBar, preempt } from './segoc';
import type { Attempt, Piece, State } from '../state/state';
import { summon, summonObjections, type SummonPlay } from './summons';
import { appraise, goesBeforePhaseTriggers, holderOf, openMainBar, preempts } from './timing';
import { beginStep, endBattle, endStep } from './turn';
import { upkeep } from './upkeep';
import { afterPlay, awaitResponse, checkTriggers, closeTriggers, closeWindow, completeSummon, finishChain, openGameState } from './windows';

/** What a player does on purpose. */
export type Play =
  | SummonPlay
  | CardPlay
  | AttackPlay
  | { readonly do: 'activate'; readonly attempt: Attempt; readonly position?: Position }
  /** Takes up one of the waiting triggers; it goes on the chain when they are closed. */
  | { readonly do: 'pick'; readonly trigger: number; readonly position?: Position };

export type Action =
  | Play
  /** `midPhase`: the Main Phase is already under way, so nothing triggers for its start. */
  | { readonly do: 'begin'; readonly midPhase: boolean }
  /** Whoever holds priority passes. `stay`: the turn player does not agree to end the step. `toward`: where they are heading. */
  | { readonly do: 'pass'; readonly stay?: boolean; readonly toward?: YugiohStep }
  | { readonly do: 'close-triggers' | 'cancel-attack' };

function activationObjections(duel: Duel, attempt: Attempt): Objection[] {
  const { state } = duel;
  const { player, self: card } = attempt.scope;
  const { wait } = state;
  const hasSay =
    wait.at === 'triggers'
      ? wait.phase
        ? isTrigger(attempt.effect) || (wait.picks.length === 0 && goesBeforePhaseTriggers(state, player))
        : preempts(duel, attempt)
      : wait.at !== 'replay' && holderOf(state) === player;
  const why = wait.at === 'response' && wait.forfeited ? 'forfeited' : 'no-priority';
  return [...appraise(duel, attempt).objections, ...(hasSay ? [] : [{ why, card, player } as const])];
}

/** Every rule that stands against a play, the plainest first. It asks nothing and changes nothing. */
export function objectionsTo(duel: Duel, play: Play): Objection[] {
  const { wait, turnPlayer, step, battle } = duel.state;
  if (duel.over) return [{ why: 'duel-over' }];
  switch (play.do) {
    case 'activate':
      return activationObjections(duel, play.attempt);
    case 'pick': {
      const trigger =
        wait.at === 'triggers'
          ? wait.offers.find(({ id }) => id === play.trigger && !wait.picks.some((pick) => pick.id === id))
          : undefined;
      return trigger && wait.at === 'triggers' ? present([pickBar(duel, trigger, wait.picks)]) : [{ why: 'no-priority' }];
    }
    case 'summon':
      return [...present([openMainBar(duel, play.player, play.cards[0])]), ...summonObjections(duel, play)];
    case 'set':
    case 'flip-summon':
    case 'change-position':
      return [...present([openMainBar(duel, play.player, play.card)]), ...cardPlayObjections(duel, play)];
    case 'attack': {
      const { player, card } = play;
      if (player !== turnPlayer) return [{ why: 'not-your-turn', card, player }];
      if (step !== 'battle step') return [{ why: 'step-past', step: 'battle step' }];
      return (wait.at === 'replay' ? battle?.attacker.id === card.id : wait.at === 'open' && !battle)
        ? attackObjections(duel, play)
        : [{ why: 'not-open', card }];
    }
    default:
      return unreachable(play);
  }
}

function activate(duel: Duel, attempt: Attempt, position: Position | undefined): void {
  const { wait } = duel.state;
  addLink(duel, { ...attempt, scope: { ...appraise(duel, attempt).scope, line: duel.line, position } });
  const link = duel.state.chain.at(-1);
  if (link && wait.at === 'triggers' && !wait.phase) for (const trigger of wait.offers) preempt(duel, trigger, link);
  awaitResponse(duel);
}

function pass(duel: Duel, player: Player, { stay, toward }: Extract<Action, { do: 'pass' }>): void {
  const { wait, step } = duel.state;
  duel.note({ is: 'pass', player });
  if (wait.at === 'open') return duel.set({ wait: { at: 'closing', player: opponent(player) } });
  if (wait.at === 'closing') return stay ? openGameState(duel) : endStep(duel, toward);
  if (wait.at !== 'response' && wait.at !== 'negation' && wait.at !== 'chain') return;
  if (!wait.passed) return duel.set({ wait: { at: wait.at, player: opponent(player), passed: true } });
  if (wait.at === 'chain') finishChain(duel);
  else if (wait.at === 'negation') completeSummon(duel);
  else if (inDamageStep(step)) endStep(duel, toward);
  else openGameState(duel);
}

function begin(duel: Duel, midPhase: boolean): void {
  const { step, turnPlayer: player } = duel.state;
  placeUnstated(duel);
  settleGifts(duel);
  if (!midPhase) return beginStep(duel, step);
  duel.set({ headings: { step: duel.note({ is: 'step', step, player }) } });
  upkeep(duel);
  // The setup triggers nothing.
  duel.set({ raised: [], wait: { at: 'open', player }, phaseDone: ['begun'] });
  closeWindow(duel);
}

function perform(duel: Duel, action: Action): void {
  const { wait, battle } = duel.state;
  switch (action.do) {
    case 'begin':
      return begin(duel, action.midPhase);
    case 'pass':
      return wait.at !== 'replay' && 'player' in wait ? pass(duel, wait.player, action) : insist([{ why: 'no-priority' }]);
    case 'close-triggers':
      return wait.at === 'triggers' ? closeTriggers(duel, wait.offers, wait.picks, wait.phase) : insist([{ why: 'no-priority' }]);
    case 'cancel-attack':
      if (wait.at !== 'replay' || !battle) return insist([{ why: 'no-replay' }]);
      duel.note({ is: 'card', card: battle.attacker, news: 'attack-cancelled' });
      endBattle(duel);
      return openGameState(duel);
    default:
      insist(objectionsTo(duel, action));
  }
  switch (action.do) {
    case 'activate':
      return activate(duel, action.attempt, action.position);
    case 'pick': {
      if (wait.at !== 'triggers') return;
      const picked = wait.offers
        .filter(({ id }) => id === action.trigger)
        .map((offer) => ({ ...offer, scope: { ...offer.scope, line: duel.line, position: action.position } }));
      return duel.set({ wait: { ...wait, picks: [...wait.picks, ...picked] } });
    }
    case 'summon':
      summon(duel, action);
      return afterPlay(duel);
    case 'set':
    case 'flip-summon':
    case 'change-position':
      playCard(duel, action);
      return afterPlay(duel);
    case 'attack':
      declareAttack(duel, action.card, action.target);
      return checkTriggers(duel);
    default:
      return unreachable(action);
  }
}

function cardPlayed({ wait }: State, action: Action): Piece | undefined {
  if (action.do === 'pick') return wait.at === 'triggers' ? wait.offers.find(({ id }) => id === action.trigger)?.scope.self : undefined;
  if (action.do === 'activate') return action.attempt.scope.self;
  return action.do === 'summon' ? action.cards[0] : 'card' in action ? action.card : undefined;
}

/** Throws `Illegal` for an action that the rules refuse, and `Unknown` where unread text could matter. `state` is left as it was. */
export function step(state: State, action: Action, host: Host): State {
  const duel = new Duel(state, host);
  const card = cardPlayed(state, action);
  duel.playing = card?.id;
  perform(duel, action);
  if (card && duel.playing !== undefined && host.zone !== undefined) insist([{ why: 'other-zone', card }]);
  if (duel.over) duel.set({ wait: { at: 'over' } });
  return duel.state;
}

// The boxes of the fast effect timing chart, and what leads from one to the next.
import { opponent } from '../../../core/move';
import { succeed, summonBeat } from '../events/arrive';
import { BY_RULE, draw } from '../events/moves';
import { lastFacts } from '../query/history';
import { isOptional } from '../state/activatable';
import type { Duel } from '../state/duel';
import { present } from '../state/objection';
import type { Raised } from '../state/state';
import { attackStands } from './battle';
import { addForcedLinks, resolveChain } from './chain';
import { chainTriggers, duePhaseTriggers, readyTriggers } from './segoc';
import { endBattle, jump } from './turn';
import { upkeep } from './upkeep';

/** Nothing that has happened so far can be answered any more. */
export function closeWindow(duel: Duel): void {
  const { facts, beats, headings } = duel.state;
  duel.set({ window: { from: facts.length, to: facts.length, beat: beats.length }, headings: { step: headings.step } });
}

export function openGameState(duel: Duel): void {
  closeWindow(duel);
  const offers = duePhaseTriggers(duel);
  duel.set({
    wait: offers.length > 0 ? { at: 'triggers', offers, picks: [], phase: true } : { at: 'open', player: duel.state.turnPlayer },
  });
}

function openResponse(duel: Duel, forfeited = false): void {
  const { turnPlayer } = duel.state;
  if (duel.state.drawDue) {
    duel.set({ drawDue: undefined });
    duel.beat({ by: 'play' });
    draw(duel, turnPlayer, 1, BY_RULE.blame);
    return checkTriggers(duel);
  }
  duel.set({ wait: { at: 'response', player: forfeited ? opponent(turnPlayer) : turnPlayer, passed: forfeited, forfeited } });
}

function headWindow(duel: Duel): void {
  const fact = lastFacts(duel.state).findLast((each) => each.on === 'summoned' || each.on === 'attack');
  const card = fact?.on === 'summoned' ? fact.cards[0] : fact?.on === 'attack' ? fact.card : undefined;
  if (!card) return;
  duel.set({
    headings: { ...duel.state.headings, window: duel.note({ is: 'window', answering: fact?.on === 'attack' ? 'attack' : 'summon', card }) },
  });
}

/** After anything has happened: triggers come first, and if none is activated the players may respond. */
export function checkTriggers(duel: Duel): void {
  upkeep(duel);
  if (duel.over) return;
  const { facts, beats, window, headings, battle, step } = duel.state;
  if (battle && step === 'battle step' && !attackStands(duel)) {
    duel.note({ is: 'card', card: battle.attacker, news: 'attack-ends' });
    endBattle(duel);
  }
  duel.set({ window: { from: window.to, to: facts.length, beat: beats.length }, headings: { step: headings.step } });
  const offers = readyTriggers(duel);
  headWindow(duel);
  if (offers.length > 0) duel.set({ wait: { at: 'triggers', offers, picks: [], phase: false } });
  else openResponse(duel);
}

/** The player who did not add the newest link may respond to it. */
export function awaitResponse(duel: Duel): void {
  addForcedLinks(duel);
  upkeep(duel);
  const top = duel.state.chain.at(-1);
  if (top) duel.set({ wait: { at: 'chain', player: opponent(top.scope.player), passed: false } });
}

export function closeTriggers(duel: Duel, offers: readonly Raised[], picks: readonly Raised[], phase: boolean): void {
  chainTriggers(duel, offers, picks, phase);
  if (duel.state.chain.length > 0) return awaitResponse(duel);
  const declined = offers.some(({ scope, effect }) => scope.player === duel.state.turnPlayer && isOptional(effect));
  openResponse(duel, declined && duel.rule('declined-trigger-passes-priority'));
}

/** A Summon has been announced, or a play without a negation window has been made. */
export function afterPlay(duel: Duel): void {
  const [card] = duel.state.summoning;
  if (!card) return checkTriggers(duel);
  const headings = { step: duel.state.headings.step };
  duel.set({ headings, wait: { at: 'negation', player: duel.state.turnPlayer, passed: false } });
  duel.set({ headings: { ...headings, window: duel.note({ is: 'window', answering: 'negation', card }) } });
}

/** The negation window is over; a monster that is still waiting has been Summoned. */
export function completeSummon(duel: Duel): void {
  const monsters = present(duel.state.summoning.map((piece) => duel.live(piece)));
  const announced = duel.state.facts.findLast(({ on }) => on === 'would-summon');
  duel.set({ summoning: [], headings: { step: duel.state.headings.step } });
  const [first] = monsters;
  duel.under(undefined, announced?.line ?? duel.line, () => {
    if (first) summonBeat(duel, first, first.arrival?.method ?? 'special');
    if (first) succeed(duel, monsters);
    checkTriggers(duel);
  });
}

export function finishChain(duel: Duel): void {
  const answeredSummon = duel.state.summoning.length > 0;
  resolveChain(duel);
  if (duel.over || jump(duel)) return;
  if (answeredSummon) completeSummon(duel);
  else afterPlay(duel);
}

import type { YugiohStep } from '../../../core/move';
import type { Deadline, Duration } from '../../model';
import { holds } from '../query/conditions';
import { playersOf } from '../query/references';
import { type Duel, scopeOf } from '../state/duel';
import { during, isDamageMoment, MOMENTS, stepOrder } from '../state/moments';
import { BY_RULE, send } from './moves';
import { takeMonsterZone } from './placing';
import type { Due, Piece, Scope, Until } from '../state/state';
import { freeMonsterZones, isMonsterOnField } from '../state/zones';
import { changesOn, snapshot, summonRules } from '../query/view';
import { raise } from './triggers';

export function dueOf(duel: Duel, scope: Scope, { moment, whose, next, coming, nth }: Deadline): Due {
  const players = whose ? playersOf(duel, scope, whose) : [];
  if (nth) {
    const { turn, turnPlayer, step } = duel.state;
    const first =
      players[0] !== turnPlayer
        ? turn + 1
        : stepOrder(step) < stepOrder(MOMENTS[moment][0]) || (step === 'end phase' && moment === 'end')
          ? turn
          : turn + 2;
    return { moment, player: players[0], fromTurn: first + 2 * (nth - 1) };
  }
  // A Standby Phase that is named during one is a later one.
  const later = next ?? ((coming ?? moment === 'standby') && during(duel.state.step, moment));
  return { moment, player: players.length === 1 ? players[0] : undefined, fromTurn: duel.state.turn + (later ? 1 : 0) };
}

export function untilOf(duel: Duel, scope: Scope, duration: Duration): Until {
  return typeof duration === 'object' && 'moment' in duration ? dueOf(duel, scope, duration) : duration;
}

export function isThisTurn({ state }: Duel, due: Due): boolean {
  return state.turn >= due.fromTurn && (!due.player || due.player === state.turnPlayer);
}

/** Hands a monster to the other player; with no zone for it, it goes to the GY. */
export function changeControl(duel: Duel, piece: Piece, controller: Piece['controller']): Piece | undefined {
  if (freeMonsterZones(duel, controller, piece).length === 0) {
    send(duel, [piece], 'graveyard', BY_RULE);
    return undefined;
  }
  const card = duel.change(piece, { controller, slot: takeMonsterZone(duel, piece, controller) });
  raise(duel, [{ on: 'control-changed', card: snapshot(duel, card) }]);
  return card;
}

function expire(duel: Duel, ended: (until: Until, scope: Scope) => boolean): boolean {
  const lingering = duel.state.lingering.filter(({ until, scope }) => !ended(until, scope));
  const returning = duel.state.borrowed.filter(({ until, scope }) => ended(until, scope));
  if (lingering.length === duel.state.lingering.length && returning.length === 0) return false;
  duel.set({ lingering, borrowed: duel.state.borrowed.filter((loan) => !returning.includes(loan)) });
  for (const { card, from } of returning.toReversed()) {
    const piece = duel.live(card);
    if (piece && piece.controller !== from) changeControl(duel, piece, from);
  }
  return true;
}

/** Ends what lasts only "while" something that is no longer so. Says whether anything ended. */
export function expireWhile(duel: Duel): boolean {
  return expire(duel, (until, scope) => typeof until === 'object' && 'while' in until && !holds(duel, scope, until.while));
}

/** Ends what lasts through a moment that is over once play goes on to `next`, or to the next turn. A moment that was skipped is over too. */
export function expireBefore(duel: Duel, next: YugiohStep | 'next turn'): void {
  const { step } = duel.state;
  expire(duel, (until) => {
    if (typeof until !== 'object' || 'while' in until || !isThisTurn(duel, until)) return false;
    const { moment } = until;
    if (next === 'next turn') return moment === 'end' || during(MOMENTS[moment][0], 'battle');
    if (isDamageMoment(moment) && !during(next, 'damage-step')) return true;
    return during(step, moment) && !during(next, moment);
  });
}

/** Starts the count for a card that remains on the field for some turns after its activation. */
export function startCountdown(duel: Duel, card: Piece): void {
  for (const { rule, words } of summonRules(card, 'remains')) {
    const scope = scopeOf(card);
    const steps = [{ id: 0, at: words, action: { do: rule.sent ? 'send' : 'destroy', cards: { ref: 'self' } } } as const];
    duel.set({ delayed: [...duel.state.delayed, { due: dueOf(duel, scope, rule.until), scope, steps }] });
  }
}

/** Moves one monster to, or back from, the side where a continuous effect has it. Says whether there was one. */
export function settleControl(duel: Duel): boolean {
  for (const card of duel.whereOut(isMonsterOnField)) {
    const holder = changesOn(duel, card, 'controlled').at(-1)?.scope;
    const { borrowed } = duel.state;
    const loan = borrowed.find((each) => each.held && each.card.stamp === card.stamp);
    const to = holder?.player ?? loan?.from;
    if (loan && !holder) duel.set({ borrowed: borrowed.filter((other) => other !== loan) });
    if (!to || to === card.controller || changesOn(duel, card, 'cannot').some(({ is }) => is.act === 'change-control')) continue;
    if (holder && !loan)
      duel.set({ borrowed: [...borrowed, { card, from: card.controller, scope: holder, until: 'indefinite', held: true }] });
    changeControl(duel, card, to);
    return true;
  }
  return false;
}

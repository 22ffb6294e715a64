// What keeps a player from activating, banishing, Tributing or battling.
import type { Player } from '../../../core/move';
import type { Activation, Step } from '../../model';
import { Duel, scopeOf } from '../state/duel';
import type { Objection } from '../state/objection';
import type { Blame, Piece, Scope } from '../state/state';
import { wordsOf } from '../state/words';
import { holds } from './conditions';
import { activationFits, answerTo, causeFits } from './happenings';
import { activationsBy, lastFacts } from './history';
import { sideOf } from './references';
import { passes } from './traits';
import { requireRead } from './unread';
import { type Applied, changesOn, rulesOn, snapshot, summonRules } from './view';

/** The card as an activation sees it: a Spell or Trap Card is face-up on the field, wherever it came from. */
export function asActivated(duel: Duel, scope: Scope, origin?: Piece): Piece {
  const card = snapshot(duel, duel.latest(scope.self));
  if (scope.of !== 'card') return card;
  const kinds = card.model.kinds.includes('monster') ? (['spell', 'pendulum'] as const) : card.model.kinds;
  return {
    ...card,
    faceUp: true,
    place: kinds.some((kind) => kind === 'field') ? 'field-zone' : 'spell-trap',
    frozen: { ...card.model, kinds },
    origin: origin ?? card,
  };
}

export function banBar(duel: Duel, scope: Scope): Objection | undefined {
  const card = asActivated(duel, scope);
  const top = duel.state.chain.at(-1);
  requireRead(duel, 'play', card);
  const misplaced = scope.of === 'card' ? placingBar(duel, scope.self) : undefined;
  if (misplaced) return misplaced;
  const silence = top?.effect.unanswerable;
  if (
    top &&
    silence &&
    (silence.player === 'both' || sideOf(top.scope, silence.player) === scope.player) &&
    activationFits(duel, top.scope, card, scope.of, silence) &&
    holds(duel, top.scope, silence.if)
  ) {
    return { why: 'forbidden', card, words: wordsOf(top.scope, top.effect.at) };
  }
  const fits = ({ is, scope: theirs }: Applied<Activation>): boolean => activationFits(duel, theirs, card, scope.of, is);
  const unanswered =
    top &&
    top.scope.player !== scope.player &&
    rulesOn(duel, scope.player, 'cannot-answer').find(({ is, scope: theirs }) => activationFits(duel, theirs, top.card, top.scope.of, is));
  if (unanswered) return { why: 'forbidden', card, words: unanswered.words };
  const hushed = rulesOn(duel, scope.player, 'cannot-react').find(
    (each) => fits(each) && answerTo(duel, each.scope, lastFacts(duel.state), each.is.happening),
  );
  if (hushed) return { why: 'forbidden', card, words: hushed.words };
  const ban =
    rulesOn(duel, scope.player, 'cannot-activate').find(
      (each) =>
        fits(each) &&
        (!each.is.most || activationsBy(duel, each.scope, scope.player, each.is, each.is.fromNow && each.since) >= each.is.most),
    ) ?? changesOn(duel, card, 'cannot').find(({ is }) => is.act === 'activate');
  return ban && { why: 'forbidden', card, words: ban.words };
}

export function battlePhaseBar(duel: Duel): Objection | undefined {
  if (duel.state.turn === 1) return { why: 'first-turn-battle' };
  const ban =
    rulesOn(duel, duel.state.turnPlayer, 'cannot').find(({ is }) => is.act === 'conduct-battle') ??
    duel.state.skips.find(
      ({ player, phase, turn = duel.state.turn }) => player === duel.state.turnPlayer && phase === 'battle' && turn === duel.state.turn,
    );
  return ban && { why: 'forbidden', words: ban.words };
}

export function banishBar(duel: Duel, piece: Piece, player: Player, blame: Blame = { by: 'effect', player }): Objection | undefined {
  const ban =
    rulesOn(duel, player, 'cannot').find(({ is }) => is.act === 'banish') ??
    rulesOn(duel, player, 'cannot-move').find(
      ({ is, scope }) => is.by === 'banish' && causeFits(duel, scope, blame, is.cause) && passes(duel, scope, piece, is.cards),
    ) ??
    changesOn(duel, piece, 'cannot').find(({ is, scope }) => is.act === 'be-banished' && causeFits(duel, scope, blame, is.cause));
  return ban && { why: 'forbidden', card: piece, words: ban.words };
}

export function tributeBar(duel: Duel, piece: Piece, player: Player, forSummon = false): Objection | undefined {
  if (piece.doomed) return { why: 'doomed', card: piece };
  requireRead(duel, 'play', piece);
  const ban =
    rulesOn(duel, player, 'cannot').find(({ is }) => is.act === 'tribute') ??
    changesOn(duel, piece, 'not-tributable').find(({ is }) => !(forSummon && is.exceptForSummon));
  return ban && { why: 'forbidden', card: piece, words: ban.words };
}

/** `source` is the card whose effect would put this one on the field, if any. */
export function placingBar(duel: Duel, card: Piece, source?: Piece): Objection | undefined {
  const ban = summonRules(card, 'placed-only').find(({ rule }) => !source || !passes(duel, scopeOf(card), source, rule.source));
  return ban && { why: 'forbidden', card, words: ban.words };
}

export function sendBar(duel: Duel, piece: Piece, player: Player): Objection | undefined {
  const ban = rulesOn(duel, player, 'cannot-move').find(({ is, scope }) => is.by === 'send' && passes(duel, scope, piece, is.cards));
  return ban && { why: 'forbidden', card: piece, words: ban.words };
}

/** What other cards add to the price of an activation. */
export function surcharges(duel: Duel, scope: Scope): Applied<{ readonly costs: readonly Step[] }>[] {
  return rulesOn(duel, scope.player, 'pay-more').filter(({ is, scope: theirs }) =>
    activationFits(duel, theirs, asActivated(duel, scope), scope.of, is),
  );
}

// When each kind of line happens.
import type { AttackMove, ChangeMove, Move, Player, SummonMove, UseMove, YugiohStep } from '../../core/move';
import { unreachable } from '../../core/text';
import {
  battlePhaseBar,
  holderOf,
  inDamageStep,
  isOptional,
  mayMatter,
  type Objection,
  type Piece,
  type Play,
  printed,
  requireTypeLine,
  stepOrder,
  unreadOf,
  unreadText,
} from '../engine';
import { setsAsSpell } from '../engine/events/positions';
import { askWord } from '../engine/query/ask';
import { scopeOf } from '../engine/state/duel';
import { type Nodes, walk } from '../model';
import { activate, respond } from './activating';
import { answersSummon, offersFor } from './meaning';
import { type Candidate, nearest, refuse, type Table } from './table';

/** Passes in the next lines are made inside a window, so they do not show whether it is answered. */
const nextAction = (table: Table): Move | undefined => table.cue.upcoming.find((move) => move.kind !== 'pass');

function closeNegation(table: Table): void {
  if (table.at !== 'negation' || answersSummon(table, nextAction(table))) return;
  while (table.state.wait.at === 'negation') table.moveOn();
}

/** To the first point where a player may act. */
export function advanceNow(table: Table): void {
  closeNegation(table);
  while (table.at === 'triggers') table.moveOn();
}

/** Whether a mandatory phase trigger would start a chain as soon as both players had passed. */
function phaseTriggerWaits(table: Table): boolean {
  return (
    table.at === 'response' &&
    !inDamageStep(table.state.step) &&
    table.peek((copy) => {
      while (copy.at === 'response') copy.moveOn();
      return copy.at === 'triggers';
    })
  );
}

function answersReplay(table: Table, move: Move | undefined): boolean {
  const attacker = table.state.battle?.attacker;
  return (
    move?.kind === 'cancel-attack' ||
    (move?.kind === 'attack' && move.attackers.some((ref) => table.named(ref).some(({ id }) => id === attacker?.id)))
  );
}

/** The chain empties, and a battle under way is finished. A window that the next action answers is left open. */
export function settle(table: Table, throughBattle = true): void {
  for (;;) {
    closeNegation(table);
    if (table.at === 'over' || table.at === 'negation' || (table.at === 'replay' && answersReplay(table, nextAction(table)))) return;
    if (!table.busy && !(throughBattle && table.state.battle) && !phaseTriggerWaits(table)) return;
    table.moveOn();
  }
}

function resolve(table: Table, all: boolean): void {
  closeNegation(table);
  for (let first = true; first || all; first = false) {
    const { wait } = table.state;
    if (wait.at === 'triggers') {
      const starts = wait.picks.length > 0 || wait.offers.some(({ effect }) => !isOptional(effect));
      const chosenNext =
        wait.picks.length === 0 &&
        offersFor(
          table,
          table.cue.upcoming.find(({ kind }) => kind !== 'resolve'),
        ).length > 0;
      if (!starts || chosenNext) return;
      table.moveOn();
    } else if (phaseTriggerWaits(table)) {
      while (table.at !== 'chain' && (table.at === 'response' || table.at === 'triggers')) table.moveOn();
    }
    if (table.at !== 'chain') return;
    while (table.state.wait.at === 'chain') table.moveOn();
    if (all) closeNegation(table);
  }
}

function requireBattlePhase(table: Table): void {
  const objection = table.state.step === 'main phase 1' && !table.busy ? battlePhaseBar(table.duel) : undefined;
  if (objection) refuse([objection], { also: ['illegal-attack'] });
}

function goTo(table: Table, target: YugiohStep): void {
  const { step, turn, battle } = table.state;
  const returns = target === 'battle step' && inDamageStep(step);
  if (table.at === 'over') return;
  if (step === target) {
    const { wait } = table.state;
    return wait.at === 'triggers' && wait.picks.length === 0 && wait.offers.every(({ effect }) => isOptional(effect))
      ? undefined
      : settle(table, false);
  }
  if (stepOrder(target) < stepOrder(step) && !returns) refuse([{ why: 'step-past', step: target }]);
  const inBattle = stepOrder(target) >= stepOrder('battle phase') && stepOrder(target) <= stepOrder('end of battle phase');
  const arrived = (): boolean => (returns ? table.state.battle?.id !== battle?.id : stepOrder(table.state.step) >= stepOrder(target));
  while (table.state.wait.at !== 'over' && table.state.turn === turn && !arrived()) {
    if (inBattle) requireBattlePhase(table);
    table.moveOn(target);
  }
}

function nextTurn(table: Table): void {
  const { turn } = table.state;
  while (table.at !== 'over' && table.state.turn === turn) table.moveOn('end phase');
}

/** To the open game state of this step, if it has one. */
function reachOpen(table: Table): void {
  while (table.at !== 'open' && !table.atStepEnd) table.moveOn();
  if (table.at !== 'closing') return;
  table.do({ do: 'pass', stay: true });
  reachOpen(table);
}

const isTiming = ([first]: readonly Objection[]): boolean => ['duel-over', 'not-your-turn', 'not-main-phase'].includes(first?.why ?? '');

function make(table: Table, move: SummonMove | UseMove | ChangeMove, playOf: (card: Piece) => Play): void {
  reachOpen(table);
  const candidates = table.named(move.card).map((card) => table.consider(playOf(card), card));
  const legal = candidates.filter(({ objections }) => objections.length === 0);
  const card = table.one(
    move.card,
    legal.map((candidate) => candidate.card),
  );
  const chosen = legal.find((candidate) => candidate.card === card);
  if (chosen) return table.do(chosen.play);
  const objections = nearest(candidates.map((candidate) => candidate.objections));
  // Unread text may give another way to make the play.
  for (const { card: copy } of candidates) {
    const unsure = unreadOf(copy).find(
      (ability) => !ability.timed && ability.as !== 'activation' && !ability.trigger && mayMatter(copy, ability),
    );
    if (unsure && !isTiming(objections)) throw unreadText(copy, unsure, 'could allow this play');
  }
  const byEffect =
    objections[0]?.why === 'no-procedure' &&
    objections[0].card?.model.abilities.some(({ kind }) => kind === 'ignition' || kind === 'quick' || kind === 'trigger');
  refuse(
    objections,
    byEffect ? { fixes: [{ title: 'Change to "activates"', safe: false, edits: [{ at: move.verb, text: 'activates' }] }] } : {},
  );
}

function summon(table: Table, move: SummonMove): void {
  const {
    player,
    method,
    clauses: { position, paying },
  } = move;
  if (method === 'flip') return make(table, move, (card) => ({ do: 'flip-summon', player, card }));
  make(table, move, (card) => {
    const cards: [Piece, ...Piece[]] = [card];
    for (const ref of move.others) {
      const copies = table.named(ref).filter((piece) => !cards.includes(piece));
      const usable = copies.filter(
        (piece) => piece.controller === player && (piece.place === 'hand' || (piece.place === 'extra' && piece.faceUp)),
      );
      cards.push(table.one(ref, usable) ?? copies[0] ?? refuse([]));
    }
    return { do: 'summon', player, method, position, cards, paid: paying?.length };
  });
}

function set(table: Table, move: UseMove): void {
  const {
    player,
    clauses: { paying },
  } = move;
  make(table, move, (card) => {
    requireTypeLine(card);
    const asSpell: Play = { do: 'set', player, card };
    const asMonster: Play = { do: 'summon', player, method: 'set', cards: [card], paid: paying?.length };
    if (!printed(card, 'monster')) return asSpell;
    const isLegal = (play: Play): boolean => table.consider(play, card).objections.length === 0;
    if (!setsAsSpell(card) || paying || !isLegal(asSpell)) return asMonster;
    const asker = { player, scope: { ...scopeOf(card), line: move.span.line }, prompt: 'whether to Set it as a Spell or as a monster' };
    return isLegal(asMonster) && askWord(table.duel, asker, 'choice', [{ word: 'spell' }, { word: 'monster' }]) === 1 ? asMonster : asSpell;
  });
}

function attack(table: Table, move: AttackMove): void {
  const {
    player,
    attackers: [ref, second],
  } = move;
  if (!ref || second) refuse([{ why: 'one-attacker' }]);
  const { turn, turnPlayer } = table.state;
  const ready = (): boolean =>
    table.at === 'replay' ? answersReplay(table, move) : table.at === 'open' && table.state.step === 'battle step' && !table.state.battle;
  while (
    player === turnPlayer &&
    !ready() &&
    table.at !== 'over' &&
    table.state.turn === turn &&
    stepOrder(table.state.step) < stepOrder('end of battle phase')
  ) {
    requireBattlePhase(table);
    if (table.at === 'closing' && table.state.step === 'battle step' && !table.state.battle) table.do({ do: 'pass', stay: true });
    else table.moveOn('battle step');
  }
  const targets = move.target ? table.named(move.target) : [undefined];
  const candidates = table
    .named(ref)
    .flatMap((card) =>
      targets.map((target): Candidate<Play & { do: 'attack' }> => table.consider({ do: 'attack', player, card, target }, card)),
    );
  const legal = candidates.filter(({ objections }) => objections.length === 0);
  const card = table.one(
    ref,
    legal.map((candidate) => candidate.card),
  );
  const own = legal.filter((candidate) => candidate.card === card);
  const target =
    move.target &&
    table.one(
      move.target,
      own.flatMap(({ play }) => play.target ?? []),
    );
  const chosen = own.find(({ play }) => play.target === target);
  if (!chosen) refuse(nearest(candidates.map((candidate) => candidate.objections)), { also: ['illegal-attack'] });
  table.do(chosen.play);
}

function cancelAttack(table: Table, player: Player): void {
  while (table.state.battle && table.state.step === 'battle step' && table.at !== 'replay' && table.at !== 'over') table.moveOn();
  if (table.at === 'replay' && player !== table.state.turnPlayer) refuse([{ why: 'no-priority', player }]);
  table.do({ do: 'cancel-attack' });
}

function pass(table: Table, player: Player): void {
  advanceNow(table);
  if (table.at === 'over') refuse([{ why: 'duel-over' }]);
  const { wait } = table.state;
  // Turning down a trigger has already passed this window for the turn player.
  if (wait.at === 'response' && wait.forfeited && wait.player !== player) return;
  // A pass is never filled in to bring priority back to the player who has just added a link: theirs would resolve the chain.
  if (wait.at === 'chain' && !wait.passed && wait.player !== player) refuse([{ why: 'just-activated', player }]);
  table.handTo(player);
  if (holderOf(table.state) !== player) refuse([{ why: 'no-priority', player }]);
  table.moveOn();
}

export function playLine(table: Table, move: Move): void {
  if ('clauses' in move && (move.clauses.x !== undefined || move.clauses.kicked || move.clauses.with)) {
    const [card] = 'card' in move ? table.named(move.card) : [];
    const takesNumber = (action: Nodes['action']): boolean =>
      move.clauses.x !== undefined &&
      (action.do === 'declare'
        ? typeof action.what === 'object'
        : 'multiplesOf' in action || (action.do === 'remove-counters' && action.upTo === true));
    if (!walk('ability', card?.model.abilities, { ability: ({ kind }) => kind === 'unread', action: takesNumber }))
      refuse([{ why: 'odd-clause', card }]);
  }
  if ('clauses' in move) table.aimAt(move.clauses.fieldZone);
  switch (move.kind) {
    case 'activate':
    case 'cast':
    case 'play':
      return activate(table, move);
    case 'respond':
      return respond(table, move);
    case 'summon':
      return summon(table, move);
    case 'set':
      return set(table, move);
    case 'change-position':
      return make(table, move, (card) => ({ do: 'change-position', player: move.player, card, position: move.position }));
    case 'attack':
      return attack(table, move);
    case 'cancel-attack':
      return cancelAttack(table, move.player);
    case 'pass':
      return pass(table, move.player);
    case 'resolve':
      return resolve(table, move.all);
    case 'go-to':
      return goTo(table, move.step as YugiohStep);
    case 'next-turn':
      return nextTurn(table);
    case 'block':
    case 'tap-for-mana':
      return refuse([{ why: 'odd-clause' }]);
    default:
      return unreachable(move);
  }
}

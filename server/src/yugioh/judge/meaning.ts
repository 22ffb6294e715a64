// Which effects an `activates` or `responds with` line could mean.
import { names } from '../../core/choice';
import type { Move, UseMove } from '../../core/move';
import {
  type Attempt,
  attemptOf,
  dueFollowUps,
  type Duel,
  followUpAttempt,
  isActivatable,
  isAwake,
  isFastInPhase,
  isOptional,
  negatesSummons,
  type Objection,
  objectionsTo,
  optionOf,
  PENDULUM_ACTIVATION,
  type Piece,
  printed,
  type Raised,
  requireTypeLine,
  unreadText,
} from '../engine';
import { type Cards, knownOf, type Step } from '../model';
import type { Table } from './table';

export const numberOf = (move: UseMove): number | undefined => move.clauses.effect ?? move.card.effect;

const isSelf = (cards: Cards): boolean => ('parts' in cards ? cards.parts.some(isSelf) : 'ref' in cards && cards.ref === 'self');
const givesUpSelf = ({ action }: Step): boolean => 'cards' in action && isSelf(action.cards);

function attemptsOn(duel: Duel, piece: Piece, move: UseMove): Attempt[] {
  const abilities = piece.model.abilities
    .filter(isActivatable)
    .filter((ability) => ability.kind !== 'unread' || (ability.as !== 'continuous' && ability.as !== 'other'));
  const own = [...abilities, ...(printed(piece, 'pendulum') ? [PENDULUM_ACTIVATION] : [])].map((effect) => attemptOf(duel, piece, effect));
  // An unread activation stands in for the empty one that its card is given.
  const unreadCard = own.some(({ effect, scope }) => effect.kind === 'unread' && scope.of === 'card');
  const attempts = own.filter(({ effect }) => !(unreadCard && effect.kind === 'activation' && effect.number === undefined));
  const blank = attempts.find(({ effect }) => effect.kind === 'activation' && effect.steps.length === 0 && !effect.modes)?.effect;
  const withCard =
    blank?.kind === 'activation' && printed(piece, 'trap') && !piece.faceUp && piece.place === 'spell-trap' ? blank : undefined;
  return attempts.map((attempt) => {
    const { effect, scope } = attempt;
    if (effect.kind !== 'unread' && effect.eitherPlayer && piece.faceUp)
      return { ...attempt, scope: { ...scope, player: move.player, self: { ...piece, controller: move.player } } };
    // A card cannot be given up for its own effect until its activation has resolved.
    const isFast = (effect.kind === 'unread' ? effect.as : effect.kind) === 'quick';
    const joins = (isFast || isFastInPhase(attempt)) && !knownOf(effect)?.costs.some(givesUpSelf);
    return withCard && joins && isAwake({ ...piece, faceUp: true }, effect) ? { ...attempt, withCard } : attempt;
  });
}

/** A line that gives targets, a cost or a mode can only mean an effect that takes them, if the card has one. */
function takesClauses({ effect }: Attempt, { clauses }: UseMove): boolean {
  const read = effect.kind === 'unread' ? effect.timed && effect.known : effect;
  if (!read) return true;
  const bodies = [read, ...(read.modes?.options ?? [])];
  return (
    (!clauses.targeting || bodies.some((body) => body.targets.length > 0)) &&
    (!clauses.paying || bodies.some((body) => body.costs.length > 0))
  );
}

/** Every effect of every copy that the line could mean, wherever the card is and whatever the moment. */
export function attemptsFor(table: Table, move: UseMove): Attempt[] {
  const { duel } = table;
  const pieces = table.named(move.card);
  pieces.forEach(requireTypeLine);
  const followUps = dueFollowUps(duel)
    .filter(({ scope }) => pieces.some(({ id }) => id === scope.self.id))
    .map((followUp) => followUpAttempt(duel, followUp));
  const number = numberOf(move);
  const all = [...pieces.flatMap((piece) => attemptsOn(duel, piece, move)), ...followUps]
    .filter(({ effect }) => number === undefined || effect.number === number)
    .map((attempt) => (attempt.followUp === undefined ? { ...attempt, scope: { ...attempt.scope, player: move.player } } : attempt))
    .filter(({ scope }) => scope.player === move.player);
  const fitting = all.filter((attempt) => takesClauses(attempt, move));
  const attempts = fitting.length > 0 ? fitting : all;
  // A mandatory trigger needs no line, so a line means one only if the card offers nothing else.
  const voluntary = attempts.filter(({ effect }) => isOptional(effect));
  return voluntary.some(({ effect, scope }) => effect.number !== undefined || !scope.self.faceUp) ? voluntary : attempts;
}

export function isMeant(table: Table, move: UseMove, trigger: Attempt, attempts: readonly Attempt[]): boolean {
  const { scope, effect } = trigger;
  if (scope.player !== move.player || !names(move.card, { ...optionOf(table.duel, table.duel.latest(scope.self)), holder: scope.player }))
    return false;
  const number = numberOf(move);
  if (trigger.followUp !== undefined || table.duel.latest(scope.self).place === 'gone')
    return number === undefined || effect.number === number;
  return attempts.some((attempt) => attempt.effect === effect);
}

/** The waiting triggers that the line could take up. */
export function offersFor(table: Table, move: Move | undefined): Raised[] {
  const { wait } = table.state;
  if (move?.kind !== 'activate' || wait.at !== 'triggers') return [];
  const attempts = attemptsFor(table, move);
  return wait.offers.filter((offer) => !wait.picks.some(({ id }) => id === offer.id) && isMeant(table, move, offer, attempts));
}

/** Whether a line is one that negates the Summon being made, so that its window must stay open. */
export function answersSummon(table: Table, move: Move | undefined): boolean {
  if (move?.kind !== 'activate' && move?.kind !== 'respond') return false;
  const answers = (attempt: Attempt): boolean => {
    const { effect } = attempt;
    const objections = (): Objection[] => objectionsTo(table.duel, { do: 'activate', attempt });
    if (negatesSummons(attempt))
      return objections().every(({ why }) => why !== 'no-event' && why !== 'not-next-link' && why !== 'wrong-zone' && why !== 'not-yours');
    if (effect.kind === 'unread' && !effect.trigger && !effect.timed && objections().every(({ why }) => why === 'no-priority'))
      throw unreadText(attempt.scope.self, effect, 'decides whether it is activated during this Summon or after it');
    return false;
  };
  return attemptsFor(table, move).some(answers);
}

// The answers that a scenario holds, as lists that questions draw on.
import { names, type Question, type QuestionKind } from '../core/choice';
import type { GameEvent, Outcome } from '../core/event';
import type { CardRef, Move, Ref } from '../core/move';
import type { Span } from '../core/place';
import type { Answer, AnswerKind, PlayLine } from '../document';

export type ClauseKind = 'targeting' | 'paying' | 'choosing' | 'modes';

/** One clause of an action, or one answer line. */
export type AnswerList = { readonly items: readonly Ref[]; readonly span: Span } & (
  { readonly from: ClauseKind; readonly move: Move } | { readonly from: AnswerKind; readonly answer: Answer }
);

/** Where each kind of question looks for its answer, in order of preference. */
const SOURCES: Readonly<Record<QuestionKind, readonly AnswerList['from'][]>> = {
  target: ['targeting', 'targets'],
  divide: [],
  cost: ['paying', 'choosing', 'chooses', 'declines'],
  mode: ['modes', 'choosing', 'chooses'],
  choice: ['choosing', 'paying', 'chooses', 'declines'],
  may: ['choosing', 'chooses', 'declines'],
  order: ['orders'],
  assign: ['assigns'],
  discard: ['discards'],
  legend: ['legend'],
  coin: ['coin'],
  die: ['die'],
  top: ['top'],
  zone: ['choosing', 'chooses'],
};

const listsByLine = new WeakMap<Move | Answer, readonly AnswerList[]>();

/** The same lists for the same line, since a script keeps count of each by its identity. */
export function listsOf(line: Move | Answer): readonly AnswerList[] {
  const lists = listsByLine.get(line) ?? listsIn(line);
  listsByLine.set(line, lists);
  return lists;
}

function listsIn(line: Move | Answer): AnswerList[] {
  if (line.kind === 'answer') return [{ from: line.answers, answer: line, items: line.items, span: line.span }];
  if (!('clauses' in line)) return [];
  return (['targeting', 'paying', 'choosing', 'modes'] as const).flatMap((from) => {
    const items = line.clauses[from];
    return items ? [{ from, move: line, items, span: line.span }] : [];
  });
}

export const isMove = (line: PlayLine): line is Move => 'verb' in line;

export const actorOf = (move: Move): CardRef | undefined => ('card' in move ? move.card : undefined);

/** Whether a list is meant for a question. `moves` tells an answer for a later use of the same card from one for this use. */
export function serves(list: AnswerList, question: Question, moves: readonly Move[]): boolean {
  if (!SOURCES[question.kind].includes(list.from) || question.unstated === 'move' || question.unstated === 'setup') return false;
  if ('move' in list) return list.span.line === question.line;
  const { player, source } = list.answer;
  if (player !== undefined && player !== question.player && !/\brandom/.test(question.prompt)) return false;
  if (list.from === 'declines' && question.kind !== 'may' && question.min > 0) return false;
  if (!source) return true;
  const asker = question.source;
  if (!asker || !names(source, asker)) return false;
  return !moves.some((move) => {
    const actor = actorOf(move);
    return (
      move.span.line > (question.line ?? Infinity) &&
      move.span.line < list.span.line &&
      actor?.key === source.key &&
      actor.id === source.id &&
      move.kind !== 'respond' &&
      'player' in move &&
      move.player === asker.holder &&
      source.effect === undefined
    );
  });
}

const CUT_SHORT: readonly Outcome[] = ['fizzled', 'fizzled-countered', 'countered', 'activation-negated', 'effect-negated', 'removed'];
const AT_RESOLUTION: readonly AnswerList['from'][] = ['choosing', 'paying', 'chooses', 'declines', 'coin', 'die', 'top'];

/** Whether a list was for the resolution of a spell or link that was stopped. An answer line is for its card, or the play before it. */
export function isOutlived(list: AnswerList, moves: readonly Move[], events: readonly GameEvent[]): boolean {
  if (!AT_RESOLUTION.includes(list.from)) return false;
  const source = 'answer' in list ? list.answer.source : undefined;
  const line = moves.findLast((move) => move.span.line <= list.span.line && actorOf(move))?.span.line;
  return events.some((event) => {
    const object = event.kind === 'outcome' && CUT_SHORT.includes(event.outcome) ? events[event.parent ?? -1] : undefined;
    return object?.kind === 'object' && (source ? names(source, object.card) : object.line === line);
  });
}

/** Clauses before answer lines; each in the order that the question prefers, then as written. */
export function byPreference(question: Question): (a: AnswerList, b: AnswerList) => number {
  const rank = (list: AnswerList): number => ('move' in list ? SOURCES[question.kind].indexOf(list.from) : SOURCES[question.kind].length);
  return (a, b) => rank(a) - rank(b);
}

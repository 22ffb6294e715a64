// Tries a line on a copy of the game, for `expect legal` and `expect illegal`.
import { Refused, type Finding, type Refusal } from '../core/finding';
import type { Placed } from '../core/game';
import type { Move } from '../core/move';
import type { Answer, PlayLine, Trial } from '../document';
import type { Check } from './history';
import { isMove, listsOf } from './lists';
import type { Position } from './position';

export interface Tried {
  readonly refusal?: Refusal;
  /** Disputed rules that the answer turned on. */
  readonly disputes: readonly Finding[];
}

const SCRIPT_FAULTS = new Set<Refusal['code']>(['ambiguous-card', 'choice-needed', 'endless-loop', 'syntax', 'unknown-card']);

function attempt(copy: Position, play: () => void): Tried {
  const before = copy.match.events.length;
  let refusal: Refusal | undefined;
  try {
    play();
  } catch (error) {
    if (!(error instanceof Refused) || SCRIPT_FAULTS.has(error.refusal.code)) throw error;
    refusal = error.refusal;
  }
  return {
    refusal,
    disputes: copy.match.events.slice(before).flatMap(({ finding }) => (finding?.code === 'disputed-ruling' ? [finding] : [])),
  };
}

/** `extra` are cards filled in for this line alone. */
export function tryMove(position: Position, move: Move, extra: readonly Placed[]): Tried {
  const lists = listsOf(move);
  const copy = position.fork(position.script.fork(lists));
  for (const placed of extra) copy.match.add(placed);
  return attempt(copy, () => {
    copy.play(move, true);
    copy.advance('now', move.span, true);
    if (!lists.some((list) => list.from === 'choosing' || (list.from === 'paying' && !copy.script.wasAsked(list)))) return;
    copy.advance('settle', move.span, true);
    const refused = copy.script.turnedDown(lists);
    if (refused) throw refused;
  });
}

/** Replays `lines` from the position before them, with this answer given, until its question comes. */
export function tryAnswer(position: Position, answer: Answer, lines: readonly PlayLine[]): Tried {
  const lists = listsOf(answer);
  const copy = position.fork(position.script.fork(lists));
  const asked = (): boolean => lists.some((list) => copy.script.wasAsked(list));
  return attempt(copy, () => {
    for (const line of lines) {
      if (asked() || line.kind === 'bad') break;
      if (isMove(line)) copy.play(line);
      else if (line.kind === 'expect') copy.advance(line.now ? 'now' : 'settle', line.span);
    }
    if (!asked()) copy.advance('finish', lines.at(-1)?.span ?? answer.span);
    const refused = copy.script.turnedDown(lists);
    if (refused) throw refused;
    if (asked()) return;
    const code = answer.answers === 'targets' ? 'illegal-target' : answer.answers === 'assigns' ? 'illegal-assignment' : 'illegal-choice';
    throw new Refused({ code, also: ['illegal-choice'], message: 'The game never asks for that answer.' });
  });
}

export function checkTrial({ legal, code }: Trial, { refusal }: Tried): Check {
  if (!refusal) return { holds: legal, actual: 'the rules allow it' };
  const fits = code === undefined || refusal.code === code || (refusal.also?.includes(code) ?? false);
  return { holds: !legal && fits, actual: `it is refused (${refusal.code}): ${refusal.message.replace(/\.$/, '')}` };
}

import type { Cue, Match } from '../core/game';
import type { Move } from '../core/move';
import type { Span } from '../core/place';
import type { PlayLine } from '../document';
import type { Script } from './script';

export const isMove = (line: PlayLine): line is Move => 'verb' in line;

/** Whether a line moves play on. The answers that follow it, up to the next such line, are its own. */
export const movesPlay = (line: PlayLine): boolean => isMove(line) || (line.kind === 'expect' && !line.now);

/** A game together with the answers that are left for it. */
export class Position {
  constructor(
    readonly match: Match,
    readonly script: Script,
    private readonly lines: readonly PlayLine[],
    private readonly lenient = false,
    /** Lines of actions whose clauses are not checked yet: an optional trigger is picked first and activated later. */
    private unchecked: readonly number[] = [],
  ) {}

  /** An independent copy. One with its own `script` is a trial: it takes any answer that is not given. */
  fork(script?: Script): Position {
    return new Position(this.match.fork(), script ?? this.script.fork(), this.lines, this.lenient || script !== undefined, this.unchecked);
  }

  /** `alone` hides the lines after it, for an action that is only being tried. */
  play(move: Move, alone = false): void {
    this.unchecked = [...this.unchecked, move.span.line];
    this.run((cue) => this.match.play(move, cue), move.span, alone);
  }

  advance(to: Parameters<Match['advance']>[0], span: Span, alone = false): void {
    this.run((cue) => this.match.advance(to, cue), span, alone);
  }

  private run(step: (cue: Cue) => void, span: Span, alone: boolean): void {
    const later = this.lines.filter((line) => line.span.line > span.line);
    const horizon = later.find(movesPlay)?.span.line ?? Infinity;
    const lead = this.lines.findLast((line) => line.span.line < horizon && (line.kind === 'answer' || isMove(line)));
    const moment = { span: lead?.span ?? span, horizon, lenient: this.lenient };
    const before = this.match.events.length;
    step({
      span,
      upcoming: alone ? [] : later.filter(isMove),
      choose: (question) => this.script.answer(question, moment),
      spanOf: (question, option) => this.script.spanOf(question, option),
    });
    const made = new Set(this.match.events.slice(before).flatMap((event) => (event.kind === 'object' || event.kind === 'action' ? [event.line] : [])));
    for (const line of this.unchecked) if (made.has(line)) this.script.checkClauses(line);
    this.unchecked = this.unchecked.filter((line) => !made.has(line));
  }
}

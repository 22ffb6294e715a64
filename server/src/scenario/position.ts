import type { Budget } from '../core/budget';
import type { Card } from '../core/card';
import { Unknown } from '../core/finding';
import type { Cue, Match } from '../core/game';
import type { Move } from '../core/move';
import { isPaidWith } from '../core/event';
import type { Span } from '../core/place';
import type { PlayLine } from '../document';
import { actorOf, isMove } from './lists';
import type { Table } from './result';
import type { Script } from './script';
import type { Silences } from './silence';

/** Whether a line moves play on. The answers that follow it, up to the next such line, are its own. */
export const movesPlay = (line: PlayLine): boolean => isMove(line) || (line.kind === 'expect' && !line.now);

/** A game together with the answers that are left for it. */
export class Position {
  /** The last line during which the game looked at the plays still to come. */
  lookedAhead = -1;

  constructor(
    readonly match: Match,
    readonly script: Script,
    private readonly lines: readonly PlayLine[],
    private readonly table: Table & { readonly assumed: ReadonlySet<Card> },
    private readonly budget: Budget,
    private readonly lenient = false,
    /** Actions whose clauses are not checked yet: an optional trigger is picked first and activated later. */
    private unchecked: readonly Move[] = [],
  ) {}

  /** An independent copy. One with its own `script` is a trial: it takes any answer that is not given. */
  fork(script?: Script, budget = this.budget): Position {
    return new Position(
      this.match.fork(),
      script ?? this.script.fork(),
      this.lines,
      this.table,
      budget,
      this.lenient || script !== undefined,
      this.unchecked,
    );
  }

  /** An independent copy that goes on with other lines. Those played so far must be the same. */
  rescripted(lines: readonly PlayLine[], silences: Silences, budget: Budget): Position {
    return new Position(this.match.fork(), this.script.rescripted(lines, silences), lines, this.table, budget, false, this.unchecked);
  }

  /** `alone` hides the lines after it, for an action that is only being tried. */
  play(move: Move, alone = false): void {
    this.unchecked = [...this.unchecked, move];
    this.run((cue) => this.match.play(move, cue), move.span, alone);
  }

  advance(to: Parameters<Match['advance']>[0], span: Span, alone = false): void {
    this.run((cue) => this.match.advance(to, cue), span, alone);
  }

  private run(step: (cue: Cue) => void, span: Span, alone: boolean): void {
    const later = this.lines.filter((line) => line.span.line > span.line);
    const horizon = later.find(movesPlay)?.span.line ?? Infinity;
    const lead = this.lines.findLast((line) => line.span.line < horizon && (line.kind === 'answer' || isMove(line)));
    const moment = { line: span.line, span: lead?.span ?? span, horizon, lenient: this.lenient };
    const before = this.match.events.length;
    const upcoming = (): Move[] => {
      this.lookedAhead = span.line;
      return alone ? [] : later.filter(isMove);
    };
    step({
      span,
      budget: this.budget,
      get upcoming() {
        return upcoming();
      },
      choose: (question) => this.script.answer(question, moment),
      spanOf: (question, option) => this.script.spanOf(question, option),
    });
    const made = new Set(
      this.match.events.slice(before).flatMap((event) => (event.kind === 'object' || event.kind === 'action' ? [event.line] : [])),
    );
    for (const move of this.unchecked) if (made.has(move.span.line)) this.checkClauses(move);
    this.unchecked = this.unchecked.filter((move) => !made.has(move.span.line));
  }

  /** A target or cost that nothing asked for is a mistake, unless it may belong to words that could not be read. */
  private checkClauses(move: Move): void {
    const { line } = move.span;
    const name = actorOf(move)?.card?.name ?? '';
    const paidItself = this.match.events.some((event) => event.line === line && isPaidWith(event, name));
    const refused = this.script.surplusOf(line) ?? (paidItself || move.kind === 'summon' ? undefined : this.script.ownOfferOf(line));
    if (!refused) return;
    const card = actorOf(move)?.card;
    const [unread] = card ? this.table.game.read(card, this.table.keywords).unread : [];
    if (!card || !unread) throw refused;
    if (this.table.assumed.has(card)) return this.script.forgive(move.span.line);
    const message = `It cannot read all of ${card.name}, so it does not know which targets, costs or modes that takes.`;
    throw new Unknown(message, { card, face: unread.face, ...unread.words });
  }
}

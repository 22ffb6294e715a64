import { Budget } from '../core/budget';
import { BLANK, type Card } from '../core/card';
import { Refused, Unknown, type Finding } from '../core/finding';
import type { Placed } from '../core/game';
import type { Move, Player } from '../core/move';
import type { Span } from '../core/place';
import type { ProfileName } from '../core/profile';
import type { Expectation, PlayLine, Scenario, Trial } from '../document';
import { Binder } from './bind';
import { checkClaim } from './claims';
import { doubtFinding } from './doubts';
import { changedCards, inItsDay } from './errata';
import type { Check } from './history';
import { isMove } from './lists';
import { Position, movesPlay } from './position';
import type { LineResult, ScenarioResult, Table } from './result';
import { Script } from './script';
import { assumedCards, filledIn, listedCards, rulesOf, setupOf } from './setup';
import type { Silences } from './silence';
import { surprises } from './surprises';
import { checkTrial, tryAnswer, tryMove, type Tried } from './trial';

type Status = LineResult['status'];

export interface RunOptions {
  /** Replaces the file's profile, but not the scenario's own. */
  readonly profile?: ProfileName;
  readonly budget: Budget;
  readonly silences: Silences;
  /** Narrows the `assume` lines to these cards. */
  readonly assumeOnly?: ReadonlySet<Card>;
  /** An earlier run under the same options. Where it has the very same setup and first lines, this one goes on from there. */
  readonly like?: Run;
  /** The first line that must be played afresh, whatever `like` has. */
  readonly afresh?: number;
  /** Asked after each line. Yes ends the run there, and its verdict then means nothing. */
  readonly enough?: (reached: LineResult) => boolean;
}

/** How a run stood after one line. */
interface Checkpoint {
  readonly position: Position;
  readonly findings: number;
  readonly doubtful: boolean;
  /** The line was played with an eye on those after it. */
  readonly lookedAhead: boolean;
}

/** The lines before such a play may look ahead to it, but no further. */
const isAction = (line: PlayLine): boolean => isMove(line) && line.kind !== 'pass' && line.kind !== 'resolve';

/** One playing of a scenario, from its setup to its verdict. */
export class Run {
  cutShort = false;
  cards: readonly Placed[] = [];
  /** The cards with unread text that the `assume` lines cover. */
  assumed: ReadonlySet<Card> = new Set();
  private readonly findings: Finding[] = [];
  private readonly results: LineResult[] = [];
  /** One for each line that was got past, the setup's first. */
  private readonly checkpoints: Checkpoint[] = [];
  /** Each line with its names bound, shared with the runs that go on from this one. */
  private bound = new WeakMap<PlayLine, PlayLine>();
  private readonly table: Table;
  private readonly binder: Binder;
  private lines: readonly PlayLine[] = [];
  private starter: Player = 'A';
  private position?: Position;
  private stopped = false;
  private doubtful = false;

  constructor(
    private readonly scenario: Scenario & { readonly findings?: readonly Finding[] },
    table: Table,
    private readonly options: RunOptions,
  ) {
    this.table = inItsDay(table, scenario, options.profile);
    this.binder = new Binder(scenario, this.table);
  }

  play(): ScenarioResult {
    const { scenario, binder } = this;
    if (!this.resume()) this.step(scenario.titleSpan, () => this.setUp());
    const faulty = new Set(binder.findings.flatMap(({ at }) => ('line' in at ? [at.line] : [])));
    for (const line of this.lines.slice(this.results.length - 1))
      this.step(line.span, () => (faulty.has(line.span.line) ? this.stop() : this.take(line)));
    const { position } = this;
    if (position && !this.stopped)
      this.guarded(this.lines.at(-1)?.span ?? scenario.setup.at(-1)?.span ?? scenario.titleSpan, (span) => this.finish(position, span));

    const events = position?.match.events ?? [];
    const findings = distinct([...binder.findings, ...surprises(events, this.lines), ...this.findings]);
    const failed = [...findings, ...(scenario.findings ?? [])].some((finding) => finding.severity === 'error');
    const verdict = failed ? 'failed' : this.doubtful ? 'unknown' : 'passed';
    return { verdict, findings, events, lines: this.results, end: position?.match, labels: binder.labels, assumed: [] };
  }

  /** Tries an action as if it were written after a line of the scenario. Undefined if play never got there. */
  tryAfter(line: number, move: Move): Tried | undefined {
    const position = this.checkpoints[this.results.findLastIndex((result) => result.line < line + 0.5)]?.position;
    return position && this.tryMove(position.fork(undefined, new Budget()), this.binder.bind(move));
  }

  /** The cards that were put in place because a play names them. */
  get filledIn(): Placed[] {
    return this.cards.filter(({ span, card }) => !span && card !== BLANK[card.game]);
  }

  private boundLines(): PlayLine[] {
    return this.scenario.lines.map((line) => {
      const bound = this.bound.get(line) ?? this.binder.bind(line);
      if (this.binder.findings.length === 0) this.bound.set(line, bound);
      return bound;
    });
  }

  /** Takes over the start of the run that this one is like, if there is one. */
  private resume(): boolean {
    const { scenario, table } = this;
    const { like, afresh = Infinity, silences, budget } = this.options;
    if (!like?.checkpoints[0] || like.scenario.setup !== scenario.setup) return false;
    this.bound = like.bound;
    const lines = this.boundLines();
    const alike = lines.every((line) => line.kind !== 'trial' || like.assumed.size === 0 || like.lines.includes(line));
    const listed = like.cards.filter(({ span }) => span);
    const filled = filledIn(lines.filter(isMove), listed, like.starter, table);
    if (!alike || this.binder.findings.length > 0 || !samePlaces(filled, like.filledIn)) return false;

    const parting = lines.findIndex((line, index) => line !== like.lines[index] || line.span.line >= afresh);
    const shared = Math.min(parting < 0 ? lines.length : parting, like.checkpoints.length - 1);
    const action = Math.max(0, lines.slice(0, shared).findLastIndex(isAction));
    // An answer belongs to the play before it, which must then be made again.
    const answered = [lines[shared], like.lines[shared]].some((line) => line?.kind === 'answer');
    const looking = like.checkpoints.slice(action + 1, shared + 1).findIndex(({ lookedAhead }) => lookedAhead);
    const kept = answered ? action : looking < 0 ? shared : action + looking;
    const checkpoint = like.checkpoints[kept];
    if (!checkpoint) return false;
    [this.lines, this.cards, this.starter, this.assumed, this.doubtful] = [
      lines,
      like.cards,
      like.starter,
      like.assumed,
      checkpoint.doubtful,
    ];
    this.checkpoints.push(...like.checkpoints.slice(0, kept + 1));
    this.results.push(...like.results.slice(0, kept + 1));
    this.findings.push(...like.findings.slice(0, checkpoint.findings));
    silences.inherit(like.options.silences, this.results.at(-1)?.line ?? 0);
    this.position = checkpoint.position.rescripted(lines, silences, budget);
    return true;
  }

  private setUp(): Status {
    const { scenario, binder, table } = this;
    const { profile, budget, silences, assumeOnly } = this.options;
    this.lines = scenario.lines;
    const listed = listedCards(scenario, binder);
    const assumptions = binder.bind(scenario.setup.filter((line) => line.kind === 'assume'));
    const sound = binder.findings.length === 0;
    this.lines = this.boundLines();
    if (!sound) return this.stop();
    const moves = this.lines.filter(isMove);
    const rules = rulesOf(scenario, table, profile);
    this.findings.push(...changedCards(scenario, table, rules));
    const setup = setupOf(scenario, listed, moves, table, rules);
    this.cards = setup.cards;
    this.starter = setup.start?.player ?? 'A';
    const named = this.lines.flatMap((line) => (line.kind === 'trial' && 'card' in line.line ? (line.line.card.card ?? []) : []));
    this.assumed = assumeOnly ?? assumedCards(assumptions, [...setup.cards.map(({ card }) => card), ...named], table);
    const match = table.game.start({ ...setup, assumed: this.assumed });
    this.position = new Position(
      match,
      new Script(this.lines, binder.labels, silences),
      this.lines,
      { ...table, assumed: this.assumed },
      budget,
    );
    return 'played';
  }

  private take(line: PlayLine): Status {
    const { position } = this;
    if (!position || line.kind === 'bad') return this.stop();
    if (line.kind === 'trial') return this.checked(line, () => this.trial(position, line));
    if (line.kind === 'expect') {
      position.advance(line.now ? 'now' : 'settle', line.span);
      return line.inherited ? 'played' : this.checked(line, () => checkClaim(line.claim, position.match, this.table, this.assumed));
    }
    if (line.kind !== 'answer') position.play(line);
    return 'played';
  }

  private trial(position: Position, trial: Trial): Check {
    let tried: Tried;
    if (trial.line.kind === 'answer') {
      // Its question may already have come, so it is tried from before the line that leads to it.
      const from = Math.max(
        0,
        this.lines.findLastIndex((line) => line.span.line < trial.span.line && movesPlay(line)),
      );
      const earlier = this.checkpoints[from]?.position.rescripted(this.lines, this.options.silences, this.options.budget) ?? position;
      tried = tryAnswer(earlier, trial.line, this.lines.slice(from));
    } else tried = this.tryMove(position, trial.line);
    this.findings.push(...tried.disputes);
    return checkTrial(trial, tried);
  }

  private tryMove(position: Position, move: Move): Tried {
    return tryMove(position, move, filledIn([move], this.cards, this.starter, this.table));
  }

  /** Checks an expectation. Whatever comes of it, the game itself is untouched and goes on. */
  private checked(line: Expectation | Trial, check: () => Check): Status {
    try {
      const { holds, actual } = check();
      if (holds !== line.not) return 'held';
      const message = `This does not hold: ${actual}. Change the plays or the expectation; the Stack view shows what happened.`;
      this.findings.push({ code: 'expectation-failed', severity: 'error', at: line.span, message });
      return 'failed';
    } catch (error) {
      return this.report(error, line.span) === 'unknown' ? 'unknown' : 'failed';
    }
  }

  private finish(position: Position, span: Span): Status {
    position.advance('finish', span);
    const refused = position.script.turnedDown();
    if (refused) throw refused;
    this.findings.push(...position.script.unused(position.match.events));
    return 'played';
  }

  private step(span: Span, act: () => Status): void {
    const status = this.stopped ? 'not-checked' : this.guarded(span, act);
    const after = status === 'not-checked' ? undefined : this.position?.fork();
    if (after && !this.stopped)
      this.checkpoints.push({
        position: after,
        findings: this.findings.length,
        doubtful: this.doubtful,
        lookedAhead: this.position?.lookedAhead === span.line,
      });
    const reached = { line: span.line, status, logged: after?.match.events.length, match: after?.match };
    this.results.push(reached);
    if (after && this.options.enough?.(reached)) this.stopped = this.cutShort = true;
  }

  private guarded(span: Span, act: (span: Span) => Status): Status {
    try {
      return act(span);
    } catch (error) {
      this.stopped = true;
      return this.report(error, span);
    }
  }

  private report(error: unknown, span: Span): Status {
    if (error instanceof Refused) {
      const { also, at = span, ...refusal } = error.refusal;
      this.findings.push({ ...refusal, severity: 'error', at });
      return 'refused';
    }
    if (!(error instanceof Unknown)) throw error;
    this.doubtful = true;
    this.findings.push(doubtFinding(error, span, this.scenario, this.table, this.assumed));
    return 'unknown';
  }

  private stop(): Status {
    this.stopped = true;
    return 'not-checked';
  }
}

const samePlaces = (these: readonly Placed[], those: readonly Placed[]): boolean =>
  these.length === those.length &&
  these.every(
    ({ card, owner, zone, set }, at) =>
      card === those[at]?.card && owner === those[at].owner && zone === those[at].zone && set === those[at].set,
  );

function distinct(findings: readonly Finding[]): Finding[] {
  const key = ({ code, message, at }: Finding): string => `${code}|${'line' in at ? at.line : ''}|${at.start}|${message}`;
  return [...new Map(findings.map((finding) => [key(finding), finding])).values()];
}

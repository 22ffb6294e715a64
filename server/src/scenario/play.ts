import { Budget, TooMuchWork } from '../core/budget';
import type { Card } from '../core/card';
import { Refused, Unknown, type Fix } from '../core/finding';
import type { Placed } from '../core/game';
import { isCardWords } from '../core/place';
import type { ProfileName } from '../core/profile';
import { isPlayLine, parseLine, type Scenario } from '../document';
import { choiceNeeded } from './complaints';
import { asWritten, wholeOf, type Whole } from './continued';
import { isMove } from './lists';
import { orderMatters } from './order';
import type { ScenarioResult, Table } from './result';
import { Run, type RunOptions } from './run';
import { cut, Silences, type SilentChoice } from './silence';
import { orderShows, statementNeeded, turnsOn, type Replay } from './unstated';

export interface PlayOptions {
  /** Replaces the file's profile, but not the scenario's own. */
  readonly profile?: ProfileName;
  /** Leaves out what changes no verdict: `order-matters`, and which assumptions were needed. */
  readonly verdictOnly?: boolean;
  /** An earlier result at the same table. Where the two scenarios share their setup and first lines, those are not played again. */
  readonly like?: ScenarioResult;
  /** Asked after each line that is played. Yes ends play there, and the verdict then means nothing. */
  readonly enough?: RunOptions['enough'];
  /** Takes every stand-in answer on trust, for a search that wants only to see what happens. */
  readonly trusting?: boolean;
  /** Takes on trust the zones that bear only on room, unless a play is refused for want of that. */
  readonly trustingRoom?: boolean;
  /** For a search that wants only scenarios that pass: stand-in answers are tested only if it passes with them. */
  readonly wantingPass?: boolean;
}

interface Played {
  readonly run: Run;
  readonly result: ScenarioResult;
}

type Play = (options?: Partial<RunOptions>) => Played;

/** What playing again costs for each event, beside what the engine counts. */
const EVENT_WORK = 100;

/** What stands behind a result. `probe` is the same scenario with every shuffle coming out otherwise. */
const runs = new WeakMap<ScenarioResult, { readonly run: Run; readonly probe?: Run; readonly choices: readonly SilentChoice[] }>();

/** Takes the assumptions away, and gives them back one card at a time as play stops for them. */
function assumptionsNeeded({ run, result }: Played, play: Play): string[] {
  if (run.assumed.size === 0 || result.verdict === 'unknown') return [];
  const needed = new Set<Card>();
  for (;;) {
    const { verdict, findings } = play({ assumeOnly: new Set(needed) }).result;
    const doubts = findings.filter(({ code }) => code === 'unread-text');
    if (doubts.length === 0 && verdict === result.verdict) return [...needed].map(({ name }) => name);
    const places = doubts.flatMap(({ related = [] }) => related.map(({ at }) => at));
    const next = places.filter(isCardWords).find(({ card }) => run.assumed.has(card) && !needed.has(card));
    if (!next) return [...run.assumed].map(({ name }) => name);
    needed.add(next.card);
  }
}

/** Tries other answers to the silent choices. A scenario that turns on something unstated ends where that is first wanted. */
function withSilencesChecked(first: Played, choices: readonly SilentChoice[], play: Play, table: Table, options: PlayOptions): Played {
  const budget = new Budget();
  const instead = (choice: SilentChoice, answer: () => readonly number[]): Partial<RunOptions> => ({
    like: first.run,
    afresh: choice.line,
    silences: new Silences(({ key }) => (key === choice.key ? answer() : undefined)),
  });
  const replay: Replay = (choice, answer) => {
    const { result } = play({ budget, ...instead(choice, () => answer) });
    budget.spend(EVENT_WORK * (result.events.length + result.lines.length));
    return result;
  };
  const endAt = (choice: SilentChoice, error: Error): Played =>
    play(
      instead(choice, () => {
        throw error;
      }),
    );
  const { run, result } = first;
  const findings = [...result.findings];
  const unstated = choices.filter(({ question }) => question.unstated);
  for (const choice of [...unstated, ...(options.verdictOnly ? [] : choices.filter(({ question }) => question.kind === 'order'))]) {
    try {
      const warning = choice.question.unstated ? undefined : orderMatters(choice, result, replay, table.game.id);
      if (warning) findings.push(warning);
      if (choice.question.unstated && turnsOn(choice, result, replay))
        return endAt(choice, statementNeeded(choice, run.cards, result.labels));
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      if (choice.question.unstated) return endAt(choice, error);
      break;
    }
  }
  return { run, result: { ...result, findings } };
}

function playWhole(scenario: Scenario, table: Table, options: PlayOptions): ScenarioResult {
  const play: Play = (more) => {
    const run = new Run(scenario, table, { profile: options.profile, budget: new Budget(), silences: new Silences(), ...more });
    return { run, result: run.play() };
  };
  const earlier = options.like && runs.get(options.like);
  const silences = new Silences();
  const first = play({ silences, like: earlier?.run, enough: options.enough });
  const made = [...silences.made.values()];
  const roomy = options.trustingRoom && !first.result.findings.some(({ code }) => code === 'limit-reached');
  const untested = options.trusting || first.run.cutShort || (options.wantingPass && first.result.verdict !== 'passed');
  const choices = untested ? [] : made.filter(({ question }) => !(roomy && question.onlyForRoom));
  const isShuffle = ({ question }: SilentChoice): boolean => question.kind === 'top';
  const probe = choices.some(isShuffle)
    ? play({ like: earlier?.probe, silences: new Silences((choice) => (isShuffle(choice) ? cut(choice) : undefined)) })
    : undefined;
  const telling = probe && orderShows(first.result, probe.result) ? choices : choices.filter((choice) => !isShuffle(choice));
  const played = withSilencesChecked(first, telling, play, table, options);
  const assumed = played.run === first.run && !options.verdictOnly ? assumptionsNeeded(first, play) : [];
  const result = { ...played.result, assumed };
  runs.set(result, { run: played.run, probe: probe?.run ?? earlier?.probe, choices: made });
  return result;
}

export function playScenario(scenario: Scenario, table: Table, options: PlayOptions = {}): ScenarioResult {
  let whole: Whole;
  try {
    whole = wholeOf(scenario, table);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { code, message, at = scenario.titleSpan } = error.refusal;
    const lines = [scenario.titleSpan, ...scenario.lines.map(({ span }) => span)].map(({ line }) => ({
      line,
      status: 'not-checked' as const,
    }));
    return { verdict: 'failed', findings: [{ code, message, at, severity: 'error' }], events: [], lines, labels: new Map(), assumed: [] };
  }
  const played = playWhole(whole.scenario, table, options);
  const result = asWritten(played, scenario, whole);
  const behind = runs.get(played);
  if (behind) runs.set(result, behind);
  return result;
}

/** The cards that were put in place because a play names them. */
export const cardsFilledIn = (result: ScenarioResult): readonly Placed[] => runs.get(result)?.run.filledIn ?? [];

/** The ways to name the targets of the play on a line, where the scenario gives none: they are optional, or only one choice is legal. */
export function unnamedTargets(result: ScenarioResult, line: number): { optional: boolean; fixes: readonly Fix[] } {
  const choices = runs.get(result)?.choices.filter(({ question }) => question.kind === 'target' && question.line === line) ?? [];
  const [choice] = choices;
  if (!choice || choices.length > 1) return { optional: false, fixes: [] };
  const { fixes = [] } = choiceNeeded(choice.question, choice.move, choice.after, result.labels).refusal;
  return { optional: choice.question.fallback !== undefined, fixes };
}

/** Whether an action, typed after a line of a scenario that has been played, would be accepted. Undefined if Fizzle cannot tell. */
export function tryLine(result: ScenarioResult, afterLine: number, text: string, table: Table): boolean | undefined {
  // Half a line down, so that it is after `afterLine` and is never taken for a line of the scenario.
  const { value } = parseLine('ScenarioLine', text, afterLine + 0.5, table.game.id);
  if (!value || !isPlayLine(value) || !isMove(value)) return undefined;
  try {
    const tried = runs.get(result)?.run.tryAfter(afterLine, value);
    return tried && !tried.refusal;
  } catch (error) {
    if (error instanceof Refused || error instanceof Unknown) return undefined;
    throw error;
  }
}

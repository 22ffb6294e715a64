import { Budget, TooMuchWork } from '../core/budget';
import type { Card } from '../core/card';
import { Refused, Unknown } from '../core/finding';
import { isCardWords } from '../core/place';
import type { ProfileName } from '../core/profile';
import { isPlayLine, parseLine, type Scenario } from '../document';
import { orderMatters } from './order';
import { isMove } from './position';
import type { ScenarioResult, Table } from './result';
import { Run, type RunOptions } from './run';
import { Silences, type SilentChoice } from './silence';
import { statementNeeded, turnsOn, type Replay } from './unstated';

export interface PlayOptions {
  /** Replaces the file's profile, but not the scenario's own. */
  readonly profile?: ProfileName;
  /** Leaves out the search for `order-matters`, which changes no verdict. */
  readonly verdictOnly?: boolean;
}

interface Played {
  readonly run: Run;
  readonly result: ScenarioResult;
}

type Play = (options?: Partial<RunOptions>) => Played;

/** What playing again costs for each event, beside what the engine counts. */
const EVENT_WORK = 100;

const runs = new WeakMap<ScenarioResult, Run>();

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
  const instead = (choice: SilentChoice, answer: () => readonly number[]): Silences =>
    new Silences(({ key }) => (key === choice.key ? answer() : undefined));
  const replay: Replay = (choice, answer) => {
    const { result } = play({ budget, silences: instead(choice, () => answer) });
    budget.spend(EVENT_WORK * (result.events.length + result.lines.length));
    return result;
  };
  const endAt = (choice: SilentChoice, error: Error): Played =>
    play({
      silences: instead(choice, () => {
        throw error;
      }),
    });
  const { run, result } = first;
  const findings = [...result.findings];
  const unstated = choices.filter(({ question }) => question.unstated);
  for (const choice of [...unstated, ...(options.verdictOnly ? [] : choices.filter(({ question }) => !question.unstated))]) {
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

export function playScenario(scenario: Scenario, table: Table, options: PlayOptions = {}): ScenarioResult {
  const play: Play = (more) => {
    const run = new Run(scenario, table, { profile: options.profile, budget: new Budget(), silences: new Silences(), ...more });
    return { run, result: run.play() };
  };
  const silences = new Silences();
  const first = play({ silences });
  const played = withSilencesChecked(first, [...silences.made.values()], play, table, options);
  const result = { ...played.result, assumed: played.run === first.run ? assumptionsNeeded(first, play) : [] };
  runs.set(result, played.run);
  return result;
}

/** Whether an action, typed after a line of a scenario that has been played, would be accepted. Undefined if Fizzle cannot tell. */
export function tryLine(result: ScenarioResult, afterLine: number, text: string, table: Table): boolean | undefined {
  // Half a line down, so that it is after `afterLine` and is never taken for a line of the scenario.
  const { value } = parseLine('ScenarioLine', text, afterLine + 0.5, table.game.id);
  if (!value || !isPlayLine(value) || !isMove(value)) return undefined;
  try {
    const tried = runs.get(result)?.tryAfter(afterLine, value);
    return tried && !tried.refusal;
  } catch (error) {
    if (error instanceof Refused || error instanceof Unknown) return undefined;
    throw error;
  }
}

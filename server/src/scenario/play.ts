import { Refused, Unknown } from '../core/finding';
import type { ProfileName } from '../core/profile';
import { isPlayLine, parseLine, type Scenario } from '../document';
import { isMove } from './position';
import type { ScenarioResult, Table } from './result';
import { Run } from './run';

const runs = new WeakMap<ScenarioResult, Run>();

/** Plays a scenario. `profile` replaces the file's profile, but not the scenario's own. */
export function playScenario(scenario: Scenario, table: Table, options: { readonly profile?: ProfileName } = {}): ScenarioResult {
  const run = new Run(scenario, table);
  const result = run.play(options.profile);
  runs.set(result, run);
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

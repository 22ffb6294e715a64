// Proves that `expect` lines can be written into a scenario, by playing it with them in.
import { type PlayLine, isPlayLine, parseLine } from '../../document';
import type { ScenarioResult, Table } from '../../scenario/result';
import { playSafely, type ScenarioContent } from '../check/scenarios';

/** Lines that are only tried stand between two whole numbers, so that every other line keeps its own. */
const isTried = (line: number): boolean => !Number.isInteger(line);

/** All that a reader could see of a playing, apart from the tried lines' own results. */
function story({ events, findings, lines }: ScenarioResult): string {
  return JSON.stringify([
    events.map(({ kind, text, parent }) => [kind, text, parent]),
    findings.flatMap(({ code, message, at }) => ('line' in at && isTried(at.line) ? [] : [[code, message]])),
    lines.flatMap(({ line, status }) => (isTried(line) ? [] : [status])),
  ]);
}

export interface Proof {
  readonly result: ScenarioResult;
  /** The rest of the scenario went exactly as it does without them. */
  readonly harmless: boolean;
  /** The texts that held. */
  readonly held: readonly string[];
}

/** Plays a scenario with some more lines typed straight after one of its own. `plain` is how it plays without them. */
export function playWith(scenario: ScenarioContent, plain: ScenarioResult, after: number, texts: readonly string[], table: Table): Proof {
  const tried = texts.flatMap((text, index): { text: string; line: PlayLine }[] => {
    const { value } = parseLine('ScenarioLine', text, after + (index + 1) / (texts.length + 1), table.game.id);
    return value && isPlayLine(value) ? [{ text, line: value }] : [];
  });
  const later = scenario.lines.findIndex(({ span }) => span.line > after);
  const lines = scenario.lines.toSpliced(later < 0 ? scenario.lines.length : later, 0, ...tried.map(({ line }) => line));
  const result = playSafely({ ...scenario, lines }, table);
  const holding = new Set(result.lines.flatMap(({ line, status }) => (status === 'held' ? [line] : [])));
  return {
    result,
    harmless: story(result) === story(plain),
    held: tried.flatMap(({ text, line }) => (holding.has(line.span.line) ? [text] : [])),
  };
}

/** Those of some `expect` lines that hold after a line and change nothing. */
export function proved(scenario: ScenarioContent, plain: ScenarioResult, after: number, texts: readonly string[], table: Table): string[] {
  if (texts.length === 0) return [];
  const { harmless, held } = playWith(scenario, plain, after, texts, table);
  if (harmless && held.length === texts.length) return [...held];
  if (texts.length === 1) return [];
  if (harmless && held.length > 0 && texts.at(-1) === held.at(-1)) return proved(scenario, plain, after, held, table);
  // One line that stops play hides what would come of those after it.
  const half = Math.ceil(texts.length / 2);
  return [texts.slice(0, half), texts.slice(half)].flatMap((some) => proved(scenario, plain, after, some, table));
}

// `continue: TITLE`: a scenario that starts with the setup and plays of another.
import type { GameId } from '../core/card';
import { isDoubt, Refused, type Finding } from '../core/finding';
import { isCardWords, type Place, type Span } from '../core/place';
import { nameKey } from '../core/text';
import { LIMITS, commentStart, isPlayLine, parseLine, type PlayLine, type Scenario, type SetupLine } from '../document';
import { isMove } from './lists';
import type { ScenarioResult, Table } from './result';

/** Where a line is written. */
export interface Origin {
  readonly scenario: Scenario;
  readonly line: number;
}

/** A scenario with the lines that it inherits. Those are numbered in fractions after its `continue` line, and the rest as they were. */
export interface Whole {
  readonly scenario: Scenario;
  readonly inherited: ReadonlyMap<number, Origin>;
}

type Continue = Extract<SetupLine, { kind: 'continue' }>;

/** Small enough that a whole block of inherited lines stays within half a line. */
const FRACTION = 1 / 4096;

const continuesOf = ({ setup }: Scenario): Continue[] => setup.filter((line) => line.kind === 'continue');

const refusal = ({ span }: Continue, message: string): Refused => new Refused({ code: 'syntax', at: span, message });

function parentOf(line: Continue, table: Table): Scenario {
  const [parent, twin] = table.scenarios(nameKey(line.title));
  if (twin) throw refusal(line, `More than one scenario is called “${line.title}”. Give each a title of its own.`);
  if (!parent) throw refusal(line, `This file has no scenario called “${line.title}”. Copy the title from its “scenario” line.`);
  return parent;
}

/** The scenarios that one continues, the first of them first. */
function ancestorsOf(scenario: Scenario, own: Continue, table: Table): Scenario[] {
  const ancestors: Scenario[] = [];
  for (let line: Continue | undefined = own; line;) {
    const parent = parentOf({ ...line, span: own.span }, table);
    if (parent === scenario || ancestors.includes(parent))
      throw refusal(own, `“${parent.title}” would continue itself. Start one of these scenarios with a setup of its own.`);
    if (parent.lines.some(({ kind }) => kind === 'bad'))
      throw refusal(own, `“${parent.title}” has a line that Fizzle cannot read. Put that right first.`);
    ancestors.unshift(parent);
    [line] = continuesOf(parent);
  }
  return ancestors;
}

/** An expectation before a scenario's last play lets the stack empty, which the plays after it count on. Those at its end are dropped. */
function handedDown({ setup, lines }: Scenario): (SetupLine | PlayLine)[] {
  const last = lines.findLastIndex(isMove);
  return [
    ...setup.filter(({ kind }) => kind !== 'continue'),
    ...lines.filter(({ kind }, index) => kind !== 'trial' && (kind !== 'expect' || index < last)),
  ];
}

export const textAt = ({ scenario, line }: Origin): string => {
  const typed = scenario.text[line] ?? '';
  return typed.slice(0, commentStart(typed)).trim();
};

function renumbered(origins: ReadonlyMap<number, Origin>, game: GameId): Pick<Scenario, 'setup' | 'lines'> {
  const [setup, lines]: [SetupLine[], PlayLine[]] = [[], []];
  for (const [number, origin] of origins) {
    const { value } = parseLine('ScenarioLine', textAt(origin), number, game);
    if (!value || value.kind === 'game' || value.kind === 'rule') continue;
    if (isPlayLine(value)) lines.push(value.kind === 'expect' ? { ...value, inherited: true } : value);
    else setup.push(value);
  }
  return { setup, lines };
}

/** Throws `Refused` where the other scenario cannot be found or used. */
export function wholeOf(scenario: Scenario, table: Table): Whole {
  const [own, second] = continuesOf(scenario);
  if (!own) return { scenario, inherited: new Map() };
  if (second) throw refusal(second, 'A scenario can continue only one other. Remove this line, or let that one continue the first.');
  const ancestors = ancestorsOf(scenario, own, table);
  const origins = ancestors.flatMap((ancestor) => handedDown(ancestor).map(({ span }) => ({ scenario: ancestor, line: span.line })));
  if (origins.length > LIMITS.blockLines)
    throw refusal(own, `This brings in more than ${LIMITS.blockLines} lines. Start from a new setup.`);
  const inherited = new Map(origins.map((origin, index) => [own.span.line + (index + 1) * FRACTION, origin]));
  const { setup, lines } = renumbered(inherited, table.game.id);
  const all = [...ancestors, scenario];
  return {
    scenario: {
      ...scenario,
      game: all.findLast(({ game }) => game)?.game,
      rules: all.flatMap(({ rules }) => rules),
      setup: [...setup, ...scenario.setup.filter((line) => line !== own)],
      lines: [...lines, ...scenario.lines],
    },
    inherited,
  };
}

/** The result as the scenario that was written sees it: all that happened in the inherited lines stands at its `continue` line. */
export function asWritten(result: ScenarioResult, scenario: Scenario, { inherited }: Whole): ScenarioResult {
  const [own] = continuesOf(scenario);
  if (!own) return result;
  const originOf = (at: Place): Origin | undefined => (isCardWords(at) ? undefined : inherited.get(at.line));
  const place = <At extends Place>(at: At): At | Span => (originOf(at) ? own.span : at);
  const moved = (finding: Finding): Finding => {
    const origin = originOf(finding.at);
    return {
      ...finding,
      at: place(finding.at),
      message: origin ? `At “${textAt(origin)}” in “${origin.scenario.title}”: ${finding.message}` : finding.message,
      related: finding.related?.map((related) => ({ ...related, at: place(related.at) })),
      fixes: finding.fixes?.filter(({ edits }) => !edits.some(({ at }) => originOf(at))),
    };
  };
  // The other scenario gives its own warnings.
  const stands = ({ at, severity, code }: Finding): boolean => !originOf(at) || severity === 'error' || isDoubt({ code, severity });
  const theirs = result.lines.filter(({ line }) => inherited.has(line));
  const reached = theirs.find(({ status }) => status !== 'played') ?? theirs.at(-1);
  return {
    ...result,
    findings: result.findings.filter(stands).map(moved),
    events: result.events.map((event) => ({ ...event, line: Math.floor(event.line), finding: event.finding && moved(event.finding) })),
    lines: result.lines.flatMap((each) => (each === reached ? [{ ...each, line: own.span.line }] : inherited.has(each.line) ? [] : [each])),
  };
}

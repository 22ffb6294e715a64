// Plays a draft to its end, through every choice that it leaves open.
import { isDoubt, type Finding } from '../../core/finding';
import type { Player } from '../../core/move';
import type { PlayOptions, ScenarioResult } from '../../scenario';
import type { Draft, Row } from './draft';

export type Fate = 'stops' | 'unknown' | 'survives';

export interface Ending {
  readonly draft: Draft;
  readonly result: ScenarioResult;
  readonly fate: Fate;
  /** What stopped it, or why Fizzle cannot tell. */
  readonly fault?: Finding;
  /** The playing that `fault` comes from, where `result` was cut short because it had come to the same position. */
  readonly whole?: ScenarioResult;
}

/** From the worst for the line's player to the best. */
export const FATES: readonly Fate[] = ['stops', 'unknown', 'survives'];

/** Playings spent on the choices of one response in one window. */
const MOST_PLAYS = 200;

/** Findings after which Fizzle cannot say how the line goes on. */
const OPEN = new Set(['choice-needed', 'ambiguous-card', 'endless-loop', 'syntax', 'unknown-card']);

/** An answer that is no longer asked for breaks nothing by itself. */
function firstFault({ findings, verdict, lines }: ScenarioResult): Finding | undefined {
  if (verdict === 'passed') return undefined;
  const doubted = lines.some(({ status }) => status === 'unknown') || verdict === 'unknown';
  return findings.find((finding) => (finding.severity === 'error' ? finding.code !== 'unused-choice' : doubted && isDoubt(finding)));
}

/** A line that names a zone of the field, or says where an arrow points. */
function speaksOfZones({ line }: Row): boolean {
  if (line.kind === 'expect') return line.claim.about === 'arrow';
  return line.kind === 'trial' || ('clauses' in line && line.clauses.fieldZone !== undefined);
}

export function endingOf(draft: Draft, like?: ScenarioResult, enough?: PlayOptions['enough']): Ending {
  const result = draft.play({ like, enough, trustingRoom: !draft.rows.some(speaksOfZones) });
  const fault = firstFault(result);
  const fate = !fault ? 'survives' : fault.severity === 'error' && !OPEN.has(fault.code) ? 'stops' : 'unknown';
  return { draft, result, fate, fault };
}

/** Whose choice an answered draft has made. Nobody's, where it is chance. */
function chooserOf(asked: Draft, answered: Draft): Player | undefined {
  const line = answered.rows.find((row) => !asked.rows.includes(row))?.line;
  if (!line || !('player' in line) || (line.kind === 'answer' && line.answers === 'top')) return undefined;
  return line.player;
}

const worst = (endings: readonly Ending[]): number => Math.min(...endings.map(({ fate }) => FATES.indexOf(fate)));

/** One ending for each way that the other player or chance can choose. The line's own player takes what is best for the line. */
export function endingsOf(start: Draft, like: ScenarioResult, owner: Player, play = endingOf): Ending[] {
  let plays = 0;
  const follow = (draft: Draft, earlier: ScenarioResult): Ending[] => {
    const ending = play(draft, earlier);
    const edits = ending.fault?.code === 'choice-needed' ? (ending.fault.fixes ?? []).flatMap(({ edits: [edit] }) => edit ?? []) : [];
    const answered = edits.map((edit) => draft.edited(edit));
    const [first] = answered;
    if (!first || (plays += answered.length) > MOST_PLAYS) return [ending];
    if (chooserOf(draft, first) !== owner) return answered.flatMap((each) => follow(each, ending.result));
    let best: Ending[] | undefined;
    for (const each of answered) {
      const endings = follow(each, ending.result);
      if (!best || worst(endings) > worst(best)) best = endings;
      if (FATES[worst(best)] === 'survives') break;
    }
    return best ?? [ending];
  };
  return follow(start, like);
}

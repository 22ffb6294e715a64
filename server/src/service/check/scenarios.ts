import type { Card } from '../../core/card';
import { type Profile, PROFILES } from '../../core/profile';
import type { Content, Scenario } from '../../document/syntax';
import { playScenario } from '../../scenario';
import type { ScenarioResult, Table } from '../../scenario/result';
import { meanTheSame } from '../project/keywords';
import { remembered, sameItems } from '../../core/memo';
import type { Analysis } from '../project/scope';
import { type BlockOf, blocksOf } from '../project/source';
import { internalError } from './internal';

export type ScenarioContent = Scenario & Content;

/** A result, with every answer of the table that it rests on. */
interface Played {
  readonly result: ScenarioResult;
  readonly rules: string;
  /** The last table at which it was seen to hold. */
  table: Table;
  readonly found: ReadonlyMap<string, Card | undefined>;
  readonly nearest: ReadonlyMap<string, readonly string[]>;
  readonly continued: ReadonlyMap<string, readonly Scenario[]>;
}

const played = new WeakMap<Scenario, Played>();

export function profileOf(table: Table, scenario?: Scenario): Profile {
  const name = scenario?.game?.profile ?? table.profile;
  return PROFILES[table.game.id].find((profile) => profile.name === name) ?? { name, title: name, datedWording: false };
}

export const rulesKey = remembered((table: Table): string => `${table.profile} ${JSON.stringify(table.overrides)}`);

function stillHolds(known: Played, table: Table): boolean {
  if (known.table === table) return true;
  if (known.rules !== rulesKey(table)) return false;
  for (const [key, card] of known.found) if (table.find(key) !== card) return false;
  for (const [name, names] of known.nearest) if (!sameItems(table.nearest(name), names)) return false;
  for (const [key, scenarios] of known.continued) if (!sameItems(table.scenarios(key), scenarios)) return false;
  if (known.table.keywords === table.keywords) return true;
  return meanTheSame(
    [...known.found.values()].filter((card) => card !== undefined),
    known.table.keywords,
    table.keywords,
  );
}

/** Plays afresh, and keeps nothing. */
export function playSafely(scenario: ScenarioContent, table: Table): ScenarioResult {
  try {
    return playScenario(scenario, table);
  } catch (error) {
    const findings = [internalError(error, scenario.titleSpan, 'playing this scenario')];
    return { verdict: 'unknown', findings, events: [], lines: [], labels: new Map(), assumed: [] };
  }
}

/** A result without its snapshots of the game, which are most of its size. */
export function summarise(block: BlockOf<ScenarioContent>, table: Table): ScenarioResult {
  const result = playSafely(block.content, table);
  return { ...result, end: undefined, lines: result.lines.map(({ line, status, logged }) => ({ line, status, logged })) };
}

/** Plays a scenario, unless neither it nor any card that it looked up has changed. */
export function resultOf(block: BlockOf<ScenarioContent>, table: Table): ScenarioResult {
  const known = played.get(block.content);
  if (known && stillHolds(known, table)) {
    known.table = table;
    return known.result;
  }
  const found = new Map<string, Card | undefined>();
  const nearest = new Map<string, readonly string[]>();
  const continued = new Map<string, readonly Scenario[]>();
  const result = summarise(block, {
    ...table,
    find: (key) => found.set(key, table.find(key)).get(key),
    scenarios: (key) => continued.set(key, table.scenarios(key)).get(key) ?? [],
    nearest: (name) => nearest.set(name, table.nearest(name)).get(name) ?? [],
  });
  played.set(block.content, { result, rules: rulesKey(table), table, found, nearest, continued });
  return result;
}

/** Brings the result of every scenario up to date, one step each. */
export function* playing({ scopes }: Analysis): Generator<undefined, void> {
  for (const { section, table } of scopes) {
    if (table) for (const block of blocksOf(section, 'scenario')) yield void resultOf(block, table);
  }
}

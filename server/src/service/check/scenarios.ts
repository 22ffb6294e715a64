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
  /** The keys that it looked up, and what each found. */
  readonly keys: readonly string[];
  readonly cards: readonly (Card | undefined)[];
  /** Whether a table gives the same answers to its rarer questions. */
  readonly others: readonly ((table: Table) => boolean)[];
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
  for (let at = 0; at < known.keys.length; at++) if (table.find(known.keys[at] as string) !== known.cards[at]) return false;
  for (const holds of known.others) if (!holds(table)) return false;
  if (known.table.keywords === table.keywords) return true;
  return meanTheSame(
    known.cards.filter((card) => card !== undefined),
    known.table.keywords,
    table.keywords,
  );
}

const sameNearest =
  ([name, names]: readonly [string, readonly string[]]) =>
  (table: Table): boolean =>
    sameItems(table.nearest(name), names);

const sameScenarios =
  ([key, scenarios]: readonly [string, readonly Scenario[]]) =>
  (table: Table): boolean =>
    sameItems(table.scenarios(key), scenarios);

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
  const others = [...[...nearest].map(sameNearest), ...[...continued].map(sameScenarios)];
  played.set(block.content, { result, rules: rulesKey(table), table, keys: [...found.keys()], cards: [...found.values()], others });
  return result;
}

/** Brings the result of every scenario up to date, one step each. */
export function* playing({ scopes }: Analysis): Generator<undefined, void> {
  for (const { section, table } of scopes) {
    if (table) for (const block of blocksOf(section, 'scenario')) yield void resultOf(block, table);
  }
}

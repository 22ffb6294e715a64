// The moments at which a line of play lets the other player act.
import type { GameEvent } from '../../core/event';
import { opponent, type Player } from '../../core/move';
import type { ScenarioResult } from '../../scenario';
import { moveOf, numberOf, type Draft, type Row } from './draft';

export interface Window {
  /** The last play before it. */
  readonly after: Row;
  /** The first row that a response comes before, if any does. */
  readonly before?: Row;
  /** The passes that lead from that play to the window. */
  readonly passes: readonly string[];
  /** "in response to Reef Bell", "in the end phase". */
  readonly words: string;
  /** Triggers of the line are about to be declared, so only a response that comes before them fits: one that negates a Summon. */
  readonly narrow?: boolean;
}

/** More than a turn has, so that only a loop reaches it. */
const MOST_WINDOWS = 60;

/** What happened, without the passing of priority. */
export const happenings = ({ events }: Pick<ScenarioResult, 'events'>): GameEvent[] =>
  events.filter(({ kind }) => kind !== 'pass' && kind !== 'heading');

export function sameHappenings(one: ScenarioResult, other: ScenarioResult): boolean {
  const [these, those] = [happenings(one), happenings(other)];
  return these.length === those.length && these.every(({ text }, index) => text === those[index]?.text);
}

/** The turn and step after a row, or at the end. */
function timeAfter(result: ScenarioResult, row: Row | undefined): string {
  const board = (row ? result.lines.find(({ line }) => line === numberOf(row))?.match : result.end)?.board();
  return `${board?.turn} ${board?.step}`;
}

/** A play's answers stay with it, and so does what looks at the game before anyone can respond. */
const staysWithPlay = ({ line }: Row): boolean => line.kind === 'answer' || line.kind === 'trial' || (line.kind === 'expect' && line.now);

export const indexOf = (draft: Draft, { before }: Pick<Window, 'before'>): number => {
  const index = before ? draft.rows.findIndex((row) => numberOf(row) >= numberOf(before)) : -1;
  return index < 0 ? draft.rows.length : index;
};

/** Whether the first play from a row on activates a trigger. */
export function triggerFollows(draft: Draft, base: ScenarioResult, index: number): boolean {
  const next = draft.rows.slice(index).find(moveOf);
  return next !== undefined && base.events.some((event) => event.kind === 'object' && event.trigger && event.line === numberOf(next));
}

interface Moment {
  /** The same for one window, whichever play it is reached from. */
  readonly key: string;
  readonly time: string;
  readonly outcomes: number;
  readonly words: string;
}

/** How the game stands after some passes, told apart from the window before. */
function momentAt(draft: Draft, base: ScenarioResult, index: number, passes: readonly string[], previous?: Moment): Moment | undefined {
  const looking = draft.inserted(index, [...passes, 'expect now A life 0']);
  const match = looking
    .withRows(looking.rows.slice(0, index + passes.length + 1))
    .play({ like: base, trusting: true })
    .lines.at(-1)?.match;
  if (!match) return undefined;
  const { turn, turnPlayer, step, stack } = match.board();
  const [time, events] = [`${turn} ${step}`, happenings(match)];
  const outcomes = events.filter(({ kind }) => kind === 'outcome');
  const resolved = match.events[outcomes.at(-1)?.parent ?? -1];
  const top = stack.at(-1);
  const place = `${turnPlayer}'s ${step}`;
  let words = previous ? (previous.time === time ? `before ${place} ends` : `in ${place}`) : 'at once';
  if (previous && previous.outcomes < outcomes.length && resolved?.kind === 'object') words = `after ${resolved.card.name} resolves`;
  if (top) words = `in response to ${top.name}`;
  const key = `${time} ${events.length}`;
  return { key: previous?.key.startsWith(`${key} `) ? `${previous.key} again` : `${key} first`, time, outcomes: outcomes.length, words };
}

/**
 * A player has a window wherever they could pass and leave the line just as it is. So there is none inside one declaration, or
 * where the other player keeps priority.
 */
function* windowsAfter(draft: Draft, base: ScenarioResult, after: Row, player: Player): Generator<[string, Window] | undefined> {
  const later = draft.rows.slice(draft.rows.indexOf(after) + 1);
  const before = later.find((row) => !staysWithPlay(row));
  const index = indexOf(draft, { before });
  const next = later.find(moveOf);
  const move = moveOf(next);
  const actsNext = move && ['respond', 'activate', 'cast', 'pass'].includes(move.kind) && 'player' in move && move.player === player;
  const time = timeAfter(base, next);
  const passing = (passes: readonly string[]): 'same' | 'refused' | 'other' => {
    const tried = draft.inserted(index, passes);
    const result = tried.play({ like: base, trusting: true });
    const last = tried.rows[index + passes.length - 1];
    const refused = result.lines.find(({ status }) => status === 'refused');
    if (refused) return last && refused.line === numberOf(last) ? 'refused' : 'other';
    return sameHappenings(base, result) && timeAfter(result, next) === time ? 'same' : 'other';
  };
  let moment: Moment | undefined;
  for (let passes: string[] = [], count = 0; count < MOST_WINDOWS; count++, passes = [...passes, `${player} passes`]) {
    let passed = passing([...passes, `${player} passes`]);
    if (passed === 'refused') {
      passes = [...passes, `${opponent(player)} passes`];
      passed = passing([...passes, `${player} passes`]);
    }
    yield undefined;
    if (passed !== 'same' && !(actsNext && passed === 'other' && passing(passes) === 'same')) {
      if (triggerFollows(draft, base, index))
        yield [`${numberOf(after)}`, { after, before, passes, words: 'during the Summon', narrow: true }];
      return;
    }
    moment = momentAt(draft, base, index, passes, moment);
    if (moment) yield [moment.key, { after, before, passes, words: moment.words }];
    if (passed !== 'same') return;
  }
}

/** Every window of one player in a line that passes, in the order of play. It yields often, so that it can be paused. */
export function* windowsOf(draft: Draft, base: ScenarioResult, player: Player): Generator<undefined, Window[]> {
  const windows = new Map<string, Window>();
  for (const row of draft.rows.filter((each) => each.origin && moveOf(each))) {
    for (const found of windowsAfter(draft, base, row, player)) {
      // A line such as `resolve` or `go to` leads to a window that passing had reached already. It belongs after that line.
      if (found) windows.set(...found);
      yield undefined;
    }
  }
  return [...windows.values()];
}

// Tells a loop that never ends (104.4b) from one that is only long.
import type { State } from '../engine/state/state';
import { formNow } from '../engine/state/views';
import { someNode } from '../model';

/** A run of this many resolutions that each put something new on the stack, and use nothing up, may be a loop. */
export const MOST_LAPS = 120;

const SUSPICIOUS_LAPS = 6;

/** What a loop could run out of. The less there is of each, the nearer the end. */
function stocksOf({ seats, players, zones, objects }: State): number[] {
  const seated = seats.map((player) => players[player]);
  const permanents = zones.field.flatMap((id) => objects.get(id) ?? []);
  const holders = [...permanents, ...seated];
  const total = (count: (holder: (typeof holders)[number]) => number): number => holders.reduce((sum, holder) => sum + count(holder), 0);
  const counters = total((holder) => Object.values(holder.counters).reduce((sum, count) => sum + count, 0));
  const lives = seated.map(({ life }) => Math.max(0, life));
  const piles = [zones.deck, zones.hand, zones.graveyard, zones.banished, zones.field].map(({ length }) => length);
  return [...lives, ...piles, counters, seated.reduce((mana, { pool }) => mana + pool.length, 0)];
}

/** Whether any text in play compares two numbers, so that a number that only grows could yet end the loop. */
function watchesNumbers({ zones, objects }: State): boolean {
  const abilities = [...zones.field, ...zones.stack, ...zones.command, ...zones.graveyard]
    .flatMap((id) => objects.get(id) ?? [])
    .flatMap((object) => formNow(object).abilities.map(({ ability }) => ability));
  return someNode(abilities, {
    condition: (condition) => condition.if === 'compare' && condition.right !== 0 && condition.right !== 1,
    test: ({ test }) => test === 'stat',
  });
}

/** Follows the resolutions of one line of a scenario. */
export class LoopWatch {
  /** Since anything was last at its lowest. */
  laps = 0;
  private lowest: readonly number[] = [];
  private readonly seen = new Set<string>();

  /** `grew`: the resolution left the stack no lower than it was. */
  isEndless(state: State, grew: boolean): boolean {
    const stocks = stocksOf(state);
    if (stocks.some((stock, index) => stock < (this.lowest[index] ?? Infinity))) this.laps = 0;
    this.lowest = stocks.map((stock, index) => Math.min(stock, this.lowest[index] ?? Infinity));
    if (!grew || ++this.laps <= MOST_LAPS) return false;
    const position = `${stocks.join()} ${state.effects.length} ${state.objects.get(state.zones.stack.at(-1) ?? 0)?.play?.at.start}`;
    const repeated = this.seen.has(position);
    this.seen.add(position);
    return repeated || !watchesNumbers(state);
  }

  /** Whether a game that outgrows the engine now was looping. */
  wasLooping(state: State): boolean {
    return this.laps > SUSPICIOUS_LAPS && !watchesNumbers(state);
  }
}

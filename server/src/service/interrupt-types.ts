// Where a line of play can be stopped. Lines are the file's, from 0.
import type { Player } from '../core/move';
import type { BreakCause } from '../explore/interrupt/cause';

export type InterruptionResult = 'stops' | 'survives' | 'unknown';

export type { BreakCause };

/** One answer, used in one window with one choice of effect, mode and targets. */
export interface Interruption {
  /** The answer's name. */
  readonly card: string;
  /** The last play before the response. */
  readonly afterLine: number;
  /** Tells apart the windows after one play: "in response to Reef Bell", "after Reef Bell resolves", "in the end phase". */
  readonly window: string;
  /** `B responds with [Stock Negate]`. */
  readonly play: string;
  readonly result: InterruptionResult;
  /** The first play that is refused, or expectation that fails. */
  readonly breaksAtLine?: number;
  readonly cause?: BreakCause;
  /** A sentence or two on why it stops the line, or why Fizzle cannot tell. Empty where the line survives. */
  readonly why: string;
  /** The whole line with the response in it, as a `scenario` block. `Service.tried` turns it into one that passes. */
  readonly draft: string;
}

/** A scenario's plays against some answers. A cell holds the tries with that row's `afterLine` and that column's `card`. */
export interface InterruptionGrid {
  readonly title: string;
  readonly line: number;
  /** Who responds. */
  readonly player: Player;
  /** The rows. `stoppedBy` names the answers that stop the line there; a play with any is a choke point. */
  readonly plays: readonly { readonly line: number; readonly text: string; readonly stoppedBy: readonly string[] }[];
  /** The columns. `never` says why the line offers that answer no window at all. */
  readonly answers: readonly { readonly name: string; readonly never?: string }[];
  /** In the order of play, and within a cell those that stop the line first, then the unknown. */
  readonly tries: readonly Interruption[];
  /** For people: why a scenario was not searched, where the answers came from, or what was left out. */
  readonly notes: readonly string[];
}

export interface InterruptOptions {
  /** The answers, by name. Without these or `deck`: the other player's hand and Set cards, or else the stock answers. */
  readonly with?: readonly string[];
  /** The text of a `.ydk` file or a plain deck list. */
  readonly deck?: string;
}

export interface SearchProgress {
  readonly done: number;
  readonly total: number;
}

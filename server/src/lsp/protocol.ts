// What Fizzle adds to the Language Server Protocol. The client bundles this file, so it imports types only.
import type { GameId } from '../core/card';
import type { BoardView, CardScheme, Comparison, ScenarioInfo, ScenarioTree } from '../service/types';

export type { GameId };
export type { BoardItem, BoardView, Comparison, Position, ScenarioInfo, ScenarioTree, StackNode, TextRange } from '../service/types';

export interface FileLine {
  readonly uri: string;
  /** From 0. */
  readonly line: number;
}

/**
 * Requests from the client. The file need not be open. In results, a location's `file` is a URI. A request that cannot
 * be carried out fails with a message for the user.
 */
export interface Requests {
  /** Every scenario of a file, with its verdict. */
  'fizzle/scenarios': { params: { readonly uri: string }; result: readonly ScenarioInfo[] };
  /** The resolved stacks of the scenario that holds `line`, or without it of every scenario. */
  'fizzle/tree': { params: { readonly uri: string; readonly line?: number }; result: readonly ScenarioTree[] };
  /** The game as a scenario's line left it. */
  'fizzle/board': { params: FileLine; result: BoardView | null };
  /** The card whose block or name is at a position, as a whole HTML page. */
  'fizzle/preview': { params: FileLine & { readonly character: number }; result: { readonly name: string; readonly html: string } | null };
  /** The text behind a `CARD_SCHEME` URI. */
  'fizzle/cardText': { params: { readonly uri: string }; result: string };
  /** The same scenarios as `fizzle/tree`, as text to share. */
  'fizzle/export': { params: { readonly uri: string; readonly line?: number; readonly format: 'markdown' | 'svg' }; result: string };
  /** A card database as `.fizzle` text. `summary` counts the cards, and the entries that were not cards. */
  'fizzle/import': { params: { readonly uri: string }; result: { readonly text: string; readonly summary: string } };
  /** Fetches the official cards. Reports through `fizzle/downloading`, and stops when the request is cancelled. */
  'fizzle/download': { params: { readonly game: GameId }; result: { readonly summary: string } };
  /** Plays the scenario that holds `line` under each profile of its game. */
  'fizzle/compare': { params: FileLine; result: Comparison };
}

/** Notifications from the server. */
export interface Notifications {
  /** A file's results are new, after an edit or a change to something that it uses. */
  'fizzle/checked': { readonly uri: string };
  'fizzle/downloading': { readonly game: GameId; readonly message: string };
}

/** Library and stock cards open under this scheme, read-only. The path ends in `.fizzle`. */
export const CARD_SCHEME: CardScheme = 'fizzle-card';

/** Commands that the server carries out through `workspace/executeCommand`, in any editor. */
export const SERVER_COMMANDS = {
  /** Takes a `FileLine` in a card. Adds scenarios that show it missing the timing or fizzling, or says that it found none. */
  showMe: 'fizzle.showMe',
} as const;

/** Commands of the client that the server's lenses and quick fixes name. */
export const CLIENT_COMMANDS = {
  /** Takes a `FileLine`: reveals that scenario in the Stack view. */
  showStack: 'fizzle.showStack',
  /** Takes a `FileLine`. */
  compareRules: 'fizzle.compareRules',
  /** Takes a `GameId`. */
  download: 'fizzle.download',
} as const;

export interface InitializationOptions {
  /** The client has `CLIENT_COMMANDS`. Without it they are never named. */
  readonly clientCommands?: boolean;
  /** The URI of the folder that holds the manual, for diagnostics' links. By default, `docs` beside the server's folder. */
  readonly docs?: string;
}

/** The semantic token types, all Fizzle's own: the parts of an ability. */
export const TOKEN_TYPES = [
  'cardKeyword',
  'cardTiming',
  'cardCondition',
  'cardCost',
  'cardTarget',
  'cardEffect',
  'cardConjunction',
  'cardRestriction',
  'cardMaterials',
  'cardReminder',
] as const;

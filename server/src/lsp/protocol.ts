// What Fizzle adds to the Language Server Protocol. The client bundles this file, so it imports none of the analysis.
import type { WorkspaceEdit } from 'vscode-languageserver';
import type { GameId } from '../core/card';
import type { ProxySettings } from '../library/node/network';
import type { Panel } from '../service/export/markup';
import type { SelfContained } from '../service/export/self-contained';
import type { InterruptionGrid, InterruptOptions, SearchProgress } from '../service/interrupt-types';
import type { Pasted } from '../service/paste';
import type { Patch } from './patches';
import type { BoardView, CardPreview, CardScheme, Comparison, ScenarioInfo, ScenarioTree } from '../service/types';

export type { GameId, Panel, Pasted, ProxySettings };
export { fileInLink, linkFragment, linkRemarks, playgroundAddress, safeName, type SharedFile, unpacked } from '../service/export/link';
export { type PageCargo, sharedPage } from '../service/export/page';
export { pngSize } from '../service/export/png';
export type * from '../service/types';
export { verdictWords } from '../service/views/verdict';
export { launch } from './launch';
export { patched } from './patches';

export interface FileLine {
  readonly uri: string;
  /** From 0. */
  readonly line: number;
}

/** A card by its `card` name, or else the one whose block or name is at a place. Its scenarios go under the block at that line. */
export interface ShowMeAt extends FileLine {
  readonly character?: number;
  readonly card?: string;
}

/**
 * Requests from the client. The file need not be open. In results, a location's `file` is a URI. A request that cannot
 * be carried out fails with a message for the user.
 */
export interface Requests extends SharingRequests {
  /** Every scenario of a file, with its verdict. */
  'fizzle/scenarios': { params: { readonly uri: string }; result: readonly ScenarioInfo[] };
  /** The resolved stacks, at a glance, of the scenario that holds `line`, or without it of every scenario. */
  'fizzle/tree': { params: { readonly uri: string; readonly line?: number }; result: readonly ScenarioTree[] };
  /** The game as a scenario's line left it. */
  'fizzle/board': { params: FileLine; result: BoardView | null };
  /** The first page of the file's set. A `button` with `data-line` asks to go to that line. It stops when the request is cancelled. */
  'fizzle/overview': { params: { readonly uri: string }; result: Panel };
  /** The names of the cards that Show Me has something to look for in: the file's own, and those that it uses. */
  'fizzle/explorable': { params: FileLine; result: readonly string[] };
  /** The text behind a `CARD_SCHEME` URI. */
  'fizzle/cardText': { params: { readonly uri: string }; result: string };
  /** A card database as `.fizzle` text. `summary` counts the cards, and the entries that were not cards. */
  'fizzle/import': { params: { readonly uri: string }; result: { readonly text: string; readonly summary: string } };
  /** Fetches the official cards. Reports through `fizzle/downloading`, and stops when the request is cancelled. */
  'fizzle/download': { params: { readonly game: GameId; readonly proxy?: ProxySettings }; result: { readonly summary: string } };
  /** Plays the scenario that holds `line` under each profile of its game. */
  'fizzle/compare': { params: FileLine; result: Comparison };
  /**
   * Where the scenario that holds `line` can be stopped, or without it every scenario. Reports through `fizzle/searching`, and
   * stops when the request is cancelled.
   */
  'fizzle/interrupt': { params: InterruptOptions & { readonly uri: string; readonly line?: number }; result: readonly InterruptionGrid[] };
  /** One try of the scenario that holds `line`: as a scenario that passes, its stacks at a glance, and the edit that keeps it. */
  'fizzle/tried': {
    params: FileLine & { readonly draft: string };
    result: { readonly text: string; readonly tree: ScenarioTree; readonly edit: WorkspaceEdit };
  };
  /** Every try that `fizzle/interrupt` found for the same `uri` and `line`, as a file that needs no other. */
  'fizzle/triesAsFile': {
    params: { readonly uri: string; readonly line?: number; readonly grids: readonly InterruptionGrid[] };
    result: string;
  };
}

/** The requests that carry cards and rulings into Fizzle and out of it. */
export interface SharingRequests {
  /** The card whose block or name is at a position: as a whole HTML page, as a part of one, and as data. */
  'fizzle/preview': {
    params: FileLine & { readonly character: number };
    result: { readonly name: string; readonly html: string; readonly panel: Panel; readonly card: CardPreview } | null;
  };
  /** The same scenarios as `fizzle/tree`, with their cards and boards, as text to share. `discord` is Markdown that fits one message. */
  'fizzle/export': {
    params: { readonly uri: string; readonly line?: number; readonly format: 'markdown' | 'discord' | 'svg' };
    result: string;
  };
  /** The file with every card and definition that it names, ready for `linkFragment` or `sharedPage`. */
  'fizzle/share': { params: { readonly uri: string }; result: SelfContained };
  /** A `button` with `data-grid`, `data-try` and `data-act` asks to `show` or `keep` that try. One with `data-line` is a play. */
  'fizzle/gridHtml': { params: { readonly grids: readonly InterruptionGrid[] }; result: Panel };
  'fizzle/exportGrid': { params: { readonly grids: readonly InterruptionGrid[]; readonly format: 'markdown' | 'svg' }; result: string };
  /** Cards as people post them, as `.fizzle` blocks. Without `game`, it is told from the words. */
  'fizzle/pasted': { params: { readonly text: string; readonly game?: GameId }; result: Pasted };
}

export type EntryKind = 'file' | 'folder' | 'other';

export interface FolderEntry {
  readonly name: string;
  readonly kind: EntryKind;
}

/** Requests from the server, for the files that it cannot reach itself. One that fails does so with a message for the user. */
export interface ClientRequests {
  /** Null if nothing is there. Links are followed. */
  'fizzle/stat': { params: { readonly uri: string }; result: { readonly kind: EntryKind; readonly size: number } | null };
  'fizzle/readFolder': { params: { readonly uri: string }; result: readonly FolderEntry[] };
  /** The file's bytes, in base64. */
  'fizzle/readFile': { params: { readonly uri: string }; result: string };
  /** Only ever a file in `storage`. Its folder may have to be made. */
  'fizzle/writeFile': { params: { readonly uri: string; readonly text: string }; result: null };
}

/** Notifications from the server. */
export interface Notifications {
  /** With `patches`, this comes in place of `textDocument/publishDiagnostics`. The first for a file is told from an empty list. */
  'fizzle/diagnostics': { readonly uri: string; readonly version?: number; readonly patch: Patch };
  /** A file's results are new, after an edit or a change to something that it uses. */
  'fizzle/checked': { readonly uri: string };
  /** A closed file whose scenarios were asked for may have other results now. It is sent once for each asking. */
  'fizzle/outdated': { readonly uri: string };
  'fizzle/searching': SearchProgress & { readonly uri: string };
  'fizzle/downloading': { readonly game: GameId; readonly message: string };
}

/** Library and stock cards open under this scheme, read-only. The path ends in `.fizzle`. */
export const CARD_SCHEME: CardScheme = 'fizzle-card';

/** Commands that the server carries out through `workspace/executeCommand`, in any editor. */
export const SERVER_COMMANDS = {
  /** Takes a `ShowMeAt`. Adds scenarios that show it missing the timing or fizzling, or says that it found none. */
  showMe: 'fizzle.showMe',
} as const;

/** Commands of the client that the server's lenses and quick fixes name. */
export const CLIENT_COMMANDS = {
  /** Takes a `FileLine`: reveals that scenario in the Stack view. */
  showStack: 'fizzle.showStack',
  /** Takes a `FileLine`. */
  compareRules: 'fizzle.compareRules',
  /** Takes a `FileLine`: shows where that scenario can be stopped. */
  interrupt: 'fizzle.interrupt',
  /** Takes a `GameId`. */
  download: 'fizzle.download',
} as const;

export interface InitializationOptions {
  /**
   * The client answers `ClientRequests`, and reports changes with `workspace/didChangeWatchedFiles`. That is the only way to the
   * files of a virtual workspace, and in a browser to any.
   */
  readonly clientFiles?: boolean;
  /** In a browser, the URI of a folder in which to keep the official cards. */
  readonly storage?: string;
  /** A diagnostic's link, with `{page}` for the manual's page and `{code}` for the entry. By default, that page's file in `docs`. */
  readonly entryLink?: string;
  /** The client takes `fizzle/diagnostics`. */
  readonly patches?: boolean;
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

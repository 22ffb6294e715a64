// What the service hands out: plain data, ready for JSON. Lines and characters count from 0, characters in UTF-16 units.
// Every string is plain text, to be escaped by whoever puts it into Markdown, HTML or SVG, unless its name says otherwise.
import type { GameId } from '../core/card';
import type { Severity } from '../core/finding';
import type { ProfileName } from '../core/profile';
import type { Verdict } from '../scenario/result';
import type { TextMark } from './views/types';

export type * from './completion/types';
export type * from './interrupt-types';
export type * from './overview/types';
export type * from './views/types';

export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface TextRange {
  readonly start: Position;
  readonly end: Position;
}

export type CardScheme = 'fizzle-card';

/** `file` is a path as the host spells it, or a URI: an untitled file's, or a library card's read-only text. */
export interface Location {
  readonly file: string;
  readonly range: TextRange;
}

export interface TextEdit extends Location {
  readonly newText: string;
}

export interface Renaming {
  readonly edits: readonly TextEdit[];
  /** For the user: where the old name was left, because it may not mean the card. */
  readonly note?: string;
}

export interface QuickFix {
  readonly title: string;
  /** It cannot change how a card plays. */
  readonly safe: boolean;
  readonly edits: readonly TextEdit[];
}

export interface Diagnostic {
  readonly range: TextRange;
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly card?: string;
  readonly related: readonly (Location & { readonly message: string })[];
}

export interface ScenarioInfo {
  readonly title: string;
  /** The whole block; `range.start.line` identifies the scenario. */
  readonly range: TextRange;
  readonly verdict: Verdict;
  /** The cards whose unread text the verdict assumes away. `verdictWords` says so. */
  readonly assumed: readonly string[];
  /** Why it failed or is unknown. Empty when it passed. */
  readonly reasons: readonly { readonly range: TextRange; readonly message: string }[];
}

export interface Report {
  /** The text that the ranges count in. For a card database, that is its cards written as `.fizzle` text. */
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly scenarios: readonly ScenarioInfo[];
}

export interface Exploration {
  /** A complete `.fizzle` file that passes `fizzle check`. */
  readonly text: string;
  /** How many scenarios it holds. */
  readonly found: number;
  /** For people: where the bounded search found nothing, or could not start. */
  readonly notes: readonly string[];
}

export interface Comparison {
  readonly title: string;
  readonly verdicts: readonly { readonly profile: ProfileName; readonly title: string; readonly verdict: Verdict }[];
  /** The file line where play first parts, if it does. */
  readonly line?: number;
  /** Where the profiles part and which named rule does it, or that they agree. One paragraph an entry. */
  readonly summary: readonly string[];
}

export interface Hover {
  readonly range: TextRange;
  readonly markdown: string;
}

/** A card, keyword or scenario, as the outline lists it. `range` is its whole block. */
export interface Heading extends Location {
  readonly kind: 'card' | 'keyword' | 'scenario';
  readonly name: string;
  readonly detail: string;
  readonly nameRange: TextRange;
}

/** Part of an ability, within one line. */
export interface Token {
  readonly range: TextRange;
  readonly role: TextMark['role'];
}

/** Something to offer at the cursor: an edit, or a request that the editor makes next. */
export type Action =
  | { readonly kind: 'fix'; readonly fix: QuickFix; readonly diagnostic: Diagnostic }
  | { readonly kind: 'download'; readonly game: GameId; readonly diagnostic: Diagnostic }
  | { readonly kind: 'fix-all' }
  | { readonly kind: 'show-me'; readonly title: string; readonly position: Position }
  | { readonly kind: 'compare'; readonly line: number };

// What the service hands out: plain data, ready for JSON. Lines and characters count from 0, characters in UTF-16 units.
// Every string is plain text, to be escaped by whoever puts it into Markdown, HTML or SVG, unless its name says otherwise.
import type { Face, GameId, Layout } from '../core/card';
import type { Severity } from '../core/finding';
import type { ProfileName } from '../core/profile';
import type { AbilityKind, Part } from '../core/reading';
import type { TreeNode, Verdict } from '../scenario/result';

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
  /** Why it failed or is unknown. Empty when it passed. */
  readonly reasons: readonly { readonly range: TextRange; readonly message: string }[];
}

export interface Report {
  /** The text that the ranges count in. For a card database, that is its cards written as `.fizzle` text. */
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly scenarios: readonly ScenarioInfo[];
}

export interface StackNode extends Pick<TreeNode, 'kind' | 'label' | 'outcome' | 'description' | 'detail'> {
  /** The file line that it stems from. */
  readonly line: number;
  /** The card words behind it. */
  readonly words?: Location;
  readonly children: readonly StackNode[];
}

export interface ScenarioTree extends ScenarioInfo {
  readonly game: GameId;
  readonly profile: ProfileName;
  /** "Edison (April 2010)". */
  readonly profileTitle: string;
  readonly children: readonly StackNode[];
}

export interface BoardItem {
  readonly kind: 'step' | 'priority' | 'stack' | 'player' | 'life' | 'mana' | 'zone' | 'card' | 'fact';
  readonly label: string;
  readonly description?: string;
  /** The `expect` line that states it, without indent. */
  readonly fact?: string;
  readonly children: readonly BoardItem[];
}

export interface BoardView {
  /** The scenario's title. */
  readonly title: string;
  /** The board is as this file line left it. A fact holds on a new line straight after it. */
  readonly line: number;
  /** What such a line starts with. */
  readonly indent: string;
  readonly items: readonly BoardItem[];
}

/** A stretch of a face's text with one job. Marks of one face are in order and never overlap. */
export interface TextMark {
  readonly start: number;
  readonly end: number;
  /** `timing` is the "When" or "If" of a trigger; `unread` is what Fizzle did not understand. */
  readonly role: Part['role'] | 'timing' | 'unread';
}

export interface PreviewFace extends Face {
  readonly marks: readonly TextMark[];
  /** One for each ability, in printed order: "Optional Trigger Effect", and remarks such as "Can miss the timing". */
  readonly abilities: readonly {
    readonly start: number;
    readonly end: number;
    readonly title: string;
    readonly notes: readonly string[];
  }[];
}

export interface CardPreview {
  readonly game: GameId;
  readonly name: string;
  readonly layout: Layout;
  readonly playable: boolean;
  readonly faces: readonly PreviewFace[];
}

/** How one card was understood. All but `phrases` are the fields of `fizzle read --format json`. */
export interface CardReading {
  readonly name: string;
  readonly playable: boolean;
  /** The sentences that stand in the way. */
  readonly unread: readonly string[];
  readonly abilities: readonly {
    readonly kind: AbilityKind;
    readonly text: string;
    readonly targets: boolean;
    readonly canMissTiming: boolean;
  }[];
  /** The words not understood, with names and numbers taken out, for ranking. */
  phrases(): readonly string[];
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

/** What became of the play on a line. */
export interface Hint {
  readonly position: Position;
  readonly label: string;
  readonly detail?: string;
}

export interface Completion {
  readonly kind: 'card' | 'play' | 'word' | 'value' | 'wording' | 'snippet';
  readonly label: string;
  /** It replaces `range`. A snippet's is in the editors' snippet syntax. */
  readonly text: string;
  readonly range: TextRange;
  /** What to match the typing against, where that is not `text`. */
  readonly filter?: string;
  readonly detail?: string;
  readonly markdown?: string;
}

export interface Completions {
  /** Best first. */
  readonly items: readonly Completion[];
  /** More typing may bring others. */
  readonly incomplete: boolean;
}

/** Something to offer at the cursor: an edit, or a request that the editor makes next. */
export type Action =
  | { readonly kind: 'fix'; readonly fix: QuickFix; readonly diagnostic: Diagnostic }
  | { readonly kind: 'download'; readonly game: GameId; readonly diagnostic: Diagnostic }
  | { readonly kind: 'fix-all' }
  | { readonly kind: 'show-me'; readonly title: string; readonly line: number }
  | { readonly kind: 'compare'; readonly line: number };

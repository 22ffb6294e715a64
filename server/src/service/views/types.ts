// What the views show, as plain data. The conventions of ../types.ts hold here too.
import type { Face, GameId, Layout } from '../../core/card';
import type { ProfileName } from '../../core/profile';
import type { AbilityKind, Part } from '../../core/reading';
import type { TreeNode } from '../../scenario/result';
import type { Location, Position, ScenarioInfo } from '../types';

export interface StackNode extends Pick<TreeNode, 'label' | 'outcome' | 'description' | 'detail'> {
  /** `steps` is only in the rows at a glance: it holds all that they leave out. */
  readonly kind: TreeNode['kind'] | 'steps';
  /** In the rows at a glance: a view shows its children from the start. */
  readonly open?: boolean;
  /** The file line that it stems from. */
  readonly line: number;
  /** The card words behind it. */
  readonly words?: Location;
  readonly children: readonly StackNode[];
}

export interface ScenarioTree extends ScenarioInfo {
  /** Both are absent if the file names no game. */
  readonly game?: GameId;
  readonly profile?: ProfileName;
  /** "Edison (April 2010)". */
  readonly profileTitle: string;
  readonly children: readonly StackNode[];
}

export interface BoardItem {
  readonly kind: 'step' | 'priority' | 'stack' | 'player' | 'mana' | 'zone' | 'card' | 'fact';
  readonly label: string;
  readonly description?: string;
  /** The `expect` line that states it, without indent. Absent where the line is there already, would fail or would change play. */
  readonly fact?: string;
  /** A view shows its children from the start. */
  readonly open?: boolean;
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

export interface Note {
  readonly headline: string;
  readonly reason: string;
  /** It warns of something. */
  readonly risk: boolean;
}

export interface PreviewFace extends Face {
  readonly marks: readonly TextMark[];
  /** One for each ability, in printed order: "Optional Trigger Effect", and remarks such as "Can miss the timing". */
  readonly abilities: readonly { readonly start: number; readonly end: number; readonly title: string; readonly notes: readonly Note[] }[];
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
  /** Fizzle's own corrections of its wording. Absent where there are none. */
  readonly readAs?: readonly { readonly written: string; readonly read: string }[];
  readonly abilities: readonly {
    readonly kind: AbilityKind;
    readonly text: string;
    readonly targets: boolean;
    readonly canMissTiming: boolean;
  }[];
  /** The words not understood, with names and numbers taken out, for ranking. */
  phrases(): readonly string[];
}

/** What became of the play on a line. */
export interface Hint {
  readonly position: Position;
  readonly label: string;
  readonly detail?: string;
}

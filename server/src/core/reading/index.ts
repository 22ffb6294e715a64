import type { Card } from '../card';
import type { Finding } from '../finding';
import type { Range } from '../place';
import type { Correction } from '../rewording';
import type { Doubt } from './doubt';

export * from './binding';
export * from './doubt';
export * from './names';
export * from './reach';

export type AbilityKind =
  | 'spell'
  | 'activated'
  | 'triggered'
  | 'static'
  | 'activation'
  | 'ignition'
  | 'quick'
  | 'trigger-optional'
  | 'trigger-mandatory'
  | 'flip'
  | 'continuous'
  | 'other';

/** A stretch of an ability with one job. A `target` or `conjunction` may lie inside another part. */
export interface Part extends Range {
  readonly role: 'keyword' | 'condition' | 'cost' | 'target' | 'effect' | 'conjunction' | 'restriction' | 'materials' | 'reminder';
}

/** What can be told of an ability even when its details cannot be read. Offsets count in its face's text. */
export interface Frame extends Range {
  readonly face: number;
  readonly kind: AbilityKind;
  readonly text: string;
  readonly playable: boolean;
  /** What a scenario calls it: `effect 2`. Only activated and triggered abilities have one. */
  readonly number?: number;
  readonly targets: boolean;
  readonly canMissTiming: boolean;
  readonly optional: boolean;
  /** The "When", "Whenever", "If", "Each time" or "At" that opens its trigger or condition. */
  readonly triggerWord?: Range;
  readonly spellSpeed?: 1 | 2 | 3;
  readonly parts: readonly Part[];
}

/** A sentence that Fizzle cannot play. */
export interface Unread extends Range {
  readonly face: number;
  /** The words in it that were not understood. */
  readonly words: Range;
  /** Those words with names and numbers taken out, so that like phrases rank together. */
  readonly phrase: string;
  /** The nearest wording that Fizzle knows, to stand in place of `words`. */
  readonly suggestion?: string;
  /** Set where the words are known but their meaning is not sure. Its range is `words`. */
  readonly doubt?: Doubt;
  /** The name of the definition that `words` use, where the fault lies in that and not in the card. */
  readonly definition?: string;
  /** What was read in place of `words`, where a `read` line or a correction had replaced them. */
  readonly readAs?: string;
}

export interface Reading {
  /** Every word was understood, and the engine carries all of it out. */
  readonly playable: boolean;
  readonly abilities: readonly Frame[];
  readonly unread: readonly Unread[];
  /** Faults outside the rules text, such as a type line that names no type. They make the card unplayable. */
  readonly problems: readonly Finding[];
  /** The card that is played, where `read` lines or corrections have changed its words. Offsets here count in the written one. */
  readonly asRead?: Card;
  readonly corrections?: readonly Correction[];
}

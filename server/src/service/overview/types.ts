import type { DefinitionKind, GameId } from '../../core/card';

/** A card, and the file line that it starts on. A card that a `use` line brings in has that line. */
export interface Listed {
  readonly name: string;
  readonly line: number;
}

export interface Risk {
  readonly title: string;
  readonly explanation: string;
  readonly cards: readonly Listed[];
}

export interface Mechanic {
  readonly name: string;
  readonly kind: DefinitionKind | 'keyword';
  /** How many of the cards use it. */
  readonly cards: number;
  /** The words of its definition that Fizzle does not understand. Absent: it plays. */
  readonly unread?: string;
  /** Where it is written out, or else its first card. */
  readonly line: number;
}

/** One rewording or definition, and the cards that it would free once those before it are made. */
export interface Step {
  /** What to do, as a sentence. */
  readonly advice: string;
  readonly frees: readonly Listed[];
  /** How many more cards it is in the way of. */
  readonly helps: number;
}

/** A set's first page. */
export interface Overview {
  readonly game: GameId;
  readonly cards: number;
  readonly playable: number;
  /** Of those, how many play through Fizzle's corrections of their wording. */
  readonly corrected: number;
  readonly risks: readonly Risk[];
  readonly mechanics: readonly Mechanic[];
  readonly steps: readonly Step[];
}

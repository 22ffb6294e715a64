import type { Ability } from './ability';
import type { Filter, Pick } from './query';

export type Attribute = 'EARTH' | 'WATER' | 'FIRE' | 'WIND' | 'LIGHT' | 'DARK' | 'DIVINE';

/** A designer's own kind of monster and of Summon, by its name in lower case. */
export type Own = `own:${string}`;

/** A word of the type line. A Normal Monster, Normal Spell and Normal Trap all have `normal`; a Token has `token` and `normal`. */
export type Kind =
  | 'monster'
  | 'spell'
  | 'trap'
  | 'normal'
  | 'effect'
  | 'ritual'
  | 'fusion'
  | 'synchro'
  | 'xyz'
  | 'link'
  | 'pendulum'
  | 'token'
  | 'tuner'
  | 'flip'
  | 'spirit'
  | 'union'
  | 'gemini'
  | 'toon'
  | 'quick-play'
  | 'continuous'
  | 'equip'
  | 'field'
  | 'counter'
  | Own;

export type Arrow = 'top-left' | 'top' | 'top-right' | 'left' | 'right' | 'bottom-left' | 'bottom' | 'bottom-right';

/** What is printed outside the text box. An ATK or DEF of "?" is absent, and counts as 0 on the field. */
export interface Printed {
  readonly name: string;
  readonly kinds: readonly Kind[];
  readonly attribute?: Attribute;
  /** The monster's Type, spelt as on cards: "Winged Beast". */
  readonly race?: string;
  readonly level?: number;
  readonly rank?: number;
  readonly link?: number;
  readonly arrows?: readonly Arrow[];
  readonly scale?: number;
  readonly atk?: number;
  readonly def?: number;
}

/** One term of a materials line: `1+ non-Tuner monsters`. No `max` means any number from `min` up. Its filter names no place. */
export interface Material {
  readonly filter: Filter;
  readonly min: number;
  readonly max?: number;
  readonly alike?: Pick['alike'];
}

/** Every material fills exactly one term. The Levels, Ranks and Link Ratings that a kind of Summon needs are the engine's rule. */
export interface Materials {
  readonly terms: readonly Material[];
  /** "including a Tuner": each of these is matched by at least one material. */
  readonly including?: readonly Filter[];
}

export interface CardModel extends Printed {
  /** `unread`: whether any Summon with materials is legal is unknown. */
  readonly materials?: Materials | 'unread';
  /** "This card is always treated as a "Moth" card": more archetypes that it belongs to, wherever it is. */
  readonly alsoNamed: readonly string[];
  /** The names that its text has in quotes, and in lower case the kinds that it speaks of, such as "gemini monster". */
  readonly mentions: readonly string[];
  /** "This card is not treated as a "Moth" card": archetypes that it is out of, whatever its name holds. */
  readonly notNamed?: readonly string[];
  /** "This card's name is always treated as …": its name for every rule and effect, wherever it is. */
  readonly countsAs?: string;
  /** A monster of a designer's own kind that is Summoned from the Extra Deck, and so belongs there. */
  readonly extra?: true;
  /** In printed order, the Pendulum half first. */
  readonly abilities: readonly Ability[];
  /** The type line could not be read, so nothing can be said of any play with this card. */
  readonly faulty: boolean;
  /** A monster card that gives no ATK and DEF at all, not even "?". */
  readonly statless?: true;
}

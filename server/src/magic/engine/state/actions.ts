import type { Player } from '../../../core/move';
import type { Entity, ObjectId } from './state';

interface Use {
  readonly player: Player;
  readonly id: ObjectId;
  /** A tag of the caller's, which comes back in questions and notes. */
  readonly line?: number;
  readonly x?: number;
  /** The cards that the player has said they will pay with. They tell which of a cost's options is meant. */
  readonly offers?: readonly ObjectId[];
}

export interface Cast extends Use {
  readonly kind: 'cast';
  readonly face: number;
  /** The keywords of the optional and alternative costs to pay, once for each payment. */
  readonly with: readonly string[];
}

export interface PlayLand extends Use {
  readonly kind: 'play-land';
  readonly face: number;
}

export interface Activate extends Use {
  readonly kind: 'activate';
  /** An index into the object's current abilities. */
  readonly ability: number;
}

/** Pays the morph cost of a face-down permanent. */
export interface TurnUp extends Use {
  readonly kind: 'turn-up';
  /** For its mana cost, as a manifested creature card, rather than for a morph cost. */
  readonly plainly?: boolean;
}

export interface Attack {
  readonly attacker: ObjectId;
  readonly target: Entity;
}

export interface Block {
  readonly blocker: ObjectId;
  readonly attacker: ObjectId;
}

export type Action =
  | Cast
  | PlayLand
  | Activate
  | TurnUp
  /** By the player who has priority. */
  | { readonly kind: 'pass' }
  /** Without a list, only what must attack or block does. */
  | { readonly kind: 'attack'; readonly attacks?: readonly Attack[] }
  | { readonly kind: 'block'; readonly blocks?: readonly Block[] }
  /** Does what the game does by itself: the next turn-based actions, or state-based actions and triggers. */
  | { readonly kind: 'proceed' };

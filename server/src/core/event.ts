import type { CardOption } from './choice';
import type { Finding } from './finding';
import type { Player } from './move';
import type { CardWords } from './place';

/** How a spell, ability or link left the stack or chain. */
export type Outcome =
  | 'resolved'
  | 'partly-resolved'
  | 'no-effect'
  | 'fizzled'
  /** Under `fizzle-is-countered`. */
  | 'fizzled-countered'
  | 'countered'
  | 'activation-negated'
  | 'effect-negated'
  /** An intervening "if" had become false, or the object was taken off the stack some other way. */
  | 'removed';

interface Entry {
  /** Index of the event that this one stands under in the tree. Absent: directly under the scenario. */
  readonly parent?: number;
  /** Index of the event that brought this one about. */
  readonly cause?: number;
  /** One short line for the tree: "CL2 · B · Rockfall", "Moss Warden is destroyed". */
  readonly text: string;
  /** The scenario line that a click goes to: the move that it stems from, else the line being played. */
  readonly line: number;
  readonly words?: CardWords;
  /** A Comprehensive Rules number, or the name of a profile's rule. */
  readonly rule?: string;
  /** The names of the cards that it happened to, where it could be part of paying a cost. */
  readonly cards?: readonly string[];
  /** Whose Summon of which monster this event negates. */
  readonly negatedSummon?: { readonly name: string; readonly player: Player };
  /** What to report: `missed-timing`, `fizzle`, `partial-fizzle`, `no-effect`, `disputed-ruling`. */
  readonly finding?: Finding;
}

export type GameEvent = Entry &
  /** A turn, phase, step, window or part of a resolution. The tree leaves it out unless something stands under it. */
  (
    | { readonly kind: 'heading' }
    /** A stack or chain, from its first object until it is empty. The tree lists its objects in the order they left it. */
    | { readonly kind: 'stack' }
    /** A spell, ability or link was added. Its parent is a `stack` event. */
    | { readonly kind: 'object'; readonly card: CardOption; readonly trigger: boolean }
    /** That object left. Its parent is the `object` event. */
    | { readonly kind: 'outcome'; readonly outcome: Outcome }
    /** A trigger was raised, lost its moment, or could have been activated and was not. */
    | { readonly kind: 'triggered' | 'missed' | 'declined'; readonly card: CardOption }
    /** `action`: a play that uses no stack. `pass`: one that Fizzle filled in; the tree folds these away. */
    | { readonly kind: 'action' | 'cost' | 'target' | 'lost-target' | 'effect' | 'nothing' | 'rule' | 'pass' }
  );

export const isPaidWith = (event: GameEvent, name: string): boolean => event.kind === 'cost' && (event.cards?.includes(name) ?? false);

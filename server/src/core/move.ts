import type { Card } from './card';
import type { Span } from './place';

/** In turn order. Only Magic has more than two. */
export const SEATS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type Player = (typeof SEATS)[number];
/** The players that every game has. */
export const PLAYERS: readonly Player[] = ['A', 'B'];

export function bySeat<T>(make: (player: Player) => T): Record<Player, T> {
  return { A: make('A'), B: make('B'), C: make('C'), D: make('D'), E: make('E'), F: make('F') };
}

/** These players in turn order, from one of them on. */
export function turnOrder(players: readonly Player[], first: Player): Player[] {
  return [...players.filter((player) => player >= first), ...players.filter((player) => player < first)];
}

/** The other player of a game of two. */
export const opponent = (player: Player): Player => (player === 'A' ? 'B' : 'A');

/** One physical card, token or copy, for as long as it exists. A zone change makes a new object but keeps this id. */
export type CardId = number;

/** Both games' zones under one set of names. `stack` is Magic's; `attached` holds Xyz Materials. */
export type Zone = 'hand' | 'field' | 'graveyard' | 'deck' | 'extra' | 'banished' | 'command' | 'stack' | 'attached';

/** Yu-Gi-Oh!: one zone of the field. Numbers count 1 to 5 from the controller's left. */
export type FieldZone = 1 | 2 | 3 | 4 | 5 | 'left extra' | 'right extra';

/** As a scenario writes it: "zone 3", "left extra zone". */
export const zoneName = (zone: FieldZone): string => (typeof zone === 'number' ? `zone ${zone}` : `${zone} zone`);

/** `[X]`, `B's [X]` or `[X]'s effect 2` in a scenario. `3x [X]` in a list is three of these. */
export interface CardRef {
  readonly kind: 'card';
  /** As typed, without brackets. */
  readonly name: string;
  /** `nameKey` of the name; once bound, of the card face that a label stands for. */
  readonly key: string;
  readonly player?: Player;
  readonly effect?: number;
  /** A divided amount: `[X] (2)`. */
  readonly amount?: number;
  readonly span: Span;
  /** Set by binding when the name is a label. */
  readonly id?: CardId;
  /** Set by binding unless the name is a token's or a copy's. */
  readonly card?: Card;
  /** Set by binding: which face the name belongs to. */
  readonly face?: number;
}

export interface PlayerRef {
  readonly kind: 'player';
  readonly player: Player;
  readonly amount?: number;
  readonly span: Span;
}

/** A bare or quoted answer: a colour, a number, `mode 2`. In lower case. */
export interface WordRef {
  readonly kind: 'word';
  readonly word: string;
  readonly span: Span;
}

export type Ref = CardRef | PlayerRef | WordRef;

/**
 * What follows the card on an action line. A game reads `effect`, `x`, `kicked`, `with`, `position` and `fieldZone` itself, and
 * refuses those that the card has no use for. The other clauses reach it as answers to its questions.
 */
export interface Clauses {
  readonly targeting?: readonly Ref[];
  readonly paying?: readonly Ref[];
  readonly choosing?: readonly Ref[];
  readonly modes?: readonly Ref[];
  readonly effect?: number;
  readonly x?: number;
  /** How often the line says `kicked` or `with kicker`. */
  readonly kicked?: number;
  /** Keywords whose cost is paid, in lower case: `with flashback`. */
  readonly with?: readonly string[];
  readonly position?: Position;
  readonly fieldZone?: FieldZone;
}

export type Position = 'attack' | 'defense';
export type SummonMethod = 'normal' | 'tribute' | 'flip' | 'special' | 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'link' | 'pendulum';

interface Line {
  /** The whole line, without indent or comment. `span.line` identifies the move. */
  readonly span: Span;
  /** The verb alone ("activates", "responds with"), for quick fixes. */
  readonly verb: Span;
}

interface CardLine extends Line {
  readonly player: Player;
  readonly card: CardRef;
  readonly clauses: Clauses;
}

export interface UseMove extends CardLine {
  readonly kind: 'cast' | 'play' | 'activate' | 'respond' | 'tap-for-mana' | 'set';
  /** `taps 3x [X] for mana`: the play is made this many times. */
  readonly times?: number;
}

export interface SummonMove extends CardLine {
  readonly kind: 'summon';
  readonly method: SummonMethod;
  /** Further monsters of a Pendulum Summon. */
  readonly others: readonly CardRef[];
}

export interface ChangeMove extends CardLine {
  readonly kind: 'change-position';
  readonly position: Position;
}

export interface AttackMove extends Line {
  readonly kind: 'attack';
  readonly player: Player;
  readonly attackers: readonly CardRef[];
  /** With neither: the only opponent. */
  readonly target?: CardRef;
  readonly against?: PlayerRef;
  readonly clauses: Clauses;
}

export interface BlockMove extends Line {
  readonly kind: 'block';
  readonly player: Player;
  readonly attacker: CardRef;
  readonly blockers: readonly CardRef[];
}

export type Move =
  | UseMove
  | SummonMove
  | ChangeMove
  | AttackMove
  | BlockMove
  | (Line & { readonly kind: 'pass' | 'cancel-attack'; readonly player: Player })
  | (Line & { readonly kind: 'resolve'; readonly all: boolean })
  | (Line & { readonly kind: 'go-to'; readonly step: Step })
  | (Line & { readonly kind: 'next-turn' });

/** Each game's steps in turn order, spelt as the language spells them. */
// prettier-ignore
export const STEPS = {
  magic: [
    'untap', 'upkeep', 'draw step', 'main phase 1', 'beginning of combat', 'declare attackers', 'declare blockers',
    'first-strike damage', 'combat damage', 'end of combat', 'main phase 2', 'end step', 'cleanup',
  ],
  yugioh: [
    'draw phase', 'standby phase', 'main phase 1', 'battle phase', 'battle step', 'start of damage step', 'flip',
    'before damage calculation', 'damage calculation', 'after damage calculation', 'resolve effects', 'end of damage step',
    'end of battle phase', 'main phase 2', 'end phase',
  ],
} as const;

export type MagicStep = (typeof STEPS.magic)[number];
export type YugiohStep = (typeof STEPS.yugioh)[number];
/** The parser lets through only the steps, verbs, zones and marks of the file's game. */
export type Step = MagicStep | YugiohStep;

export const namesToken = ({ key }: CardRef): boolean => key.endsWith(' token');

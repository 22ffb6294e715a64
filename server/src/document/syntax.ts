import type { CardState } from '../core/board';
import type { Card, GameId, Keyword } from '../core/card';
import type { Finding, RefusalCode } from '../core/finding';
import type { CardRef, FieldZone, Move, Player, PlayerRef, Ref, Step, Zone } from '../core/move';
import type { Span } from '../core/place';
import type { ProfileName, RuleName } from '../core/profile';

export interface GameLine {
  readonly kind: 'game';
  readonly game: GameId;
  readonly profile: ProfileName;
  readonly span: Span;
}

export interface RuleLine {
  readonly kind: 'rule';
  readonly name: RuleName;
  readonly on: boolean;
  readonly span: Span;
}

export interface UseLine {
  readonly kind: 'use';
  readonly path: string;
  /** The quoted path. */
  readonly span: Span;
}

export interface Marks {
  readonly label?: { readonly name: string; readonly span: Span };
  readonly tapped?: boolean;
  readonly summoningSick?: boolean;
  readonly set?: boolean;
  readonly defense?: boolean;
  readonly fieldZone?: FieldZone;
  readonly pendulumZone?: boolean;
  readonly commander?: boolean;
  readonly damage?: number;
  readonly counters?: Readonly<Record<string, number>>;
  readonly attachedTo?: CardRef | PlayerRef;
}

export interface SetupEntry {
  readonly card: CardRef;
  readonly marks: Marks;
}

export type SetupLine = { readonly span: Span } & (
  | { readonly kind: 'zone'; readonly player: Player; readonly zone: Zone; readonly entries: readonly SetupEntry[] }
  | { readonly kind: 'life'; readonly player: Player; readonly life: number }
  | { readonly kind: 'start'; readonly player: Player; readonly step: Step; readonly turn?: number }
  | { readonly kind: 'mana'; readonly tracked: boolean }
  | { readonly kind: 'players'; readonly count: number }
  /** Its span is the title's. */
  | { readonly kind: 'continue'; readonly title: string }
  /** Without a card, it is about every card. */
  | { readonly kind: 'assume'; readonly card?: CardRef }
);

export type AnswerKind = 'targets' | 'chooses' | 'legend' | 'declines' | 'orders' | 'assigns' | 'discards' | 'coin' | 'die' | 'top';

export interface Answer {
  readonly kind: 'answer';
  readonly answers: AnswerKind;
  /** Absent for a coin or a die. */
  readonly player?: Player;
  /** The card whose question it answers. */
  readonly source?: CardRef;
  readonly items: readonly Ref[];
  readonly span: Span;
}

export type OutcomeClaim =
  | 'resolves'
  | 'partly resolves'
  | 'resolves without effect'
  | 'fizzles'
  | 'is countered'
  | 'is negated'
  | 'does not resolve'
  | 'misses timing'
  | 'triggers'
  | 'does not trigger';

/** Something about a card as it is now. With `copies`, exactly so many cards of that name are so. */
export type CardClaim = { readonly card: CardRef; readonly copies?: number } & (
  | { readonly about: 'place'; readonly zone: Zone; readonly player?: Player }
  | { readonly about: 'size'; readonly power?: number; readonly toughness?: number; readonly level?: number }
  | { readonly about: 'damage'; readonly damage: number }
  | { readonly about: 'counters'; readonly counter: string; readonly count: number }
  | { readonly about: 'materials'; readonly count: number }
  | { readonly about: 'keyword'; readonly keyword: string }
  | { readonly about: 'type'; readonly type: string }
  | { readonly about: 'state'; readonly state: CardState }
  | { readonly about: 'attachment'; readonly to: CardRef | PlayerRef }
  | { readonly about: 'arrow'; readonly to: CardRef }
);

export type Claim =
  | CardClaim
  | { readonly about: 'outcome'; readonly card: CardRef; readonly outcome: OutcomeClaim }
  | { readonly about: 'player-counters'; readonly player: Player; readonly counter: string; readonly count: number }
  | { readonly about: 'total'; readonly player: Player; readonly of: Zone | 'life' | 'mana'; readonly total: number }
  | { readonly about: 'result'; readonly player: Player; readonly result: 'wins' | 'loses' }
  | { readonly about: 'stack'; readonly cards: readonly CardRef[] }
  | { readonly about: 'priority'; readonly player: Player }
  | { readonly about: 'step'; readonly step: Step };

export interface Expectation {
  readonly kind: 'expect';
  readonly now: boolean;
  readonly not: boolean;
  readonly claim: Claim;
  /** It comes from a scenario that this one continues: it moves play on as it did there, and is not checked. */
  readonly inherited?: boolean;
  readonly span: Span;
}

/** `expect legal: …` and `expect illegal: …`. */
export interface Trial {
  readonly kind: 'trial';
  readonly legal: boolean;
  readonly not: boolean;
  readonly code?: RefusalCode;
  readonly line: Move | Answer;
  readonly span: Span;
}

/** A line that could not be parsed. Play stops there. */
export interface BadLine {
  readonly kind: 'bad';
  readonly span: Span;
}

export type PlayLine = Move | Answer | Expectation | Trial | BadLine;

export interface Scenario {
  readonly kind: 'scenario';
  readonly title: string;
  readonly titleSpan: Span;
  readonly game?: GameLine;
  readonly rules: readonly RuleLine[];
  readonly setup: readonly SetupLine[];
  readonly lines: readonly PlayLine[];
  /** The block's lines as typed. */
  readonly text: readonly string[];
}

/** Where one face's fields stand in its block. */
export interface FaceSource {
  /** The name, inside its brackets. */
  readonly name: Span;
  readonly cost?: Span;
  readonly typeLine?: Span;
  /** One span for each line of the face's text. */
  readonly text: readonly Span[];
}

export interface CardBlock {
  readonly kind: 'card';
  readonly card: Card;
  readonly faces: readonly FaceSource[];
  /** Codes switched off for this card by a comment line `# fizzle-ignore: code, code` inside it or straight above it. */
  readonly ignored: readonly string[];
}

export interface KeywordBlock {
  readonly kind: 'keyword';
  readonly keyword: Keyword;
  readonly name: Span;
  readonly text: readonly Span[];
}

/** A block's meaning. It depends only on the block's text and the file's game, and is the same object while those are. */
export type Content = (GameLine | RuleLine | UseLine | CardBlock | KeywordBlock | Scenario | BadLine) & {
  /** Syntax errors. */
  readonly findings: readonly Finding[];
  /** The title of a scenario that could not be parsed, because its file names no game. */
  readonly unplayed?: string;
};

export interface Block {
  /** The file line, from 0, that the block's spans count from. */
  readonly line: number;
  /** Its lines as typed, without trailing blank lines and comments. */
  readonly lines: readonly string[];
  /** The comment straight above it, or nothing. */
  readonly above: string;
  readonly content: Content;
}

export interface Document {
  /** Absent when the file has no `game` line; it then has a syntax error, and its cards and scenarios are not parsed. */
  readonly game?: GameId;
  readonly profile: ProfileName;
  readonly overrides: Readonly<Partial<Record<RuleName, boolean>>>;
  readonly blocks: readonly Block[];
  /** The text without a byte-order mark, and the offset in it of each block. */
  readonly text: string;
  readonly starts: readonly number[];
  /** Faults of the file as a whole. Their spans count from the file's first line. */
  readonly findings: readonly Finding[];
}

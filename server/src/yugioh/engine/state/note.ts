import type { Outcome } from '../../../core/event';
import type { Player, YugiohStep } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { RuleName } from '../../../core/profile';
import type { Objection } from './objection';
import type { Attempt, Beat, Fact, Link, Occurrence, Piece } from './state';

/** Why a link that resolved did nothing, or less than it says. */
export interface Shortfall {
  readonly why:
    | 'left-field'
    | 'condition'
    | 'target-moved'
    | 'target-unfit'
    | 'no-target'
    | 'impossible'
    | 'unaffected'
    | 'protected'
    | 'zero'
    | 'needs-previous'
    | 'needs-next'
    | 'declined';
  readonly card?: Piece;
  readonly words?: CardWords;
  readonly objection?: Objection;
}

/** One entry of the log, before any words are put on it. */
export type Entry =
  | { readonly is: 'step'; readonly step: YugiohStep; readonly player: Player }
  | { readonly is: 'window'; readonly answering: 'negation' | 'summon' | 'attack'; readonly card: Piece }
  | { readonly is: 'chain' }
  | {
      readonly is: 'link';
      readonly card: Piece;
      readonly player: Player;
      readonly height: number;
      readonly number?: number;
      readonly trigger: boolean;
      readonly words: CardWords;
    }
  | {
      readonly is: 'outcome';
      readonly link: Link;
      readonly outcome: Outcome;
      readonly shortfall?: Shortfall;
      readonly negatedBy?: CardWords;
    }
  | { readonly is: 'fact'; readonly fact: Occurrence }
  | { readonly is: 'pass'; readonly player: Player }
  | { readonly is: 'triggered' | 'declined'; readonly trigger: Attempt }
  | { readonly is: 'missed'; readonly trigger: Attempt; readonly fact: Fact; readonly beat: Beat }
  | { readonly is: 'lapsed'; readonly trigger: Attempt; readonly objection: Objection }
  | { readonly is: 'targets'; readonly cards: readonly Piece[]; readonly words: CardWords }
  | { readonly is: 'shortfall'; readonly shortfall: Shortfall }
  /** A step that raised no fact of its own. */
  | { readonly is: 'did'; readonly words: CardWords; readonly cards: readonly Piece[]; readonly cost: boolean }
  | { readonly is: 'lp'; readonly player: Player; readonly paid: boolean; readonly from: number; readonly to: number }
  | { readonly is: 'chance'; readonly result: string }
  | { readonly is: 'calculation'; readonly attacker: Piece; readonly defender?: Piece }
  | { readonly is: 'saved'; readonly card: Piece; readonly words: CardWords }
  | {
      readonly is: 'card';
      readonly card: Piece;
      readonly news: 'doomed' | 'summon-negated' | 'replay' | 'attack-ends' | 'attack-cancelled';
    }
  | { readonly is: 'loses'; readonly player: Player; readonly by: 'lp' | 'deck' | 'effect' }
  | { readonly is: 'disputed'; readonly rule: RuleName };

export type Note = Entry & { readonly parent?: number; readonly cause?: number; readonly line: number };

import type { CardOption, Option } from '../../../core/choice';
import type { Outcome } from '../../../core/event';
import type { MagicStep, Player } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Culprit, ObjectId, Play } from './state';

/** The parts of a resolution that can hold events, in order. Priority is the sixth. */
export type Stage = 'targets' | 'text' | 'leave' | 'checks' | 'triggers';

export interface LostTarget {
  readonly target: Option;
  readonly name: string;
  /** Completes a sentence about it: "has hexproof". */
  readonly why: string;
  /** The card's words that ask for this target. */
  readonly words: CardWords;
  readonly culprit?: Culprit;
}

export type Telling = 'action' | 'cost' | 'target' | 'effect' | 'nothing' | 'rule' | 'pass';

/** The engine's log. It is flat; the judge makes a tree of it. */
export type Note =
  | { readonly note: 'step'; readonly step: MagicStep; readonly active: Player }
  | {
      readonly note: 'push';
      readonly id: ObjectId;
      readonly card: CardOption;
      readonly kind: Play['kind'] | 'copy';
      readonly words: CardWords;
      readonly line?: number;
    }
  /** That object is on the stack with all its choices made. */
  | { readonly note: 'pushed' }
  | { readonly note: 'resolving'; readonly id: ObjectId }
  | { readonly note: 'stage'; readonly stage: Stage }
  | { readonly note: 'priority'; readonly player: Player; readonly stackEmpty: boolean }
  /** `skipped` is the text that will not happen, or with some targets left, will not happen to these. */
  | {
      readonly note: 'lost';
      readonly id: ObjectId;
      readonly lost: readonly LostTarget[];
      readonly all: boolean;
      readonly skipped: readonly CardWords[];
    }
  /** A trigger did nothing, or its intervening "if" had become false. */
  | {
      readonly note: 'idle';
      readonly id: ObjectId;
      readonly why: 'condition' | 'nothing';
      readonly culprit?: Culprit;
      /** A clause on why there was nothing to do, where that can be told. */
      readonly because?: string;
      readonly rule?: string;
    }
  | { readonly note: 'outcome'; readonly id: ObjectId; readonly outcome: Outcome; readonly rule: string }
  | { readonly note: 'triggered'; readonly card: CardOption; readonly words: CardWords }
  | {
      readonly note: 'told';
      readonly kind: Telling;
      readonly text: string;
      readonly rule?: string;
      readonly words?: CardWords;
      readonly cards?: readonly string[];
    };

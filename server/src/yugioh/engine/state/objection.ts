import type { FieldZone, Player, YugiohStep } from '../../../core/move';
import type { CardWords } from '../../../core/place';
import type { Area, Trait } from '../../model';
import type { Beat, Fact, Piece } from './state';

/** The rule that stands in the way. The judge has a code and a sentence for each. */
export type Why =
  // When
  | 'duel-over'
  | 'no-priority'
  | 'just-activated'
  | 'forfeited'
  | 'not-your-turn'
  | 'not-main-phase'
  | 'not-open'
  | 'spell-speed'
  | 'negation-window'
  | 'set-this-turn'
  | 'quick-play-in-hand'
  | 'wrong-moment'
  | 'step-past'
  | 'no-replay'
  | 'first-turn-battle'
  | 'trigger-as-response'
  | 'trigger-as-link'
  | 'damage-step'
  | 'damage-step-stats'
  | 'damage-step-negation'
  | 'damage-step-text'
  | 'one-chain'
  | 'hand-limit'
  // Triggers and conditions
  | 'missed'
  | 'not-next-link'
  | 'other-link'
  | 'no-event'
  | 'condition'
  | 'moved'
  | 'declined'
  | 'pre-empted'
  | 'one-from-hand'
  | 'later-event-first'
  // The card
  | 'wrong-zone'
  | 'not-yours'
  | 'trap-in-hand'
  | 'already-active'
  | 'face-down'
  | 'face-up'
  | 'no-such-effect'
  | 'not-monster'
  | 'gemini-asleep'
  | 'odd-clause'
  | 'no-such-card'
  // Limits and bans
  | 'limit'
  | 'normal-summon-used'
  | 'pendulum-summon-used'
  | 'forbidden'
  | 'oath'
  | 'no-zone'
  | 'other-zone'
  | 'one-union'
  // Costs, targets and choices
  | 'cannot-pay'
  | 'no-target'
  | 'no-use'
  | 'too-few'
  | 'mismatch'
  | 'lost'
  | 'doomed'
  | 'cannot-go'
  | 'itself'
  | 'lp'
  | 'last-lp'
  | 'not-alike'
  | 'wrong-total'
  | 'already-so'
  | 'nothing-to-negate'
  | 'already-over'
  // Summons and positions
  | 'tributes'
  | 'no-tributes'
  | 'materials'
  | 'material-levels'
  | 'no-materials'
  | 'no-procedure'
  | 'needs-effect'
  | 'wrong-method'
  | 'not-in-format'
  | 'not-normal-summonable'
  | 'not-properly-summoned'
  | 'face-up-defense'
  | 'scales'
  | 'outside-scales'
  | 'link-position'
  | 'token-face-down'
  | 'position-fixed'
  // Attacks
  | 'not-attack-position'
  | 'has-attacked'
  | 'must-attack-monster'
  | 'not-attack-target'
  | 'one-attacker'
  | 'no-attack'
  | 'no-attack-to-come'
  | 'no-battle';

/** A typed refusal. Which of the other fields are filled in depends on `why`. */
export interface Objection {
  readonly why: Why;
  readonly card?: Piece;
  readonly other?: Piece;
  readonly player?: Player;
  /** The card text that it rests on. */
  readonly words?: CardWords;
  /** The narrower reason behind it. */
  readonly because?: Objection;
  readonly needed?: number;
  readonly found?: number;
  readonly areas?: readonly Area[];
  readonly zones?: readonly FieldZone[];
  readonly trait?: Trait;
  readonly step?: YugiohStep;
  readonly fact?: Fact;
  readonly beat?: Beat;
}

/** Thrown by `step` for an action that the rules refuse. `line` is set when the fault lies with an earlier line. */
export class Illegal extends Error {
  constructor(
    readonly objections: readonly [Objection, ...Objection[]],
    readonly line?: number,
  ) {
    super(objections[0].why);
  }
}

/** Thrown when effects set each other off without end. */
export class EndlessLoop extends Error {}

export function insist(objections: readonly (Objection | undefined)[], line?: number): void {
  const [first, ...rest] = present(objections);
  if (first) throw new Illegal([first, ...rest], line);
}

export function present<T>(items: readonly (T | undefined)[]): T[] {
  return items.filter((item) => item !== undefined);
}

import type { CardWords, Place, Span } from './place';

export type Severity = 'error' | 'warning' | 'information' | 'hint';

export interface Edit {
  readonly at: Place;
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  /** True only when the fix cannot change how a card plays; such fixes are part of fix-all. */
  readonly safe: boolean;
  readonly edits: readonly Edit[];
}

export interface Related {
  readonly at: Place;
  readonly message: string;
}

/** A diagnostic before it has a file and absolute lines. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  /** Plain text in the game's own terms: what happened, why, and what to do next. */
  readonly message: string;
  readonly at: Place;
  /** The name of the card that it is about. */
  readonly card?: string;
  /** The name of the definition that is at fault, where the card only uses it. */
  readonly definition?: string;
  readonly related?: readonly Related[];
  readonly fixes?: readonly Fix[];
}

// prettier-ignore
export const REFUSAL_CODES = [
  'wrong-timing', 'spell-speed', 'no-priority', 'wrong-zone', 'missed-timing', 'condition-not-met', 'damage-step',
  'illegal-target', 'illegal-attack', 'illegal-block', 'illegal-assignment', 'illegal-choice', 'cannot-pay',
  'limit-reached', 'summoning-sick', 'forbidden',
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Faults of the script or of the game as a whole. They end a scenario, but do not make a play illegal. */
export type ScriptFault = 'ambiguous-card' | 'choice-needed' | 'endless-loop' | 'syntax' | 'unknown-card';

export interface Refusal extends Pick<Finding, 'message' | 'card' | 'related' | 'fixes'> {
  readonly code: RefusalCode | ScriptFault;
  /** Less specific codes that fit too; `expect illegal CODE` accepts them. */
  readonly also?: readonly RefusalCode[];
  /** Absent: the line being played. */
  readonly at?: Span;
}

/** Ends a scenario with an error. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

const DOUBT_CODES = ['unread-text', 'too-much-work', 'changed-card'] as const;

export type DoubtCode = (typeof DOUBT_CODES)[number];

/** Whether a finding of a scenario says why Fizzle cannot rule on it. */
export const isDoubt = ({ code, severity }: Pick<Finding, 'code' | 'severity'>): boolean =>
  severity === 'warning' && DOUBT_CODES.some((each) => each === code);

/** Ends a scenario with the verdict `unknown`: something that Fizzle cannot play could have mattered here. */
export class Unknown extends Error {
  readonly code: DoubtCode = 'unread-text';

  constructor(
    message: string,
    readonly words?: CardWords,
  ) {
    super(message);
  }
}

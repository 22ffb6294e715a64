import type { Card, Keyword } from './card';
import type { Finding, Severity } from './finding';
import type { Reading } from './reading';

export interface Wording {
  readonly card: Card;
  readonly reading: Reading;
  readonly keywords: readonly Keyword[];
}

/** A `severity` here replaces the rule's own: the same words weigh less on a card that is worded in an older style throughout. */
export type Remark = Pick<Finding, 'message' | 'at' | 'related' | 'fixes'> & Partial<Pick<Finding, 'severity'>>;

/** One mistake in card wording. Its tests and its entry in the docs are generated from these fields. */
export interface WordingRule {
  readonly code: string;
  readonly severity: Severity;
  readonly title: string;
  readonly explanation: string;
  /** A `card` block that the rule flags, and one that it does not. */
  readonly wrong: string;
  readonly right: string;
  /** The wording was right in its day, so the rule is silent under a profile with dated wording. */
  readonly dated?: boolean;
  check(wording: Wording): readonly Remark[];
}

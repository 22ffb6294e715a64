// Whether the cards that a change is said of can have it.
import { altersCard, type Change, type Condition, type Filter, isSelf } from '../../model';
import { offField } from '../bind/mentions';
import type { DoubtCode } from '../doubts';

const isFaceDown = (filter: Filter): boolean => filter.some(({ is }) => is === 'face-down');

export function doubtInSubject(change: Change, subject: Filter, isContinuous: boolean): DoubtCode | undefined {
  if (isFaceDown(subject) && (altersCard(change) || isSelf(subject))) return 'face-down';
  return isContinuous && change.it === 'negated' && offField(subject) ? 'negated-elsewhere' : undefined;
}

/** "While this card is face-down". */
export const needsFaceDown = (condition: Condition | undefined): boolean =>
  condition?.if === 'all'
    ? condition.of.some(needsFaceDown)
    : condition?.if === 'matches' && condition.cards.ref === 'self' && !condition.was && isFaceDown(condition.filter);

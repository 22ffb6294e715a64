// Expectations about what happened, checked against the event log.
import type { Card } from '../core/card';
import { names, type CardOption } from '../core/choice';
import type { GameEvent, Outcome } from '../core/event';
import { Unknown } from '../core/finding';
import type { CardRef } from '../core/move';
import type { Frame } from '../core/reading';
import type { OutcomeClaim } from '../document';
import type { Table } from './result';
import { refName } from './spell';

/** Whether a claim holds, and a sentence on how things really stand. */
export interface Check {
  readonly holds: boolean;
  readonly actual: string;
}

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  'resolved': 'resolved',
  'partly-resolved': 'partly resolved',
  'no-effect': 'resolved without effect',
  'fizzled': 'fizzled',
  'fizzled-countered': 'fizzled, and so was countered',
  'countered': 'was countered',
  'activation-negated': 'had its activation negated',
  'effect-negated': 'had its effect negated',
  'removed': 'did not resolve',
};

const MEETS: Readonly<Partial<Record<OutcomeClaim, readonly Outcome[]>>> = {
  // A link whose effect is negated still resolves; only a negated activation does not.
  'resolves': ['resolved', 'effect-negated'],
  'partly resolves': ['partly-resolved'],
  'resolves without effect': ['no-effect'],
  'fizzles': ['fizzled', 'fizzled-countered'],
  'is countered': ['countered', 'fizzled-countered'],
  'is negated': ['activation-negated', 'effect-negated'],
  'does not resolve': ['fizzled', 'fizzled-countered', 'countered', 'activation-negated', 'removed'],
};

const isFrom = (ref: CardRef, card: CardOption): boolean => names(ref, card) && (ref.effect === undefined || card.effect === ref.effect);

/** Nobody is asked about an optional trigger that Fizzle cannot play, so the log cannot show that it kept its timing. */
function doubtTiming({ card, effect }: CardRef, { game, keywords }: Table): void {
  // Without a known word for when, unread text may be such a trigger.
  const mayMiss = ({ playable, canMissTiming, triggerWord }: Frame): boolean => !playable && (canMissTiming || !triggerWord);
  const unread = card && game.read(card, keywords).abilities.find((frame) => mayMiss(frame) && (effect ?? frame.number) === frame.number);
  if (!card || !unread) return;
  const words = { card, face: unread.face, start: unread.start, end: unread.end };
  throw new Unknown(`It cannot read all of ${card.name}'s trigger, so it does not know whether that missed the timing.`, words);
}

export function checkOutcome(
  ref: CardRef,
  claim: OutcomeClaim,
  events: readonly GameEvent[],
  table: Table,
  assumed?: ReadonlySet<Card>,
): Check {
  const game = table.game.id;
  const name = refName(ref);
  const pile = game === 'magic' ? 'stack' : 'chain';
  const missed = events.some((event) => event.kind === 'missed' && isFrom(ref, event.card));
  const triggered = events.some((event) => event.kind === 'object' && event.trigger && isFrom(ref, event.card));
  if (claim === 'misses timing' && !missed && !(ref.card && assumed?.has(ref.card))) doubtTiming(ref, table);
  if (claim === 'misses timing')
    return { holds: missed, actual: missed ? `${name} missed the timing` : `no trigger of ${name} has missed the timing` };
  if (claim === 'triggers' || claim === 'does not trigger') {
    const actual = triggered ? `${name} triggered` : missed ? `${name} missed the timing` : `no trigger of ${name} has reached the ${pile}`;
    return { holds: triggered === (claim === 'triggers'), actual };
  }
  const latest = events.findLastIndex((event) => event.kind === 'object' && isFrom(ref, event.card));
  if (latest < 0) return { holds: false, actual: missed ? `${name} missed the timing` : `${name} has not been on the ${pile}` };
  const left = events.findLast((event) => event.kind === 'outcome' && event.parent === latest);
  if (left?.kind !== 'outcome') return { holds: false, actual: `${name} is still on the ${pile}` };
  // Magic has no "resolves without effect": a spell that did nothing has resolved.
  const outcome = game === 'magic' && left.outcome === 'no-effect' ? 'resolved' : left.outcome;
  return { holds: MEETS[claim]?.includes(outcome) ?? false, actual: `${name} ${OUTCOME_WORDS[outcome]}` };
}

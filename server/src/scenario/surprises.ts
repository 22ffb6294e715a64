import { names, type CardOption } from '../core/choice';
import type { GameEvent } from '../core/event';
import type { Finding } from '../core/finding';
import type { CardRef } from '../core/move';
import type { OutcomeClaim, PlayLine } from '../document';

/** The warnings that each expectation shows to be no surprise. */
const FORESEES: Readonly<Partial<Record<OutcomeClaim, readonly string[]>>> = {
  'misses timing': ['missed-timing'],
  'fizzles': ['fizzle'],
  'is countered': ['fizzle'],
  'partly resolves': ['partial-fizzle'],
  'resolves without effect': ['no-effect'],
  'does not resolve': ['fizzle', 'no-effect'],
};

function foreseen(line: PlayLine): { card: CardRef; codes: readonly string[] }[] {
  if (line.kind === 'expect' && !line.not && line.claim.about === 'outcome')
    return [{ card: line.claim.card, codes: FORESEES[line.claim.outcome] ?? [] }];
  if (line.kind === 'trial' && !line.not && line.code === 'missed-timing' && 'card' in line.line)
    return [{ card: line.line.card, codes: [line.code] }];
  return [];
}

/** The card that an event is about: its own, or that of the spell or link that it stands under. */
function subjectOf(event: GameEvent | undefined, events: readonly GameEvent[]): CardOption | undefined {
  if (!event || 'card' in event) return event?.card;
  return event.parent === undefined ? undefined : subjectOf(events[event.parent], events);
}

/** The log's findings, without the warnings that the scenario expects. */
export function surprises(events: readonly GameEvent[], lines: readonly PlayLine[]): Finding[] {
  const expected = lines.flatMap(foreseen);
  return events.flatMap((event) => {
    const { finding } = event;
    const subject = finding && subjectOf(event, events);
    if (!finding || (subject && expected.some(({ card, codes }) => codes.includes(finding.code) && names(card, subject)))) return [];
    return [finding];
  });
}

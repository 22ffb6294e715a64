import type { GameId } from '../../core/card';
import type { GameEvent, Outcome } from '../../core/event';
import { isCardWords } from '../../core/place';
import type { LineResult, ScenarioResult } from '../../scenario/result';
import { resultOf } from '../check/scenarios';
import type { Analysis } from '../project/scope';
import { blocksOf, rangeOf } from '../project/source';
import type { Hint } from '../types';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  'resolved': 'resolved',
  'partly-resolved': 'partly resolved',
  'no-effect': 'no effect',
  'fizzled': 'fizzled',
  'fizzled-countered': 'fizzled',
  'countered': 'countered',
  'activation-negated': 'activation negated',
  'effect-negated': 'effect negated',
  'removed': 'did not resolve',
};

const STATUSES: Readonly<Partial<Record<LineResult['status'], string>>> = {
  'held': '✓',
  'failed': '✗',
  'refused': 'refused',
  'unknown': 'unknown',
  'not-checked': 'not checked',
};

/** A line that sets off many triggers shows the first few; the Stack view has them all. */
const LABELS_SHOWN = 4;

interface Remark {
  readonly line: number;
  readonly label: string;
  readonly detail?: string;
}

function eventRemarks(events: readonly GameEvent[], game: GameId): Remark[] {
  const outcomes = new Map(events.flatMap((event) => (event.kind === 'outcome' ? [[event.parent, event] as const] : [])));
  let height = 0;
  return events.flatMap((event, index): Remark[] => {
    if (event.kind === 'stack') height = 0;
    if (event.kind === 'outcome') height = Math.max(0, height - 1);
    const { line, finding } = event;
    if (event.kind === 'missed') {
      const blamed = finding && !isCardWords(finding.at) ? finding.at.line : line;
      return [{ line: blamed, label: `${event.card.name} misses the timing`, detail: finding?.message }];
    }
    if (event.kind !== 'object') return [];
    const end = outcomes.get(index);
    const place = `${game === 'magic' ? '#' : 'CL'}${++height}${event.trigger ? ` ${event.card.name}` : ''}`;
    return [{ line, label: end ? `${place} · ${OUTCOMES[end.outcome]}` : place, detail: end?.finding?.message }];
  });
}

function remarksOn({ events, lines }: ScenarioResult, game: GameId): Map<number, Remark[]> {
  const statuses = lines.flatMap(({ line, status }): Remark[] => (line > 0 && STATUSES[status] ? [{ line, label: STATUSES[status] }] : []));
  const byLine = new Map<number, Remark[]>();
  for (const remark of [...statuses, ...eventRemarks(events, game)]) byLine.set(remark.line, [...(byLine.get(remark.line) ?? []), remark]);
  return byLine;
}

/** Each play's link number and outcome, and whether each expectation held, for the scenarios that touch some lines. */
export function hintsOf(analysis: Analysis, first: number, last: number): Hint[] {
  return analysis.scopes.flatMap(({ section, table }) =>
    blocksOf(section, 'scenario').flatMap((block) => {
      const top = section.line + block.line;
      if (!table || top > last || top + block.lines.length <= first) return [];
      const remarks = remarksOn(resultOf(block, table), table.game.id);
      return [...block.content.setup, ...block.content.lines].flatMap(({ kind, span }): Hint[] => {
        const here = remarks.get(span.line) ?? [];
        // A hint must not get between the words and the cursor of a line that is still being typed.
        if (here.length === 0 || kind === 'bad') return [];
        const labels = [...here.slice(0, LABELS_SHOWN).map(({ label }) => label), ...(here.length > LABELS_SHOWN ? ['…'] : [])];
        const detail = here.flatMap((remark) => remark.detail ?? []).join('\n') || undefined;
        return [
          {
            position: rangeOf(section, block.line, { ...span, end: block.lines[span.line]?.length ?? span.end }).end,
            label: labels.join(', '),
            detail,
          },
        ];
      });
    }),
  );
}

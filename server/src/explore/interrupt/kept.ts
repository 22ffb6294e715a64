// Turns a try into a scenario that passes and shows what came of it.
import type { Finding } from '../../core/finding';
import { isCardWords } from '../../core/place';
import type { Scenario } from '../../document';
import type { ScenarioResult, Table } from '../../scenario';
import { Draft, moveOf, numberOf, type Row } from './draft';
import { endingOf } from './endings';
import { sameHappenings } from './windows';

/** The comment that marks the response in a try's text. */
export const RESPONSE = 'the interruption';

/** Each repair takes away or answers one thing, so more than this many means that they are going round. */
const MOST_REPAIRS = 60;

const without = (draft: Draft, row: Row): Draft => draft.withRows(draft.rows.filter((each) => each !== row));
const upTo = (draft: Draft, row: Row): Draft => draft.withRows(draft.rows.filter((each) => numberOf(each) <= numberOf(row)));

/** The row without the clause that a finding points into, if that is one which is asked for only as the play resolves. */
function withoutClause(draft: Draft, row: Row, { at }: Finding): Draft | undefined {
  const move = moveOf(row);
  if (!move || !('clauses' in move) || isCardWords(at)) return undefined;
  const items = [move.clauses.choosing, move.clauses.paying].find((refs) => refs?.some(({ span }) => span.start === at.start));
  const [first, last] = [items?.[0], items?.at(-1)];
  if (!first || !last) return undefined;
  const before = row.text.slice(0, first.span.start).replace(/,?\s*\p{L}+\s*(\d+ ?[x×] ?)?$/u, '');
  return draft.rewritten(row, before + row.text.slice(last.span.end));
}

/** One step towards passing: what broke becomes what is expected, and the line ends there. */
function repaired(draft: Draft, result: ScenarioResult, fault: Finding, response: number): Draft | undefined {
  const [edit] = fault.code === 'choice-needed' ? (fault.fixes?.[0]?.edits ?? []) : [];
  if (edit) return draft.edited(edit);
  const row = draft.rowOf(fault);
  if (!row || numberOf(row) === response) return row && withoutClause(draft, row, fault);
  const { line, text } = row;
  if (line.kind === 'answer') return without(draft, row);
  if (line.kind === 'trial' && fault.code !== 'expectation-failed') return without(draft, row);
  if (line.kind === 'expect' || line.kind === 'trial') {
    if (fault.code !== 'expectation-failed' || !row.origin) return without(upTo(draft, row), row);
    const flipped = line.not ? text.replace(/\bnot\s+/i, '') : text.replace(/^expect\s+/i, 'expect not ');
    return upTo(draft, row).rewritten(row, flipped);
  }
  const made = result.events.some((event) => event.line === numberOf(row) && (event.kind === 'object' || event.kind === 'action'));
  const shortened = made ? withoutClause(draft, row, fault) : undefined;
  if (shortened) return shortened;
  if (numberOf(row) < response) return undefined;
  const ended = without(upTo(draft, row), row);
  return ended.inserted(ended.rows.length, [`expect illegal: ${text}`]);
}

function passing(start: Draft, response: number): { draft: Draft; result: ScenarioResult } | undefined {
  let draft: Draft | undefined = start;
  for (let repairs = 0; draft && repairs < MOST_REPAIRS; repairs++) {
    const { result, fault = result.findings.find(({ severity }) => severity === 'error') } = endingOf(draft);
    if (result.verdict === 'passed') return { draft, result };
    draft = fault?.severity === 'error' ? repaired(draft, result, fault, response) : undefined;
  }
  return undefined;
}

/** Says `resolve` or `go to` for the passes before the response, where that comes to the same. */
function shortened(draft: Draft, result: ScenarioResult, response: number): Draft {
  const end = draft.rows.findIndex((row) => numberOf(row) === response);
  const start = draft.rows.findLastIndex((row, index) => index < end && row.line.kind !== 'pass') + 1;
  const timeOf = ({ lines }: ScenarioResult): string | undefined => lines.find(({ line }) => line === response)?.match?.board().step;
  const step = timeOf(result);
  const bare = draft.withRows(draft.rows.toSpliced(start, end - start));
  const leads = [['resolve'], ['resolve all'], [`go to ${step}`], ['resolve', 'resolve'], ['next turn', `go to ${step}`]];
  for (const lead of leads.filter(({ length }) => length <= end - start)) {
    const short = bare.inserted(start, lead);
    const played = short.play();
    if (played.verdict === 'passed' && sameHappenings(result, played) && timeOf(played) === step) return short;
  }
  return draft;
}

/** The text of a try's draft as a scenario that passes. There is none where unread text leaves it unknown. */
export function keptTry(scenario: Scenario, table: Table, title = scenario.title): string | undefined {
  const start = Draft.of(scenario, table);
  const marked = start.rows.find(({ origin }) => origin && scenario.text[origin.line]?.endsWith(`# ${RESPONSE}`));
  const response = marked ? numberOf(marked) : -1;
  const found = passing(start, response);
  return found && shortened(found.draft, found.result, response).text(title, new Map([[response, RESPONSE]]));
}

// What a scenario is told when Fizzle cannot rule on it, and the way on.
import type { Card } from '../core/card';
import type { Finding, Fix, Unknown } from '../core/finding';
import type { Span } from '../core/place';
import { bracketed, type Scenario } from '../document';
import type { Table } from './result';

/** A setup line goes first, but after `continue`. */
function assuming(card: Card, { setup, lines, text }: Scenario): Fix {
  const assumption = `assume ${bracketed(card.name)} has no other effect`;
  const line = setup.find(({ kind, span }) => kind === 'continue' && Number.isInteger(span.line))?.span.line ?? 0;
  const end = text[line]?.length ?? 0;
  const indent = /^\s+/.exec(text[lines.find(({ span }) => Number.isInteger(span.line))?.span.line ?? 1] ?? '')?.[0] ?? '  ';
  return { title: `Add “${assumption}”`, safe: false, edits: [{ at: { line, start: end, end }, text: `\n${indent}${assumption}` }] };
}

/** `assumed` are the cards whose unread text does nothing already. */
export function doubtFinding(
  { code, words, message }: Unknown,
  at: Span,
  scenario: Scenario,
  table: Table,
  assumed: ReadonlySet<Card>,
): Finding {
  const unread = code === 'unread-text' && words && table.game.read(words.card, table.keywords).unread.length > 0 ? words.card : undefined;
  const fixes = unread && !assumed.has(unread) ? [assuming(unread, scenario)] : [];
  const reword = 'say what the words mean with a line read "…" as "…" in the card';
  const way = fixes[0]
    ? ` If that text has no bearing here, ${fixes[0].title.replace('Add', 'add')}. If it has, ${reword}.`
    : ` To go on, ${reword}.`;
  return {
    code,
    severity: 'warning',
    at,
    card: words?.card.name,
    message: `Fizzle cannot tell what happens here. ${message}${unread ? way : ''}`,
    related: words && [{ at: words, message: 'The text that could matter' }],
    fixes,
  };
}

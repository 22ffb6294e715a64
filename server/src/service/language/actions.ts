import type { Table } from '../../scenario/result';
import { diagnosticsOf, type Fixable, fixesFor } from '../check/report';
import type { SetResults } from '../check/set';
import { isWorthExploring } from '../explore';
import { isCardUri } from '../project/card-text';
import { indentOf, laidOut } from '../project/places';
import type { Analysis } from '../project/scope';
import { keysOf } from '../project/card-index';
import { holds, rangeOf } from '../project/source';
import type { Action, Position, QuickFix, TextRange } from '../types';
import { cardAt, type Spot, spotAt } from './symbol';

const before = (first: Position, second: Position): boolean => (first.line - second.line || first.character - second.character) < 0;
const meet = (first: TextRange, second: TextRange): boolean => !before(first.end, second.start) && !before(second.end, first.start);

/** Codes that say a card cannot be told apart or parsed. A comment does not silence those. */
const ALWAYS_SHOWN = ['syntax', 'duplicate-card', 'bad-settings'];

function silence({ block, scope: { section } }: Spot, code: string): QuickFix[] {
  if (!holds(block, 'card') || ALWAYS_SHOWN.includes(code)) return [];
  const { end } = rangeOf(section, block.line, { line: 0, start: 0, end: block.lines[0]?.length ?? 0 });
  const edit = { file: section.file, range: { start: end, end }, newText: laidOut(section, `\n# fizzle-ignore: ${code}`, indentOf(block)) };
  return [{ title: `Ignore ${code} on this card`, safe: false, edits: [edit] }];
}

function remedies(analysis: Analysis, fixable: Fixable): Action[] {
  const { source, ...diagnostic } = fixable;
  const spot = spotAt(analysis, diagnostic.range.start);
  const edits = [...fixesFor(analysis, fixable), ...(spot ? silence(spot, diagnostic.code) : [])].map((fix): Action => ({
    kind: 'fix',
    fix,
    diagnostic,
  }));
  return spot && diagnostic.code === 'unknown-card' ? [...edits, { kind: 'download', game: spot.table.game.id, diagnostic }] : edits;
}

const showMeTitle = (table: Table, name: string): string =>
  `Show me how ${name} can ${table.game.id === 'magic' ? 'fizzle' : 'miss the timing'}`;

function requestsAt(spot: Spot, position: Position): Action[] {
  const { block, scope, table } = spot;
  if (spot.line >= block.lines.length) return [];
  const card = cardAt(spot);
  const shown: Action[] =
    card && isWorthExploring(card, table) ? [{ kind: 'show-me', title: showMeTitle(table, card.name), position }] : [];
  if (!holds(block, 'scenario')) return shown;
  // In a scenario it is offered for a card that the file only uses, which has no block here to ask in.
  const used = card && !scope.section.blockOf(card) && scope.set.some((shelf) => shelf.find(keysOf(card)[0] ?? '') === card);
  return [...(used ? shown : []), { kind: 'compare', line: scope.section.line + block.line }];
}

export function actionsAt(analysis: Analysis, sets: SetResults, range: TextRange): Action[] {
  if (isCardUri(analysis.source.file)) return [];
  const fixes = diagnosticsOf(analysis, sets)
    .filter((diagnostic) => meet(diagnostic.range, range))
    .flatMap((diagnostic) => remedies(analysis, diagnostic));
  const spot = spotAt(analysis, range.start);
  const anySafe = fixes.some((action) => action.kind === 'fix' && action.fix.safe);
  return [...fixes, ...(anySafe ? [{ kind: 'fix-all' } as const] : []), ...(spot ? requestsAt(spot, range.start) : [])];
}

import type { Board } from '../../core/board';
import { PLAYERS, type Player } from '../../core/move';
import type { Expectation, PlayLine } from '../../document/syntax';
import { type Fact, factsOf } from '../../scenario';
import { playSafely, resultOf } from '../check/scenarios';
import { indentOf } from '../project/places';
import type { BoardItem, BoardView } from '../types';
import type { Picked } from './tree';

const item = (kind: BoardItem['kind'], { label, line }: Fact, children: readonly BoardItem[] = [], description?: string): BoardItem => ({
  kind,
  label,
  description,
  fact: line,
  children,
});

function zoneItem(zone: Fact, facts: readonly Fact[]): BoardItem {
  const inZone = facts.filter((fact) => fact.player === zone.player && fact.zone === zone.zone);
  const cards = inZone
    .filter((fact) => fact.about === 'place')
    .map((place) => {
      const values = inZone.filter((fact) => fact.about === 'value' && fact.card === place.card);
      return item(
        'card',
        place,
        values.map((value) => item('fact', value)),
        values.map(({ label }) => label).join(', ') || undefined,
      );
    });
  // A run of like cards, such as a deck's Blanks, is one row.
  const rows: { card: BoardItem; copies: number }[] = [];
  for (const card of cards) {
    const last = rows.at(-1);
    if (last && last.card.fact === card.fact && last.card.description === card.description) last.copies++;
    else rows.push({ card, copies: 1 });
  }
  return item(
    'zone',
    zone,
    rows.map(({ card, copies }) => (copies > 1 ? { ...card, label: `${copies}x ${card.label}` } : card)),
  );
}

function playerItem(player: Player, board: Board, facts: readonly Fact[]): BoardItem {
  const own = facts.filter((fact) => fact.player === player);
  const { mana, result } = board.players[player];
  const life = own.filter((fact) => fact.about === 'life').map((fact) => item('life', fact));
  const pool: BoardItem[] =
    mana > 0 ? [{ kind: 'mana', label: `${mana} mana`, fact: `expect now ${player} mana ${mana}`, children: [] }] : [];
  const zones = own.filter((fact) => fact.about === 'count').map((zone) => zoneItem(zone, own));
  const description = [life[0]?.label, result].filter(Boolean).join(', ');
  const fact = result && `expect now ${player} ${result}`;
  return { kind: 'player', label: `Player ${player}`, description, fact, children: [...life, ...pool, ...zones] };
}

/** The last line at or before `line` that play got past, together with the answers that belong to it. */
function lastPlayed({ block, table }: Picked, line: number): number | undefined {
  const { lines, setup, rules, game } = block.content;
  const got = resultOf(block, table).lines.filter(({ status }) => status === 'played' || status === 'held' || status === 'failed');
  let index = got.findLastIndex((result) => result.line <= line);
  const isAnswer = (at: number | undefined): boolean => lines.some(({ kind, span }) => kind === 'answer' && span.line === at);
  while (index >= 0 && isAnswer(got[index + 1]?.line)) index++;
  const reached = got[index]?.line;
  return reached === undefined ? undefined : Math.max(reached, game?.span.line ?? 0, ...[...setup, ...rules].map(({ span }) => span.line));
}

/** The game as an `expect now` line would find it after a line of the scenario, so that every fact shown can be pasted there. */
export function boardAt(picked: Picked, fileLine: number): BoardView | undefined {
  const { scope, block, table } = picked;
  const top = scope.section.line + block.line;
  const line = lastPlayed(picked, fileLine - top);
  if (line === undefined) return undefined;
  const span = { line: line + 0.5, start: 0, end: 0 };
  const look: Expectation = { kind: 'expect', now: true, not: false, claim: { about: 'priority', player: 'A' }, span };
  const lines: PlayLine[] = [...block.content.lines, look].sort((first, second) => first.span.line - second.span.line);
  const result = playSafely({ ...block.content, lines }, table);
  const board = result.lines.findLast((reached) => reached.line <= span.line && reached.match)?.match?.board();
  if (!board) return undefined;
  const facts = factsOf(board, table.game.id, result.labels);
  const overall = facts.flatMap((fact) =>
    fact.about === 'step' || fact.about === 'priority' || fact.about === 'stack' ? [item(fact.about, fact)] : [],
  );
  const indent = (scope.section.margins[block.line + line] ?? '') + indentOf(block);
  const items = [...overall, ...PLAYERS.map((player) => playerItem(player, board, facts))];
  return { title: block.content.title, line: top + line, indent, items };
}

import type { Board } from '../../core/board';
import { type Player } from '../../core/move';
import { nameKey } from '../../core/text';
import { commentStart } from '../../document';
import { type Fact, factsOf } from '../../scenario';
import type { ScenarioResult } from '../../scenario/result';
import { playSafely, resultOf } from '../check/scenarios';
import { indentOf } from '../project/places';
import { playWith, proved } from './proof';
import type { Picked } from './tree';
import type { BoardItem, BoardView } from './types';

/** Any `expect now` line brings the game to where all of them would find it. */
const LOOK = 'expect now A hand 0';
/** Each place that is tried costs a playing of the scenario. */
const PLACES_TRIED = 12;
/** On a board with more facts than this, the rest are shown but cannot be inserted. */
const FACTS_PROVED = 300;

const item = (kind: BoardItem['kind'], { label, line }: Fact, children: readonly BoardItem[] = [], description?: string): BoardItem => ({
  kind,
  label,
  description,
  fact: line,
  children,
});

function cardItems(zone: Fact, facts: readonly Fact[]): BoardItem[] {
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
  return rows.map(({ card, copies }) => (copies > 1 ? { ...card, label: `${copies}x ${card.label}` } : card));
}

/** The cards in play stand straight under their player. The deck and the empty zones share one folded row. */
function playerItem(player: Player, board: Board, facts: readonly Fact[]): BoardItem {
  const own = facts.filter((fact) => fact.player === player);
  const { mana, result } = board.players[player];
  const life = own.find((fact) => fact.about === 'life');
  const said = (kind: BoardItem['kind'], label: string, claim: string): BoardItem => ({
    kind,
    label,
    fact: `expect now ${player} ${claim}`,
    children: [],
  });
  const inPlay: BoardItem[] = [];
  const filled: BoardItem[] = [];
  const others: BoardItem[] = [];
  for (const zone of own.filter((fact) => fact.about === 'count')) {
    const cards = cardItems(zone, own);
    if (zone.zone === 'field') inPlay.push(...cards);
    if (zone.zone === 'field' || zone.zone === 'deck' || cards.length === 0)
      others.push(item('zone', zone, zone.zone === 'deck' ? cards : []));
    else filled.push(item('zone', zone, cards, cards.map(({ label }) => label).join(', ')));
  }
  const children: BoardItem[] = [
    ...(result ? [said('fact', result, result)] : []),
    ...(mana > 0 ? [said('mana', `${mana} mana`, `mana ${mana}`)] : []),
    ...inPlay,
    ...filled,
    { kind: 'zone', label: 'other zones', description: others.map(({ label }) => label).join(', '), children: others },
  ];
  return { kind: 'player', label: `Player ${player}`, description: life?.label, fact: life?.line, open: true, children };
}

/** The lines after which one more could stand: the last that play got past by `line`, with its answers, and then each later one. */
function placesFrom({ block, table }: Picked, line: number): number[] {
  const { lines, setup, rules, game } = block.content;
  const got = resultOf(block, table).lines.filter(({ status }) => status === 'played' || status === 'held' || status === 'failed');
  const from = got.findLastIndex((result) => result.line <= line);
  const isAnswer = (at: number | undefined): boolean => lines.some(({ kind, span }) => kind === 'answer' && span.line === at);
  const opening = Math.max(game?.span.line ?? 0, ...[...setup, ...rules].map(({ span }) => span.line));
  return got.flatMap((result, index) =>
    from < 0 || index < from || isAnswer(got[index + 1]?.line) ? [] : [Math.max(result.line, opening)],
  );
}

/** The `expect now` lines that already stand next to a line, and so speak of the same moment. */
function writtenAround({ block }: Picked, line: number): Set<string> {
  const keys = block.lines.map((text) => nameKey(text.slice(0, commentStart(text)).trim()));
  const written = new Set<string>();
  for (const [start, step] of [
    [line, -1],
    [line + 1, 1],
  ] as const) {
    for (let at = start; keys[at]?.startsWith('expect now '); at += step) written.add(keys[at] ?? '');
  }
  return written;
}

const linesIn = (items: readonly BoardItem[]): string[] =>
  items.flatMap(({ fact, children }) => [...(fact ? [fact] : []), ...linesIn(children)]);

const offering = (items: readonly BoardItem[], lines: ReadonlySet<string>): BoardItem[] =>
  items.map((each) => ({
    ...each,
    fact: each.fact && lines.has(each.fact) ? each.fact : undefined,
    children: offering(each.children, lines),
  }));

/**
 * The game as an `expect now` line would find it after a line of the scenario. Where such a line would itself change play, as between
 * two lines of one attack, it is the game at the next place where it would not. A row has a `fact` only if the scenario has been played
 * with that line in, and the line held and changed nothing.
 */
export function boardAt(picked: Picked, fileLine: number): BoardView | undefined {
  const { scope, block, table } = picked;
  const top = scope.section.line + block.line;
  const plain = resultOf(block, table);
  const places = placesFrom(picked, fileLine - top).slice(0, PLACES_TRIED);
  const safe = firstHarmless(picked, places);
  const line = safe?.line ?? places[0];
  if (line === undefined) return undefined;
  const { lines, labels } = safe?.result ?? playSafely(block.content, table);
  const board = lines.findLast((reached) => reached.line < line + 1 && reached.match)?.match?.board();
  if (!board) return undefined;
  const facts = factsOf(board, table.game.id, labels);
  const overall = facts.flatMap((fact) =>
    fact.about === 'step' || fact.about === 'priority' || fact.about === 'stack' ? [item(fact.about, fact)] : [],
  );
  const items = [...overall, ...board.seats.map((player) => playerItem(player, board, facts))];
  const written = writtenAround(picked, line);
  const fresh = [...new Set(linesIn(items))].filter((text) => !written.has(nameKey(text))).slice(0, FACTS_PROVED);
  const indent = (scope.section.margins[block.line + line] ?? '') + indentOf(block);
  const sound = new Set(safe ? proved(block.content, plain, line, fresh, table) : []);
  return { title: block.content.title, line: top + line, indent, items: offering(items, sound) };
}

function firstHarmless({ block, table }: Picked, places: readonly number[]): { line: number; result: ScenarioResult } | undefined {
  for (const line of places) {
    const { harmless, result } = playWith(block.content, resultOf(block, table), line, [LOOK], table);
    if (harmless) return { line, result };
  }
  return undefined;
}

// Asks the engine which plays and targets it would accept at a line.
import { Overrun } from '../../core/budget';
import type { Board, CardView } from '../../core/board';
import type { GameId } from '../../core/card';
import { turnOrder } from '../../core/move';
import { nameKey } from '../../core/text';
import { bracketed } from '../../document';
import { tryLine } from '../../scenario';
import type { ScenarioResult, Table } from '../../scenario/result';
import { readingOf } from '../check/cards';
import { playSafely, type ScenarioContent } from '../check/scenarios';

/** Each trial plays a line on a copy of the game; this many keep a crowded board quick. */
const TRIALS = 60;

/** The game just before the line being typed. */
export interface Moment {
  readonly table: Table;
  readonly result: ScenarioResult;
  readonly after: number;
  readonly board: Board;
}

export function momentBefore(scenario: ScenarioContent, line: number, table: Table): Moment | undefined {
  if (scenario.setup.some(({ span }) => span.line > line)) return undefined;
  try {
    const result = playSafely({ ...scenario, lines: scenario.lines.filter(({ span }) => span.line !== line) }, table);
    const board = result.lines.findLast((reached) => reached.line < line)?.match?.board();
    return board && { table, result, board, after: line - 1 };
  } catch (error) {
    // Suggestions cannot wait for a long play. The general ones are offered instead.
    if (error instanceof Overrun) return undefined;
    throw error;
  }
}

/** A play that still needs a target or an answer is not refused, and so is worth offering. */
export function accepts({ result, after, table }: Moment, text: string): boolean {
  try {
    return tryLine(result, after, text.trim(), table) !== false;
  } catch {
    return false;
  }
}

const nameIn = ({ result }: Moment, card: Pick<CardView, 'id' | 'name'>): string => result.labels.get(card.id) ?? card.name;

function formsFor(card: CardView, moment: Moment, game: GameId): string[] {
  const printed = moment.table.find(nameKey(card.name));
  const types = printed?.faces[0].typeLine.toLowerCase() ?? '';
  const name = bracketed(nameIn(moment, card));
  const abilities = printed ? readingOf(printed, moment.table).abilities : [];
  const usable = abilities.some(({ kind }) => !['static', 'triggered', 'spell', 'continuous', 'other'].includes(kind));
  const uses = usable ? [`activates ${name}`, `responds with ${name}`] : [];
  const forms = (...texts: (string | false)[]): string[] => [...new Set([...texts.filter((text) => text !== false), ...uses])];
  if (game === 'magic') {
    if (card.zone === 'field')
      return forms(card.power !== undefined && `attacks with ${name}`, types.includes('land') && `taps ${name} for mana`);
    return card.zone !== 'hand' ? uses : types.includes('land') ? forms(`plays ${name}`) : forms(`casts ${name}`, `responds with ${name}`);
  }
  const monster = card.power !== undefined || types.includes('monster');
  if (card.zone === 'extra') return [`${/synchro|xyz|link/.exec(types)?.[0] ?? 'special'} summons ${name}`];
  if (card.zone === 'hand') return forms(monster && `normal summons ${name}`, monster && `special summons ${name}`, `sets ${name}`);
  if (card.zone !== 'field' || !monster) return uses;
  if (card.states.includes('face-down')) return [`flip summons ${name}`];
  const foes = moment.board.cards.filter((other) => other.zone === 'field' && other.holder !== card.holder && other.power !== undefined);
  const attacks =
    foes.length > 0 ? foes.map((foe) => `attacks ${bracketed(nameIn(moment, foe))} with ${name}`) : [`attacks directly with ${name}`];
  return forms(...attacks, `changes ${name} to ${card.states.includes('defense') ? 'attack' : 'defense'}`);
}

/** Whole lines that are legal here and start as typed, the turn player's first. */
export function legalPlays(moment: Moment, typed: string): string[] {
  const { board, table } = moment;
  const players = turnOrder(board.seats, board.turnPlayer);
  const lines = players.flatMap((player) =>
    board.cards
      .filter((card) => card.holder === player && card.zone !== 'deck' && card.name !== 'Blank')
      .flatMap((card) => formsFor(card, moment, table.game.id).map((form) => `${player} ${form}`)),
  );
  const begun = nameKey(typed);
  return [...new Set(lines)]
    .filter((line) => nameKey(line).startsWith(begun))
    .slice(0, TRIALS)
    .filter((line) => accepts(moment, line));
}

/** The names of the cards in play that would make the line legal if it ended with one. */
export function legalNames(moment: Moment, line: string): string[] {
  const { cards, stack } = moment.board;
  const ranked = [
    ...stack.toReversed(),
    ...cards.filter((card) => card.zone === 'field'),
    ...cards.filter((card) => card.zone !== 'field'),
  ];
  const names = [...new Set(ranked.filter((card) => card.name !== 'Blank').map((card) => nameIn(moment, card)))];
  return names.slice(0, TRIALS).filter((name) => accepts(moment, `${line}${bracketed(name)}`));
}

// Finds where an order that the scenario leaves to Fizzle changes the result.
import type { Board, CardView } from '../core/board';
import type { GameId } from '../core/card';
import { isDoubt, type Finding } from '../core/finding';
import { counted, listed } from '../core/text';
import { placeWords, sizeWords } from './claims';
import { MOST_FIXES, lineAfter } from './complaints';
import type { LineResult, ScenarioResult } from './result';
import { alternativesOf, type SilentChoice } from './silence';
import { answerLine, spellAnswer } from './spell';
import type { Replay } from './unstated';

function stateWords(card: CardView, game: GameId): string {
  const where = `${card.name} is ${placeWords(card.zone, card.holder, game)}`;
  if (card.zone !== 'field') return where;
  const counters = Object.entries(card.counters).flatMap(([kind, count]) => (count > 0 ? [counted(count, `${kind} counter`)] : []));
  const states = card.states.filter((state) => state !== 'untapped' && state !== 'face-up' && state !== 'attack');
  return listed([
    where,
    ...states.map((state) => (state === 'defense' ? 'is in defense' : `is ${state}`)),
    ...(card.power === undefined ? [] : [sizeWords(card, game)]),
    ...(counters.length > 0 ? [`has ${listed(counters.sort())}`] : []),
  ]);
}

/** How the game ends, as sentences that can be compared. */
function endingOf(board: Board, game: GameId): string[] {
  const players = board.seats.flatMap((player) => {
    const { life, result } = board.players[player];
    const hand = board.cards.filter(({ zone, holder }) => zone === 'hand' && holder === player).length;
    const totals = [`${player} has ${life} ${game === 'magic' ? 'life' : 'LP'}`, `${player} has ${counted(hand, 'card')} in hand`];
    return result ? [`${player} ${result}`, ...totals] : totals;
  });
  const counts = new Map<string, number>();
  for (const words of board.cards.map((card) => stateWords(card, game))) counts.set(words, (counts.get(words) ?? 0) + 1);
  return [...players, ...[...counts].map(([words, count]) => (count > 1 ? `${words} (${count} of them)` : words))];
}

const LINE_WORDS: Readonly<Partial<Record<LineResult['status'], string>>> = {
  held: 'an expectation that fails now holds',
  failed: 'an expectation that holds now fails',
  refused: 'a later play is not allowed',
  played: 'a play that is refused now is allowed',
};

/** What the other playing shows that this one does not. Nothing where it stops for want of an answer or of text. */
function differenceOf(result: ScenarioResult, other: ScenarioResult, game: GameId): string | undefined {
  const isOpen = ({ findings }: ScenarioResult): boolean =>
    findings.some((finding) => finding.code === 'choice-needed' || finding.code === 'ambiguous-card' || isDoubt(finding));
  if (isOpen(result) || isOpen(other) || !result.end || !other.end) return undefined;
  const status = other.lines.find((line, index) => line.status !== result.lines[index]?.status)?.status;
  if (status === 'refused' || status === 'played') return LINE_WORDS[status];
  const [now, then] = [endingOf(result.end.board(), game), endingOf(other.end.board(), game)];
  const [gained, lost] = [then.find((fact) => !now.includes(fact)), now.find((fact) => !then.includes(fact))];
  if (gained) return `in the end ${gained}${lost ? `, where now ${lost}` : ''}`;
  return lost ? `it is not so in the end that ${lost}` : status && LINE_WORDS[status];
}

export function orderMatters(choice: SilentChoice, result: ScenarioResult, replay: Replay, game: GameId): Finding | undefined {
  const { question, after } = choice;
  const others = alternativesOf(choice);
  const lineFor = (answer: readonly number[]): string => answerLine(question, spellAnswer(question, answer, result.labels), result.labels);
  for (const answer of others) {
    const difference = differenceOf(result, replay(choice, answer), game);
    if (!difference) continue;
    const lines = [...new Set([choice.answer, answer, ...others].map(lineFor))].slice(0, MOST_FIXES);
    return {
      code: 'order-matters',
      severity: 'warning',
      at: after,
      message:
        `${question.player} chooses ${question.prompt}, and that changes the result. Fizzle took “${lineFor(choice.answer)}”. ` +
        `With “${lineFor(answer)}”, ${difference}. Add the line that you mean.`,
      fixes: lines.map((line) => ({ title: `Add “${line}”`, safe: false, edits: [lineAfter(after, line)] })),
    };
  }
  return undefined;
}

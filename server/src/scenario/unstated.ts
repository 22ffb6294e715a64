// Things that nobody stated, such as the order after a shuffle or a card's zone. A scenario needs them only if it turns on them.
import { Refused, type Fix } from '../core/finding';
import type { Placed } from '../core/game';
import { MOST_FIXES, lineAfter, task, wordsAfter } from './complaints';
import type { ScenarioResult } from './result';
import { alternativesOf, type SilentChoice } from './silence';
import { answerClause, answerLine, spellAnswer, type Labels } from './spell';

/** Plays the scenario again, with another answer to one choice. */
export type Replay = (choice: SilentChoice, answer: readonly number[]) => ScenarioResult;

function sameRuling(one: ScenarioResult, other: ScenarioResult): boolean {
  return (
    one.verdict === other.verdict &&
    one.lines.every(({ status }, index) => status === other.lines[index]?.status) &&
    one.findings.every(({ code, card }) => other.findings.some((finding) => finding.code === code && finding.card === card))
  );
}

/** Whether two playings with their decks in different orders show any sign of it. */
export function orderShows(one: ScenarioResult, other: ScenarioResult): boolean {
  const sameLog = one.events.length === other.events.length && one.events.every((event, index) => event.text === other.events[index]?.text);
  return !sameLog || !sameRuling(one, other);
}

export function turnsOn(choice: SilentChoice, result: ScenarioResult, replay: Replay): boolean {
  return alternativesOf(choice).some((answer) => !sameRuling(result, replay(choice, answer)));
}

function fixFor({ question, move, after, answer, given }: SilentChoice, pick: number, cards: readonly Placed[], labels: Labels): Fix {
  const add = (text: string, edit: Fix['edits'][number]): Fix => ({ title: `Add “${text}”`, safe: false, edits: [edit] });
  const option = question.options[pick];
  const word = option?.kind === 'word' ? option.word : '';
  const listed = question.unstated === 'setup' ? cards.find(({ id }) => id === question.source?.id)?.span : undefined;
  if (listed) return add(`(${word})`, wordsAfter(listed, `(${word})`));
  if (move && question.unstated === 'move') return add(`in ${word}`, wordsAfter(move, `in ${word}`));
  const spelt = spellAnswer(question, [pick], labels);
  const clause = move && answerClause(question, spelt);
  if (move && clause) return add(clause, wordsAfter(move, clause));
  const line = answerLine(question, spellAnswer(question, [...answer.slice(0, given), pick], labels), labels);
  if (given === 0) return add(line, lineAfter(after, line));
  return { title: `Write “${line}”`, safe: false, edits: [{ at: after, text: line }] };
}

/** The refusal of a scenario that turns on something that it does not state. */
export function statementNeeded(choice: SilentChoice, cards: readonly Placed[], labels: Labels): Refused {
  const { question, answer, given, move, after } = choice;
  const picks = question.ordered ? answer.slice(given) : [...question.options.keys()];
  const all = picks.map((pick) => fixFor(choice, pick, cards, labels));
  const fixes = [...new Map(all.map((fix) => [fix.title, fix])).values()].slice(0, MOST_FIXES);
  const cause =
    question.kind === 'top'
      ? `${task(question)}, and what follows turns on the order${given > 0 ? ' below the cards given' : ''}, which is chance.`
      : `What follows turns on ${question.prompt}, which the scenario does not say.`;
  const edited = fixes[0]?.edits[0]?.at;
  const listed = question.unstated === 'setup' ? cards.find(({ id }) => id === question.source?.id)?.span : undefined;
  return new Refused({
    code: 'choice-needed',
    at: listed ?? (move && edited && 'line' in edited && edited.line === move.line ? move : after),
    card: question.source?.name,
    message: `${cause} ${fixes[0]?.title ?? 'Add a line that says so'}, or another answer.`,
    fixes,
  });
}

// What the three forms of the interruption grid have in common.
import { listed } from '../../core/text';
import type { Interruption, InterruptionGrid, InterruptionResult } from '../interrupt-types';
import type { Tone } from './rows';

export const RESULT_TONES: Readonly<Record<InterruptionResult, Tone>> = { stops: 'bad', survives: 'good', unknown: 'unknown' };

export const KEY = 'Each row is the moment after that play. An empty cell means that the answer cannot be used there.';

/** The try that speaks for a cell: one that stops the line if there is any. Undefined where the answer has no window. */
export function tryIn({ tries }: InterruptionGrid, line: number, card: string): Interruption | undefined {
  return tries.find((tried) => tried.afterLine === line && tried.card === card);
}

/** The columns, those that stop the line most often first. Answers with no window at all are among the remarks instead. */
export function columnsOf({ answers, plays }: InterruptionGrid): string[] {
  const stops = (name: string): number => plays.filter(({ stoppedBy }) => stoppedBy.includes(name)).length;
  return answers.flatMap(({ name, never }) => (never ? [] : [name])).sort((first, second) => stops(second) - stops(first));
}

export const resultWords = ({ result, cause }: Interruption): string => (cause ? `${result}: ${cause}` : result);

/** The tries that need explaining. */
export const notable = ({ tries }: InterruptionGrid): Interruption[] => tries.filter(({ result }) => result !== 'survives');

export function summaryOf({ plays, tries, player }: InterruptionGrid): string {
  const chokes = plays.filter(({ stoppedBy }) => stoppedBy.length > 0).length;
  const doubt = tries.some(({ result }) => result === 'unknown') ? ' Fizzle cannot tell for some answers.' : '';
  if (tries.length === 0) return '';
  if (chokes === 0) return doubt ? `No answer is known to stop this line.${doubt}` : `None of these answers stops this line.`;
  return `${player} can stop this line at ${chokes} of its ${plays.length} plays.${doubt}`;
}

export function remarksOf({ answers, notes }: InterruptionGrid): string[] {
  const reasons = [...new Set(answers.flatMap(({ never }) => never ?? []))];
  const named = (reason: string): string => listed(answers.flatMap(({ name, never }) => (never === reason ? [name] : [])));
  return [...reasons.map((reason) => `No window for ${named(reason)}. ${reason}`), ...notes];
}

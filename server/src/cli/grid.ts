// The interruption grid as text: a table of plays against answers, and then what each mark stands for.
import { listed } from '../core/text';
import type { Interruption, InterruptionGrid, InterruptionResult } from '../service/types';
import { colors, inert, type Paint } from './output';

const PLAY_WIDTH = 56;
const CELL_WIDTH = 3;

const MARKS: Readonly<Record<InterruptionResult, readonly [string, Paint]>> = {
  stops: ['X', colors.red],
  unknown: ['?', colors.yellow],
  survives: ['o', colors.green],
};

const fitted = (text: string, width: number): string => (text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width));

function table({ plays, answers, tries }: InterruptionGrid): string[] {
  const width = Math.min(PLAY_WIDTH, Math.max(...plays.map(({ text }) => text.length)));
  const cell = (line: number, name: string): string => {
    const worst = tries.find(({ afterLine, card }) => afterLine === line && card === name);
    const [mark, paint] = worst ? MARKS[worst.result] : ['·', colors.dim];
    return paint(mark.padStart(CELL_WIDTH));
  };
  return [
    `${'line'.padStart(6)}  ${'after'.padEnd(width)}${answers.map((_, index) => String(index + 1).padStart(CELL_WIDTH)).join('')}`,
    ...plays.map(
      ({ line, text }) =>
        `${String(line + 1).padStart(6)}  ${fitted(inert(text), width)}${answers.map(({ name }) => cell(line, name)).join('')}`,
    ),
    colors.dim('  X stops the line   o the line survives   ? unknown   · no window'),
  ];
}

/** Tries that differ only in their window after one play are said once. */
function triesText(tries: readonly Interruption[]): string[] {
  const alike = new Map<string, [Interruption, ...Interruption[]]>();
  for (const each of tries) {
    const key = [each.afterLine, each.play, each.result, each.breaksAtLine].join('|');
    alike.set(key, [...(alike.get(key) ?? []), each] as [Interruption, ...Interruption[]]);
  }
  return [...alike.values()].flatMap((group) => {
    const [{ afterLine, play, result, breaksAtLine, cause, why }] = group;
    const windows = listed([...new Set(group.map(({ window }) => window))], 'or');
    const ending = MARKS[result][1](breaksAtLine === undefined ? result : `stops line ${breaksAtLine + 1}, ${cause}`);
    return [`     After line ${afterLine + 1}, ${inert(windows)}: ${inert(play)} → ${ending}`, `       ${colors.dim(inert(why))}`];
  });
}

export function gridText(grid: InterruptionGrid): string[] {
  const legend = grid.answers.flatMap(({ name, never }, index) => {
    const own = grid.tries.filter(({ card }) => card === name);
    const telling = own.filter(({ result }) => result !== 'survives');
    const summary = never
      ? `: this line offers it no window. ${never}`
      : telling.length === 0
        ? ': the line survives it in every window.'
        : '';
    return [`${String(index + 1).padStart(3)}  ${colors.bold(inert(name))}${inert(summary)}`, ...triesText(telling)];
  });
  const notes = grid.notes.map((note) => `  ${inert(note)}`);
  return [
    colors.bold(inert(grid.title)),
    ...notes,
    ...(grid.plays.length > 0 && grid.answers.length > 0 ? ['', ...table(grid), '', ...legend] : []),
    '',
  ];
}

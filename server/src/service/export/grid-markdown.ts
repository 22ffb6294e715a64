import type { InterruptionGrid } from '../interrupt-types';
import { columnsOf, KEY, notable, remarksOf, RESULT_TONES, resultWords, summaryOf, tryIn } from './grid-cells';
import { EMOJI, escaped } from './markdown';

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function tableOf(grid: InterruptionGrid): string {
  const columns = columnsOf(grid);
  const cell = (line: number, card: string): string => {
    const tried = tryIn(grid, line, card);
    return tried ? `${EMOJI[RESULT_TONES[tried.result]]}${resultWords(tried)}` : '';
  };
  return [
    row(['After', ...columns.map(escaped)]),
    row(['---', ...columns.map(() => '---')]),
    ...grid.plays.map(({ line, text }) => row([escaped(text), ...columns.map((card) => cell(line, card))])),
  ].join('\n');
}

/** A table, and under it a list that says the same of each choke point, for Discord, which shows no tables. Ends with a line break. */
export function gridMarkdown(grids: readonly InterruptionGrid[]): string {
  const sections = grids.map((grid) => {
    const reasons = notable(grid).map(
      ({ result, play, window, why }) => `- ${EMOJI[RESULT_TONES[result]]}**${escaped(play)}**, ${escaped(window)} — ${escaped(why)}`,
    );
    const parts = [
      `**Where can “${escaped(grid.title)}” be stopped?** ${summaryOf(grid)}`.trim(),
      ...(grid.tries.length > 0 ? [tableOf(grid), `*${KEY}*`] : []),
      reasons.join('\n'),
      ...remarksOf(grid).map(escaped),
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
  });
  return sections.join('\n');
}

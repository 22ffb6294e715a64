import type { Interruption, InterruptionGrid } from '../interrupt-types';
import { badge, type Drawing, INDENT, INK, MARGIN, PAD, PAPER, paragraph, picture, RULE, stacked, TEXT } from './drawing';
import { columnsOf, KEY, notable, remarksOf, RESULT_TONES, summaryOf, tryIn } from './grid-cells';

const LEAST_WIDTH = 760;
const PLAY_WIDTH = 280;
const CELL_WIDTH = 124;

interface Cell {
  readonly fill: string;
  draw(left: number, top: number, right: number): Drawing;
}

const words = (text: string, bold: boolean, fill = '#fff'): Cell => ({
  fill,
  draw: (left, top, right) => paragraph(text, left, top, right, `fill="${TEXT}"${bold ? ' font-weight="600"' : ''}`),
});

function outcome(tried: Interruption | undefined): Cell {
  if (!tried) return words('', false);
  const tone = RESULT_TONES[tried.result];
  const draw: Cell['draw'] = (left, top, right) => {
    const result = paragraph(tried.result, left + INDENT, top, right, `fill="${INK[tone]}" font-weight="600"`);
    const cause = paragraph(tried.cause ?? '', left, result.bottom, right, `fill="${TEXT}"`);
    return { shapes: [badge(tone, left, top), ...result.shapes, ...cause.shapes], bottom: cause.bottom };
  };
  return { fill: PAPER[tone], draw };
}

function drawRow(cells: readonly Cell[], top: number): Drawing {
  const placed = cells.map(({ fill, draw }, column) => {
    const [left, width] = column === 0 ? [MARGIN, PLAY_WIDTH] : [MARGIN + PLAY_WIDTH + (column - 1) * CELL_WIDTH, CELL_WIDTH];
    return { left, width, fill, ...draw(left + PAD, top + PAD, left + width - PAD) };
  });
  const bottom = Math.max(...placed.map((cell) => cell.bottom)) + PAD;
  const shapes = placed.flatMap(({ left, width, fill, shapes: content }) => [
    `<rect x="${left}" y="${top}" width="${width}" height="${bottom - top}" fill="${fill}" stroke="${RULE}"/>`,
    ...content,
  ]);
  return { shapes, bottom };
}

function drawReason({ result, play, window, why }: Interruption, top: number, right: number): Drawing {
  const label = paragraph(`${play}, ${window}`, MARGIN + INDENT, top + PAD, right, `fill="${TEXT}" font-weight="600"`);
  const reason = paragraph(why, MARGIN + INDENT, label.bottom, right, `fill="${TEXT}"`);
  return { shapes: [badge(RESULT_TONES[result], MARGIN, top + PAD), ...label.shapes, ...reason.shapes], bottom: reason.bottom };
}

function drawGrid(grid: InterruptionGrid, top: number, right: number): Drawing {
  const columns = columnsOf(grid);
  const rows = [
    ['After', ...columns].map((name) => words(name, true, PAPER.plain)),
    ...grid.plays.map(({ line, text, stoppedBy }) => [
      words(text, stoppedBy.length > 0),
      ...columns.map((card) => outcome(tryIn(grid, line, card))),
    ]),
  ];
  const remark = (text: string, y: number): Drawing => paragraph(text, MARGIN, y + PAD, right, `fill="${INK.plain}"`);
  const parts: ((top: number) => Drawing)[] = [
    (y) => paragraph(`Where can “${grid.title}” be stopped?`, MARGIN, y, right * 0.8, `fill="${TEXT}" font-size="16" font-weight="700"`),
    (y) => paragraph(summaryOf(grid), MARGIN, y, right, `fill="${TEXT}"`),
    (y) => stacked(grid.tries.length > 0 ? rows : [], y + PAD, drawRow),
    (y) => stacked(grid.tries.length > 0 ? [KEY] : [], y, remark),
    (y) => stacked(notable(grid), y, (tried, at) => drawReason(tried, at, right)),
    (y) => stacked(remarksOf(grid), y, remark),
  ];
  const { shapes, bottom } = stacked(parts, top, (draw, y) => draw(y));
  return { shapes, bottom: bottom + MARGIN };
}

export function gridSvg(grids: readonly InterruptionGrid[]): string {
  const width = Math.max(LEAST_WIDTH, ...grids.map((grid) => 2 * MARGIN + PLAY_WIDTH + columnsOf(grid).length * CELL_WIDTH));
  const drawing = stacked(grids, MARGIN, (grid, top) => drawGrid(grid, top, width - MARGIN));
  return picture(grids.map(({ title }) => title).join('; '), width, drawing);
}

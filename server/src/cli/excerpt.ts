import type { TextRange } from '../service/types';
import { colors, inert, type Paint } from './output';

/** Card text is pasted as one long line, so a line is cut to this many characters around what is pointed at. */
const WIDTH = 110;
const LEAD = 30;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fb\u30fc\uff01-\uff60]/gu;

/** How many terminal cells some text takes. */
function cells(text: string): number {
  return [...text.replace(/[\p{M}\p{Cf}]/gu, '').replace(WIDE, '  ')].length;
}

/** A range's first line, with `mark` under the range. `gutter` is the width of the line numbers, which a library's card has none of. */
export function excerpt(
  lines: readonly string[],
  { start, end }: TextRange,
  gutter: number,
  mark: string,
  paint: Paint,
  numbered = true,
): string[] {
  const line = lines[start.line];
  if (line === undefined) return [];
  const stop = Math.min(end.line === start.line ? end.character : line.length, line.length);
  const from = stop <= WIDTH ? 0 : Math.max(0, Math.min(start.character - LEAD, line.length - WIDTH));
  const to = from + WIDTH;
  const shown = (text: string): string => inert(text).replaceAll('\t', '  ');
  const before = shown(`${from > 0 ? '…' : ''}${line.slice(from, start.character)}`);
  const marked = shown(line.slice(start.character, Math.min(stop, to)));
  const rest = shown(`${line.slice(start.character, to)}${line.length > to ? '…' : ''}`);
  const margin = (number: string): string => colors.dim(`${number.padStart(gutter)} |`);
  return [
    `${margin(numbered ? String(start.line + 1) : '')} ${before}${rest}`.trimEnd(),
    `${margin('')} ${' '.repeat(cells(before))}${paint(mark.repeat(Math.max(1, cells(marked))))}`,
  ];
}

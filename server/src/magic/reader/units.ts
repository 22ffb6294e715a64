import type { Range } from '../../core/place';

/** A line that goes on with the one before it: a mode, or a row of a die-roll table. */
const CONTINUES = /^(?:[•●·]|[*\-–—] |\+ ?\{|\d+(?:[—–-]\d+)? \|)/;

/** The stretches of a text that each hold one ability or a run of keywords: its lines, with modes joined to their heading. */
export function linesOf(text: string): Range[] {
  const lines: Range[] = [];
  for (const { index, 0: line } of text.matchAll(/\S(?:.*\S)?/g)) {
    const previous = CONTINUES.test(line) ? lines.pop() : undefined;
    lines.push({ start: previous?.start ?? index, end: index + line.length });
  }
  return lines;
}

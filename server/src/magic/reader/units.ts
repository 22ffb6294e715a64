import type { Range } from '../../core/place';

/** A line that goes on with the one before it: a mode, or a row of a die-roll table. */
const CONTINUES = /^(?:[•●·]|[*\-–—] |\+ ?\{|\d+(?:[—–-]\d+)? \|)/;

/** The stretches of a text that each hold one ability or a run of keywords: its lines, with modes joined to their heading. */
export function linesOf(text: string): Range[] {
  const lines: Range[] = [];
  let offset = 0;
  for (const typed of text.split('\n')) {
    const line = typed.trim();
    const end = offset + typed.trimEnd().length;
    if (line !== '') lines.push({ start: (CONTINUES.test(line) ? lines.pop()?.start : undefined) ?? end - line.length, end });
    offset += typed.length + 1;
  }
  return lines;
}

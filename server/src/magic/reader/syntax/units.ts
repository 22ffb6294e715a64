import type { Range } from '../../../core/place';
import type { Source } from './source';

/** A line that goes on with the one before it: a mode, or a row of a die-roll table. */
const CONTINUES = /^(?:[•●·]|[*\-–—] |\+ ?\{|\d+(?:[—–-]\d+)? \|)/;

/** The stretches of a text that each hold one ability or a run of keywords: its lines, with modes joined to their heading. */
export function linesOf(text: string): Range[] {
  const lines: Range[] = [];
  for (let offset = 0, next = 0; next >= 0; offset = next + 1) {
    next = text.indexOf('\n', offset);
    const typed = text.slice(offset, next < 0 ? undefined : next).trimEnd();
    const line = typed.trimStart();
    const end = offset + typed.length;
    if (line !== '') lines.push({ start: (offset > 0 && CONTINUES.test(line) ? lines.pop()?.start : undefined) ?? end - line.length, end });
  }
  return lines;
}

/** The sentences and modes of a source, quoted abilities left whole. */
export function sentencesOf({ text }: Source): Range[] {
  const sentences: Range[] = [];
  let [start, quoted] = [0, false];
  for (const { index, 0: mark } of text.matchAll(/[."•] /g)) {
    if (mark === '" ') quoted = !quoted;
    if (quoted || mark === '" ') continue;
    const end = mark === '• ' ? index : index + 2;
    if (end > start) sentences.push({ start, end });
    start = index + 2;
  }
  return start < text.length ? [...sentences, { start, end: text.length }] : sentences;
}

// Between offsets in a card's text and spans in its block.
import type { CardWords, Span } from '../core/place';
import type { CardBlock } from './syntax';

/** Where some words of the block's card stand: one span for each line that they touch, and always at least one. */
export function spansOf(block: CardBlock, words: CardWords): [Span, ...Span[]] {
  const source = block.faces[words.face];
  const name = source?.name ?? { line: 0, start: 0, end: 0 };
  // A cost is kept in braces however it was typed, so offsets into it mean nothing in the file.
  if (words.field === 'cost') return [source?.cost ?? name];
  const lines = words.field ? [source?.[words.field] ?? name] : (source?.text ?? []);
  const spans: Span[] = [];
  let offset = 0;
  for (const { line, start, end } of lines) {
    const length = end - start;
    if (words.start <= offset + length && words.end >= offset) {
      spans.push({ line, start: start + Math.max(0, words.start - offset), end: start + Math.min(length, words.end - offset) });
    }
    offset += length + 1;
  }
  const [first = name, ...rest] = spans;
  return [first, ...rest];
}

/** The point of the card's rules text at a line and column of its block. */
export function offsetIn(block: CardBlock, line: number, column: number): { face: number; offset: number } | undefined {
  for (const [face, source] of block.faces.entries()) {
    let offset = 0;
    for (const span of source.text) {
      if (span.line === line && column >= span.start) return { face, offset: offset + Math.min(column, span.end) - span.start };
      offset += span.end - span.start + 1;
    }
  }
  return undefined;
}

// Between the protocol's lines and characters, and CodeMirror's offsets.
import type { ChangeSpec, Line, Text } from '@codemirror/state';
import type { Position, TextRange } from '../../../server/src/lsp/protocol';

/** Past the end, it is the last. */
export const lineAt = (doc: Text, line: number): Line => doc.line(Math.min(line + 1, doc.lines));

export function offsetOf(doc: Text, { line, character }: Position): number {
  const { from, to } = lineAt(doc, line);
  return line >= doc.lines ? to : Math.min(from + character, to);
}

export function positionOf(doc: Text, offset: number): Position {
  const { number, from } = doc.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

export const changesOf = (doc: Text, edits: readonly { readonly range: TextRange; readonly newText: string }[]): ChangeSpec =>
  edits.map(({ range, newText }) => ({ from: offsetOf(doc, range.start), to: offsetOf(doc, range.end), insert: newText }));

export const holdsLine = ({ start, end }: TextRange, line: number): boolean => start.line <= line && line <= end.line;

import { plain } from '../../core/text';
import { commentStart } from '../../document';
import type { Block } from '../../document/syntax';
import { linesOf, type Source } from '../project/source';
import type { TextEdit } from '../types';

const isBlank = (line: string | undefined): boolean => plain(line ?? '').trim() === '';
const hasBody = (block: Block | undefined): boolean => ['card', 'keyword', 'scenario'].includes(block?.content.kind ?? '');

/** Single spaces between the words of a play. Names, quotations and comments keep theirs. */
function tidied(play: string): string {
  const end = commentStart(play);
  const words = play.slice(0, end).trimEnd();
  return words.replace(/\[.*?\]|["“].*?["”]|(\s+)/g, (match, spaces?: string) => (spaces ? ' ' : match)) + play.slice(words.length);
}

function formatted(line: string, block: Block, indent: string): string {
  const flat = plain(line);
  const start = flat.length - flat.trimStart().length;
  const words = line.slice(start, flat.trimEnd().length);
  if (start === 0 || words === '') return words;
  return indent + (block.content.kind === 'scenario' ? tidied(words) : words);
}

/**
 * Evens out indents, blank lines and the spaces in plays. In a card or keyword it touches only the space around each
 * line, and it leaves a block with a syntax error alone, since what that means is not yet known.
 */
export function formatEdits(source: Source, indent: string): TextEdit[] {
  const [section] = source.sections;
  if (source.format !== 'fizzle' || !section?.document.game) return [];
  const { file } = source;
  const lines = linesOf(source);
  const edits: TextEdit[] = [];
  const replace = (line: number, character: number, endLine: number, endCharacter: number, newText: string): void =>
    void edits.push({ file, range: { start: { line, character }, end: { line: endLine, character: endCharacter } }, newText });
  const wanted = lines.map((line) => (isBlank(line) ? '' : line));
  const { blocks } = section.document;
  for (const [index, block] of blocks.entries()) {
    const last = block.line + block.lines.length - 1;
    if (block.content.findings.length === 0)
      block.lines.forEach((line, offset) => (wanted[block.line + offset] = formatted(line, block, indent)));
    const next = blocks[index + 1];
    if (next && (hasBody(block) || hasBody(next)) && !lines.slice(last + 1, next.line).some(isBlank)) wanted[last] += section.newline;
  }
  const end = wanted.findLastIndex((line) => line !== '');
  for (const [index, line] of lines.slice(0, end + 1).entries()) {
    if (wanted[index] === '' && !wanted[index - 1]) replace(index, 0, index + 1, 0, '');
    else if (wanted[index] !== line) replace(index, 0, index, line.length, wanted[index] ?? line);
  }
  const endsCleanly = lines.length === end + 2 && lines.at(-1) === '';
  if (!endsCleanly) replace(end, lines[end]?.length ?? 0, lines.length - 1, lines.at(-1)?.length ?? 0, section.newline);
  return edits;
}

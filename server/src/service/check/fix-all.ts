import type { Analysis } from '../project/scope';
import { parseSource, type Source } from '../project/source';
import type { Position, TextEdit } from '../types';
import { diagnosticsOf, fixesFor } from './report';

/** Far more than any chain of fixes needs. It stops two rules that undo each other's work in ever longer text. */
const MAX_PASSES = 30;

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

function splicer(text: string): (edit: TextEdit) => Splice {
  // The parser does not count a byte-order mark.
  const starts = [text.startsWith('\ufeff') ? 1 : 0, ...[...text.matchAll(/\r\n|\r|\n/g)].map((found) => found.index + found[0].length)];
  const offset = ({ line, character }: Position): number => (starts[line] ?? text.length) + character;
  return ({ range, newText }) => ({ start: offset(range.start), end: offset(range.end), text: newText });
}

/** Applies each safe fix that does not touch an earlier one; the others are found again in the next pass. */
function pass(analysis: Analysis): { text: string; fixed: number } {
  const { file, text } = analysis.source;
  const spliceOf = splicer(text);
  const fixes = diagnosticsOf(analysis, new Map())
    .flatMap((diagnostic) => fixesFor(analysis, diagnostic).find((fix) => fix.safe && fix.edits.every((edit) => edit.file === file)) ?? [])
    .map((fix) => fix.edits.map(spliceOf).sort((first, second) => first.start - second.start))
    .sort((first, second) => (first[0]?.start ?? 0) - (second[0]?.start ?? 0));
  const pieces: string[] = [];
  let copied = 0;
  let fixed = 0;
  for (const splices of fixes) {
    if (splices[0] === undefined || (fixed > 0 && splices[0].start <= copied)) continue;
    for (const splice of splices) {
      pieces.push(text.slice(copied, splice.start), splice.text);
      copied = splice.end;
    }
    fixed++;
  }
  return { text: pieces.join('') + text.slice(copied), fixed };
}

/** The file's text with every fix applied that cannot change how a card plays. */
export async function fixAll(first: Analysis, analyse: (source: Source) => Promise<Analysis>): Promise<{ text: string; fixed: number }> {
  const seen = new Set([first.source.text]);
  let analysis = first;
  let total = 0;
  while (seen.size <= MAX_PASSES) {
    const { source } = analysis;
    const { text, fixed } = pass(analysis);
    if (seen.has(text)) break;
    seen.add(text);
    total += fixed;
    analysis = await analyse(parseSource(source.file, text, source.format, source));
  }
  return { text: analysis.source.text, fixed: total };
}

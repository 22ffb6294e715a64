// A large set has megabytes of diagnostics, and a keystroke changes a few. A client that asks for it is sent only those.
import type { Diagnostic, DiagnosticRelatedInformation, Range } from 'vscode-languageserver';

/** A list of diagnostics, told from the one before it: new ones, and stretches of the old list from one place up to another. */
export type Patch = readonly (Diagnostic | readonly [from: number, to: number])[];

const sameRange = ({ start, end }: Range, other: Range): boolean =>
  start.line === other.start.line &&
  start.character === other.start.character &&
  end.line === other.end.line &&
  end.character === other.end.character;

function sameNote({ message, location }: DiagnosticRelatedInformation, other: DiagnosticRelatedInformation | undefined): boolean {
  return message === other?.message && location.uri === other.location.uri && sameRange(location.range, other.location.range);
}

/** The source and the link follow from the code. */
function same(one: Diagnostic, other: Diagnostic): boolean {
  if (!sameRange(one.range, other.range) || one.code !== other.code || one.severity !== other.severity) return false;
  const { relatedInformation: notes } = one;
  if (one.message !== other.message || notes?.length !== other.relatedInformation?.length) return false;
  return !notes || notes === other.relatedInformation || notes.every((note, index) => sameNote(note, other.relatedInformation?.[index]));
}

/** The patch is right for any two lists, and short where both are in the order of the text. */
export function patchBetween(before: readonly Diagnostic[], after: readonly Diagnostic[]): Patch {
  const patch: (Diagnostic | [number, number])[] = [];
  let next = 0;
  for (const diagnostic of after) {
    const { line } = diagnostic.range.start;
    while ((before[next]?.range.start.line ?? line) < line) next++;
    let at = next;
    while (before[at]?.range.start.line === line && !same(before[at] as Diagnostic, diagnostic)) at++;
    if (before[at]?.range.start.line !== line) {
      patch.push(diagnostic);
      continue;
    }
    const last = patch.at(-1);
    next = at + 1;
    if (Array.isArray(last) && last[1] === at) last[1] = next;
    else patch.push([at, next]);
  }
  return patch;
}

/** `convert` gives a new diagnostic the form in which the client keeps its list. */
export function patched<Kept>(before: readonly Kept[], patch: Patch, convert: (diagnostic: Diagnostic) => Kept): Kept[] {
  return patch.flatMap((part) => ('range' in part ? [convert(part)] : before.slice(...part)));
}

/** The inside of one `fizzle` code block of a Markdown file. */
export interface Fence {
  /** The file line of its first line. */
  readonly line: number;
  readonly lines: readonly string[];
  /** What Markdown put before each line: a list's indent, a quote's `>`. */
  readonly margins: readonly string[];
}

const OPENING = /^\ufeff?((?:[ \t]*(?:>|[-*+] |\d{1,9}[.)] )){0,20}[ \t]*)(`{3,}(?=[^`]*$)|~{3,})[ \t]*([^\s{,]*)/;

/** The start of a line that stands where the opening fence had its margin. Absent once a quote around the block has ended. */
function marginOf(line: string, opening: string): string | undefined {
  const quotes = opening.split('>');
  const width = quotes.at(-1)?.length ?? 0;
  return new RegExp(`^(?:[ \\t]*>){${quotes.length - 1}}[ \\t]{0,${width}}`).exec(line)?.[0];
}

/** Blocks in other languages are followed to their end too, so that a `fizzle` block quoted in one is left alone. */
export function fencesIn(lines: readonly string[]): Fence[] {
  const fences: Fence[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [, opening = '', marker, language = ''] = OPENING.exec(lines[index] ?? '') ?? [];
    if (marker === undefined) continue;
    const closing = new RegExp(`^[ \\t]*${marker}${marker[0]}*[ \\t]*$`);
    const fence = { line: index + 1, lines: [] as string[], margins: [] as string[] };
    while (index + 1 < lines.length) {
      const line = lines[index + 1] ?? '';
      const margin = marginOf(line, opening);
      if (margin === undefined) break;
      index++;
      if (closing.test(line.slice(margin.length))) break;
      fence.lines.push(line.slice(margin.length));
      fence.margins.push(margin);
    }
    if (language.toLowerCase() === 'fizzle') fences.push(fence);
  }
  return fences;
}

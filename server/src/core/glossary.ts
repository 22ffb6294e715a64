import type { Explanation } from './game';
import type { Range } from './place';
import type { Rules } from './profile';
import { plain } from './text';

/** What a word or a step means. Where the eras differ, the text is written from the named rules. */
export interface Entry {
  readonly title: string;
  readonly text: string | ((rules: Rules) => string);
  readonly rule?: string;
}

export interface Term extends Entry {
  /** Finds the term in one line of plain text. Letter case is ignored, and a match may not begin or end inside a word. */
  readonly pattern: RegExp | string;
}

/** How far from the cursor a term looks for its context, so that a huge line costs no more than a long ability. */
const REACH = 400;

export function explained(entry: Entry, rules: Rules): Omit<Explanation, keyof Range> {
  const text = typeof entry.text === 'string' ? entry.text : entry.text(rules);
  return entry.rule === undefined ? { title: entry.title, text } : { title: entry.title, text, rule: entry.rule };
}

const compiled = new WeakMap<Term, RegExp>();

function finder(term: Term): RegExp {
  let found = compiled.get(term);
  if (!found) {
    const source = typeof term.pattern === 'string' ? term.pattern : term.pattern.source;
    found = new RegExp(`(?:\\b|(?!\\w))(?:${source})(?:\\b|(?<!\\w))`, 'gi');
    compiled.set(term, found);
  }
  return found;
}

/**
 * The term under the cursor: the longest that covers it, and of equals the first listed.
 * `isName` turns down words that only happen to be part of a card's name.
 */
export function termAt(
  terms: readonly Term[],
  text: string,
  offset: number,
  rules: Rules,
  isName?: (line: string, words: Range, term: Term) => boolean,
): Explanation | undefined {
  if (offset < 0 || offset >= text.length || text[offset] === '\n') return undefined;
  const from = Math.max(text.lastIndexOf('\n', offset) + 1, offset - REACH);
  const line = plain(text.slice(from, offset + REACH)).split('\n', 1)[0] ?? '';
  const cursor = offset - from;
  let best: (Range & { term: Term }) | undefined;
  for (const term of terms) {
    for (const match of line.matchAll(finder(term))) {
      const words = { start: match.index, end: match.index + match[0].length };
      if (words.start > cursor) break;
      if (words.end > cursor && match[0].length > (best ? best.end - best.start : 0) && !isName?.(line, words, term))
        best = { ...words, term };
    }
  }
  return best && { start: from + best.start, end: from + best.end, ...explained(best.term, rules) };
}

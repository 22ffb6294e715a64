// `read "WORDS" as "WORDS"`, in a card or at the margin.
import type { Keyword } from '../core/card';
import type { Finding } from '../core/finding';
import type { Span } from '../core/place';
import { plain } from '../core/text';
import { syntaxError } from './fault';
import { trimmedSpan } from './line';

export const isReadLine = (raw: string): boolean => /^\s*read\s+["`]/i.test(plain(raw));

const QUOTED = '(`[^`]*`|".*?")';
const READ_LINE = new RegExp(String.raw`^\s*read\s+${QUOTED}\s+as\s+(?:nothing|${QUOTED})\.?\s*(?:#.*)?$`, 'di');

export interface ReadLine {
  readonly keyword: Keyword;
  /** The written words, inside their quotation marks. */
  readonly name: Span;
}

export function parseReadLine(raw: string, line: number): ReadLine | Finding {
  const [, first, second] = READ_LINE.exec(plain(raw))?.indices ?? [];
  const inner = (quoted: readonly [number, number] | undefined): string => (quoted ? raw.slice(quoted[0] + 1, quoted[1] - 1).trim() : '');
  if (first && inner(first) !== '') {
    return {
      keyword: { defines: 'reading', name: inner(first), text: inner(second) },
      name: { line, start: first[0] + 1, end: first[1] - 1 },
    };
  }
  return syntaxError(
    trimmedSpan(raw, line),
    'Write this as read "the card\'s words" as "the words that Fizzle knows", or as read "the card\'s words" as nothing.',
  );
}

const quoted = (words: string): string => (plain(words).includes('"') && !words.includes('`') ? `\`${words}\`` : `"${words}"`);

export function printReadLine({ name, text }: Pick<Keyword, 'name' | 'text'>): string {
  return `read ${quoted(name)} as ${text === '' ? 'nothing' : quoted(text)}`.replace(/\s+/g, ' ');
}

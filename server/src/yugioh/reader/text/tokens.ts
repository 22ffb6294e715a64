import type { Range } from '../../../core/place';
import { plain } from '../../../core/text';
import { SYNONYMS, type Synonym } from './synonyms';

/** A word, number, quoted name or mark, in the one spelling that the grammar knows. Its range is that of what was typed. */
export interface Token extends Range {
  readonly text: string;
}

/** The names that a card's text has in quotes, its own first. They are spelt "~", "~1", "~2"…, so that one parse serves many cards. */
export type Names = [own: string, ...others: string[]];

function masked(quoted: string, names: Names): string {
  const name = quoted.slice(1, -1);
  if (name === plain(names[0])) return '"~"';
  // The builders look at these, to undo a plural.
  if (name.endsWith('s') && !name.startsWith('~')) return quoted;
  return `"~${names.includes(name) ? names.indexOf(name) : names.push(name) - 1}"`;
}

/** The name that a string in a parse stands for, or else that string. */
export function unmasked(text: string, names: Names): string {
  return text.startsWith('~') ? (names[Number(text.slice(1))] ?? text) : text;
}

const TOKEN = /"[^"]{1,120}"(?:\(s\)|s\b)?|(?:min|max)\.|non-|\d{1,3}(?:,\d{3})+(?!\d)|[\p{L}\d][\p{L}\d'-]*(?:\(s\))?|'s|\S/giu;
const BULLETS = new Set(['•', '・', '◉', '⚫', '○']);

function spelling(typed: string): string {
  if (typed.length === 1) return BULLETS.has(typed) ? '●' : typed.toLowerCase();
  if (typed[0] === '"')
    return typed
      .slice(0, typed.lastIndexOf('"') + 1)
      .replace(/\s+/g, ' ')
      .replace('(s)"', '"');
  const word = typed.toLowerCase();
  return word.length > 4 ? word.replace(/-type$|,/g, '') : word;
}

function scan(text: string, names: Names, from: number): Token[] {
  const name = plain(names[0]);
  // A name may hold quotes of its own, which would end the match early.
  const own = name.includes('"') ? `"${name}"` : undefined;
  const tokens: Token[] = [];
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const start = match.index;
    if (own && text.startsWith(own, start)) TOKEN.lastIndex = start + own.length;
    const word = spelling(own ? text.slice(start, TOKEN.lastIndex) : match[0]);
    const closing = word === ')' && tokens.at(-1)?.text === '.';
    // "(Like this.)" becomes "(Like this)." so that a sentence always ends outside its brackets.
    if (closing) tokens.pop();
    tokens.push({ text: word.length > 2 && word[0] === '"' ? masked(word, names) : word, start, end: TOKEN.lastIndex });
    if (closing) tokens.push({ text: '.', start, end: TOKEN.lastIndex });
  }
  return tokens;
}

function synonymAt(typed: readonly Token[], index: number): Synonym | undefined {
  const second = typed[index + 1]?.text;
  return SYNONYMS.get(typed[index]?.text ?? '')?.find(
    ({ from }) => from.length === 1 || (from[1] === second && from.every((word, offset) => typed[index + offset]?.text === word)),
  );
}

/** The tokens of some card text from an offset on, with synonyms replaced. */
export function tokensOf(text: string, names: Names, from = 0): Token[] {
  const typed = scan(plain(text), names, from);
  const tokens: Token[] = [];
  let next = 0;
  typed.forEach((token, index) => {
    if (index < next) return;
    const synonym = synonymAt(typed, index);
    if (!synonym) return void tokens.push(token);
    next = index + synonym.from.length;
    const end = typed[next - 1]?.end ?? token.end;
    for (const word of synonym.to) tokens.push({ text: word, start: token.start, end });
  });
  return tokens;
}

/** What the grammar reads: every token followed by one space. */
export function spelt(tokens: readonly Token[]): string {
  return tokens.length === 0 ? '' : `${tokens.map(({ text }) => text).join(' ')} `;
}

export function rangeOf(tokens: readonly Range[]): Range {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

/** Which token holds an offset of `spelt(tokens)`; their number, for the end. */
export function tokenAt(tokens: readonly Token[], offset: number): number {
  let end = 0;
  const index = tokens.findIndex((token) => (end += token.text.length + 1) > offset);
  return index < 0 ? tokens.length : index;
}

/** The first of a mark that stands outside brackets, or -1. */
export function markIn(tokens: readonly Token[], mark: string): number {
  let depth = 0;
  return tokens.findIndex(({ text }) => {
    if (text === '(') depth += 1;
    if (text === ')' && depth > 0) depth -= 1;
    return depth === 0 && text === mark;
  });
}

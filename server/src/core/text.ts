import type { Range } from './place';

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u2018\u2019\u201a\u201b\u02bc\u2032\u00b4]/g, "'"],
  [/[\u201c-\u201f\u2033]/g, '"'],
  [/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g, '-'],
  [/[\t\r\u00a0\u2000-\u200b\u202f\u205f\u3000\ufeff]/g, ' '],
];

export function isPlain(text: string): boolean {
  return !/[^\n -~]/.test(text);
}

/** Replaces curly quotes, dashes and odd spaces with their plain forms, one for one, so offsets still fit the original. */
export function plain(text: string): string {
  if (isPlain(text)) return text;
  return LOOKALIKES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}

/** What two spellings of one name share: no case, Latin accents, fancy punctuation or doubled spaces. */
export function nameKey(name: string): string {
  // Nearly every name is plain words with single spaces.
  if (!/[^ -~]|^ | $| {2}/.test(name)) return name.toLowerCase();
  return plain(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/æ/g, 'ae')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Where a global pattern that takes at least one character matches. `matchAll` would compile a copy of it each time. */
export function rangesOf(pattern: RegExp, text: string, from = 0): Range[] {
  const ranges: Range[] = [];
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) ranges.push({ start: match.index, end: pattern.lastIndex });
  return ranges;
}

/** The same, with each match's words and groups. The pattern may also match no characters. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex++;
  }
  return matches;
}

/** The text as a pattern that matches only itself. */
export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** "A, B and C", or with another last word. */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Ends a switch that covers every case; the compiler refuses the call when one is missing. */
export function unreachable(value: never): never {
  throw new Error(`Unhandled case: ${JSON.stringify(value)}`);
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

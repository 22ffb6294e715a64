// `read "…" as "…"`: the designer says which words Fizzle is to read in place of some of their own.
import type { Card, Keyword } from './card';
import type { Range } from './place';
import { recent } from './recent';
import { reworded, type Correction } from './rewording';
import { escaped, plain, rangesOf } from './text';

export const isReadLine = ({ defines }: Keyword): boolean => defines === 'reading';

const WORD = String.raw`[\p{L}\p{N}]`;

const finderOf = recent((written: string): RegExp => {
  const words = plain(written).trim().split(/\s+/);
  const source = words.map(escaped).join(String.raw`\s+`);
  return new RegExp(`(?:(?<!${WORD})|(?!${WORD}))${source}(?:(?!${WORD})|(?<!${WORD}))`, 'giu');
});

/** Where some words stand in a text: as whole words, in any letter case. */
export const placesOf = (written: string, text: string): Range[] => (written.trim() ? rangesOf(finderOf(written), plain(text)) : []);

/** Words that are read as nothing take along the full stop of a sentence that they fill, and the space that they would leave. */
function withLeftovers({ start, end }: Range, text: string): Range {
  const opens = /(^|[.\n]) *$/.test(text.slice(0, start));
  const stop = opens && text[end] === '.' ? end + 1 : end;
  const [head, tail] = [text.slice(0, start).replace(/ +$/, ''), text.slice(stop).replace(/^ +/, '')];
  if (head !== '' && !head.endsWith('\n')) return { start: head.length, end: stop };
  if (tail === '') return { start: Math.max(0, head.length - 1), end: text.length };
  return { start, end: text.length - tail.length + (tail.startsWith('\n') ? 1 : 0) };
}

/** Where two lines claim the same words, the earlier line has them. */
function changesIn(text: string, face: number, lines: readonly Keyword[]): Correction[] {
  const changes: Correction[] = [];
  for (const { name, text: read } of lines) {
    for (const words of placesOf(name, text)) {
      if (changes.some(({ start, end }) => start < words.end && words.start < end)) continue;
      const { start, end } = read === '' ? withLeftovers(words, text) : words;
      const from = Math.max(start, ...changes.filter((other) => other.end <= words.start).map((other) => other.end));
      const to = Math.min(end, ...changes.filter((other) => other.start >= words.end).map((other) => other.start));
      changes.push({ face, start: from, end: to, read });
    }
  }
  return changes;
}

/** The card after its own `read` lines, and then those of its file. */
export function taught(card: Card, lines: readonly Keyword[]): Card {
  const all = card.readLines ? [...card.readLines, ...lines] : lines;
  if (all.length === 0) return card;
  return reworded(
    card,
    card.faces.flatMap(({ text }, face) => changesIn(text, face, all)),
  );
}

/** A definition after the `read` lines of its file. */
export function taughtDefinition(definition: Keyword, lines: readonly Keyword[]): Keyword {
  const changes = changesIn(definition.text, 0, lines).sort((one, other) => other.start - one.start);
  const text = changes.reduce((sofar, { start, end, read }) => sofar.slice(0, start) + read + sofar.slice(end), definition.text);
  return changes.length > 0 ? { ...definition, text } : definition;
}

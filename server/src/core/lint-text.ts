import type { Edit, Fix } from './finding';
import type { Remark } from './lint';
import { remembered } from './memo';
import { wordsAt, type CardWords } from './place';
import { capital, matchesOf } from './text';

/** Wording rules skip an ability or sentence, or a face's whole text, that is longer than this. It bounds what they can cost. */
export const LONGEST_PASSAGE = 1000;
export const LONGEST_TEXT = 10_000;

/**
 * Some words of a card, prepared for matching: `text` has plain punctuation, and names and reminders blanked out
 * character for character, so that offsets in it still fit the card. `wordsAt` gives the words as they were typed.
 */
export interface Passage extends CardWords {
  readonly text: string;
}

export interface Hit<P extends Passage = Passage> extends Passage {
  readonly within: P;
  /** A capture group. One that took no part is empty. */
  group(number: number): Passage;
}

export function slice(passage: Passage, from: number, to = passage.text.length): Passage {
  return {
    card: passage.card,
    face: passage.face,
    start: passage.start + from,
    end: passage.start + to,
    text: passage.text.slice(from, to),
  };
}

export function trimmed(passage: Passage): Passage {
  const from = passage.text.length - passage.text.trimStart().length;
  return slice(passage, from, Math.max(from, passage.text.trimEnd().length));
}

/** The stretches between the matches of a global pattern, trimmed, without the empty ones. */
export function split(passage: Passage, separator: RegExp): Passage[] {
  const pieces: Passage[] = [];
  let from = 0;
  for (const match of matchesOf(separator, passage.text)) {
    pieces.push(slice(passage, from, match.index));
    from = match.index + match[0].length;
  }
  return [...pieces, slice(passage, from)].map(trimmed).filter((piece) => piece.text !== '');
}

export function textBefore(hit: Hit): string {
  return hit.within.text.slice(0, hit.start - hit.within.start);
}

export function textAfter(hit: Hit): string {
  return hit.within.text.slice(hit.end - hit.within.start);
}

/**
 * A case-insensitive pattern, written as in a regular expression literal but with `${…}` for shared parts.
 * A line break and the indent after it count for nothing.
 */
export function pattern(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(template, ...parts).replace(/\n */g, ''), 'i');
}

const withPlaces = remembered((wanted: RegExp) => new RegExp(wanted, `${wanted.flags}gd`));

/** Every match of a pattern, which must not be global. Nearly all passages have none, and cost one quick test. */
export function hits<P extends Passage>(passages: readonly P[], wanted: RegExp): Hit<P>[] {
  const found: Hit<P>[] = [];
  for (const within of passages) {
    if (!wanted.test(within.text)) continue;
    for (const match of matchesOf(withPlaces(wanted), within.text)) {
      const group = (number: number): Passage => slice(within, ...(match.indices?.[number] ?? [match.index, match.index]));
      found.push({ ...group(0), within, group });
    }
  }
  return found;
}

/** The words without their prepared text, for a finding. */
export function place({ card, face, start, end, field }: CardWords): CardWords {
  return field ? { card, face, start, end, field } : { card, face, start, end };
}

export const replace = (words: CardWords, text: string): Edit => ({ at: place(words), text });
export const insertBefore = (words: CardWords, text: string): Edit => replace({ ...words, end: words.start }, text);
export const insertAfter = (words: CardWords, text: string): Edit => replace({ ...words, start: words.end }, text);

/** A fix that cannot change how the card plays. */
export const safe = (title: string, ...edits: Edit[]): Fix => ({ title, safe: true, edits });
/** A fix that can. Its title says what will change. */
export const offer = (title: string, ...edits: Edit[]): Fix => ({ title, safe: false, edits });

export function remark(words: CardWords, message: string, ...fixes: (Fix | false)[]): Remark {
  return { at: place(words), message, fixes: fixes.filter((fix) => fix !== false) };
}

export const uncapital = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Whether the words open a sentence, or the part of one that follows a colon, a dash or a bullet. */
export function opensSentence(words: CardWords): boolean {
  return /(?:^|[\n.:•●—"“]) *$/.test(wordsAt({ ...words, start: Math.max(0, words.start - 4), end: words.start }));
}

/** Replaces words, with a capital if they open a sentence and had one. */
export function reword(words: CardWords, text: string): Edit {
  return replace(words, opensSentence(words) && /^[A-Z]/.test(wordsAt(words)) ? capital(text) : text);
}

/** Words to find, and what to write instead; `$1` stands for a group as it was typed. */
export type Respelling = readonly [pattern: RegExp, replacement: string | ((hit: Hit) => string)];

/** Remarks with a safe fix, for wording that means the same as its replacement. Where two overlap, the earlier row wins. */
export function respell(passages: readonly Passage[], table: readonly Respelling[], why: string): Remark[] {
  const edits: (Edit & { at: CardWords })[] = [];
  for (const [wanted, replacement] of table) {
    for (const hit of hits(passages, wanted)) {
      const filled =
        typeof replacement === 'string' ? replacement.replace(/\$(\d)/g, (_, n) => wordsAt(hit.group(Number(n)))) : replacement(hit);
      const { text } = reword(hit, filled);
      const taken = edits.some(({ at }) => at.face === hit.face && at.start < hit.end && hit.start < at.end);
      if (text !== wordsAt(hit) && !taken) edits.push({ at: place(hit), text });
    }
  }
  return edits.map((edit) => remark(edit.at, `Write "${edit.text}" for "${wordsAt(edit.at)}". ${why}`, safe(`Write "${edit.text}"`, edit)));
}

export const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** The `wrong` and `right` of a rule: one card, with each of two texts. */
export function examples(head: string, wrong: string, right: string): { wrong: string; right: string } {
  const block = (text: string): string => `card ${head}\n${text}`.replaceAll('\n', '\n  ');
  return { wrong: block(wrong), right: block(right) };
}

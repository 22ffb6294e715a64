// A card whose text is read in other words than it is written in. The reworded card is read and played like any other, and
// whatever points into it is traced back to the designer's own words.
import type { Card, Face } from './card';
import type { CardWords, Range } from './place';

/** Some words of a face's text, and what is read in their place. */
export interface Correction extends Range {
  readonly face: number;
  readonly read: string;
  /** Why Fizzle reads it so, as a sentence in the game's words. Absent: the designer said so, with a `read` line. */
  readonly reason?: string;
  /** The words are read as this definition says, and it cannot be played. */
  readonly definition?: string;
}

interface Origin {
  readonly written: Card;
  /** In the written card's offsets, in order, and never overlapping. */
  readonly corrections: readonly Correction[];
}

const origins = new WeakMap<Card, Origin>();

export const isReworded = (card: Card): boolean => origins.has(card);
export const writtenCard = (card: Card): Card => origins.get(card)?.written ?? card;
export const correctionsOf = (card: Card): readonly Correction[] => origins.get(card)?.corrections ?? [];

const growth = ({ start, end, read }: Correction): number => read.length - (end - start);
const inOrder = (corrections: readonly Correction[]): Correction[] =>
  corrections.toSorted((one, other) => one.face - other.face || one.start - other.start || one.end - other.end);

/** Each correction of one face, with where its words stand in the reworded text. */
function placed(card: Card, face: number): { correction: Correction; start: number; end: number }[] {
  let shift = 0;
  return correctionsOf(card)
    .filter((correction) => correction.face === face)
    .map((correction) => {
      const start = correction.start + shift;
      shift += growth(correction);
      return { correction, start, end: start + correction.read.length };
    });
}

/** Where some words of a reworded face are written. An end that falls among replaced words takes in all of those. */
export function writtenRange(card: Card, face: number, range: Range): Range {
  let { start, end } = range;
  for (const { correction, ...read } of placed(card, face)) {
    if (range.start >= read.end) start = range.start - read.end + correction.end;
    else if (range.start > read.start) start = correction.start;
    if (range.end <= read.start) continue;
    end = range.end >= read.end ? range.end - read.end + correction.end : correction.end;
  }
  return { start, end: Math.max(start, end) };
}

export function asWritten(words: CardWords): CardWords {
  const { card, face, field } = words;
  if (!isReworded(card)) return words;
  return { ...words, card: writtenCard(card), ...(field ? {} : writtenRange(card, face, words)) };
}

/** Whether these words are written just as they are read, so that an edit of them can be made in the designer's text. */
export function isVerbatim({ card, face, field, start, end }: CardWords): boolean {
  return field !== undefined || placed(card, face).every((read) => end <= read.start || start >= read.end);
}

/** The faulty definition that some words of a reworded face come from. */
export function definitionAt(card: Card, face: number, { start, end }: Range): string | undefined {
  return placed(card, face).find((read) => start < read.end && read.start < end)?.correction.definition;
}

/** Adds one correction, given in the offsets of the card as reworded so far. Those that it touches become one with it. */
function withCorrection(card: Card, next: Correction): Correction[] {
  const { face } = next;
  const all = placed(card, face);
  const touched = all.filter((read) => read.start <= next.end && next.start <= read.end);
  const from = Math.min(next.start, touched[0]?.start ?? Infinity);
  const to = Math.max(next.end, touched.at(-1)?.end ?? 0);
  const shift = all.filter((read) => read.end < next.start).reduce((sum, { correction }) => sum + growth(correction), 0);
  const inner = touched.reduce((sum, { correction }) => sum + growth(correction), 0);
  const text = card.faces[face]?.text ?? '';
  const reasons = [...new Set([...touched.map(({ correction }) => correction.reason), next.reason])].filter(Boolean);
  const definition = next.definition ?? touched.find(({ correction }) => correction.definition)?.correction.definition;
  const merged = {
    face,
    start: from - shift,
    end: to - shift - inner,
    read: text.slice(from, next.start) + next.read + text.slice(next.end, to),
    reason: reasons.join(' ') || undefined,
    ...(definition && { definition }),
  };
  return inOrder([...correctionsOf(card).filter((each) => !touched.some(({ correction }) => correction === each)), merged]);
}

function build(written: Card, corrections: readonly Correction[]): Card {
  const faces = written.faces.map((face, index): Face => {
    const own = corrections.filter((correction) => correction.face === index);
    return { ...face, text: own.reduceRight((text, { start, end, read }) => text.slice(0, start) + read + text.slice(end), face.text) };
  });
  const card = { ...written, faces: faces as [Face, ...Face[]] };
  origins.set(card, { written, corrections });
  return card;
}

/** A reworded card with only some of its corrections, or `otherwise` if that leaves none. */
export const withOnly = (otherwise: Card, card: Card, corrections: readonly Correction[]): Card =>
  corrections.length === 0 ? otherwise : build(writtenCard(card), corrections);

/** The card with some of its words replaced. It may itself be reworded. Of corrections that overlap, the first in the text counts. */
export function reworded(card: Card, corrections: readonly Correction[]): Card {
  const apart: Correction[] = [];
  for (const each of inOrder(corrections)) {
    const last = apart.at(-1);
    if (!last || last.face !== each.face || last.end <= each.start) apart.push(each);
  }
  return apart.reduceRight((sofar, next) => build(writtenCard(sofar), withCorrection(sofar, next)), card);
}

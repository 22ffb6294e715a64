import type { Card } from './card';
import { asWritten } from './rewording';

/** Part of one line of a block. `line` counts from the block's first line (0), so a block that moves keeps its spans. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** Offsets into a face's text; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Some words of a card, whether it stands in a file or in a library. */
export interface CardWords extends Range {
  readonly card: Card;
  readonly face: number;
  /** What the offsets count in. Absent: the rules text. */
  readonly field?: 'name' | 'typeLine' | 'cost';
}

/** Where a finding points: into the block being checked, or at a card's words. */
export type Place = Span | CardWords;

export function isCardWords(place: Place): place is CardWords {
  return 'card' in place;
}

/** The words as the designer wrote them. */
export function wordsAt(read: CardWords): string {
  const words = asWritten(read);
  return (words.card.faces[words.face]?.[words.field ?? 'text'] ?? '').slice(words.start, words.end);
}

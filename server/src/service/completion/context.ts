import type { Completion } from '../types';

/** The line being typed, without any Markdown margin. */
export interface Typing {
  readonly before: string;
  readonly after: string;
}

/** A completion that replaces the line from column `start` up to the cursor, and `swallow` characters past it. */
export interface Offer extends Omit<Completion, 'range'> {
  readonly start: number;
  readonly swallow?: number;
}

export interface Offers {
  readonly offers: readonly Offer[];
  readonly incomplete?: boolean;
}

export const word = (kind: Offer['kind'], text: string, start: number, detail?: string): Offer => ({
  kind,
  label: text,
  text,
  start,
  detail,
});

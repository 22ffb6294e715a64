import { nameKey } from '../../core/text';
import type { Completion } from './types';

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

export const word = (kind: Offer['kind'], text: string, start: number, detail?: string): Offer => ({
  kind,
  label: text,
  text,
  start,
  detail,
});

/** The offers that go on from what is typed. There are none once one of them is typed in full: the word may be meant as it stands. */
export function continuing(offers: readonly Offer[], { before }: Typing): Offer[] {
  const begun = offers.filter(({ text, start }) => nameKey(text).startsWith(nameKey(before.slice(start))));
  return begun.some(({ text, start }) => nameKey(text) === nameKey(before.slice(start))) ? [] : begun;
}

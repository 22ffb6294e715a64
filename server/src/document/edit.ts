// Finds the stretch of a file that an edit has touched, so that the rest need not be looked at.
import { alwaysOpens } from './split';
import type { Document } from './syntax';

/** The earlier document's blocks from `first` up to `next` must be split afresh, from this stretch of the new text. */
export interface Touched {
  readonly first: number;
  readonly next: number;
  readonly start: number;
  readonly end: number;
}

/** The greatest length up to `most` that is the same in both. Comparing whole slices is far quicker than a loop over characters. */
function sameLength(most: number, same: (from: number, to: number) => boolean): number {
  let [known, limit] = [0, most];
  while (known < limit) {
    const middle = Math.ceil((known + limit) / 2);
    if (same(known, middle)) known = middle;
    else limit = middle - 1;
  }
  return known;
}

export function touchedIn(text: string, { text: old, starts, blocks }: Document): Touched {
  const shorter = Math.min(text.length, old.length);
  const fromEnd = (whole: string, from: number, to: number): string => whole.slice(whole.length - to, whole.length - from);
  const head = sameLength(shorter, (from, to) => text.slice(from, to) === old.slice(from, to));
  const tail = sameLength(shorter - head, (from, to) => fromEnd(text, from, to) === fromEnd(old, from, to));

  // One more block on each side: an edit can join its own to the one before, or change the comment above the one after.
  const first = Math.max(0, starts.findLastIndex((start) => start <= head) - 1);
  let next = starts.findLastIndex((start) => start <= old.length - tail) + 2;
  while (next < blocks.length && !alwaysOpens(blocks[next]?.lines[0] ?? '')) next++;
  const end = (starts[next] ?? old.length) + text.length - old.length;
  return { first, next: Math.min(next, blocks.length), start: first === 0 ? 0 : (starts[first] ?? 0), end };
}

// A word that has a capital only because it opens a sentence shows where a full stop was left out.
import { capital, rangesOf } from '../text';
import type { Slip } from '.';
import { HIDDEN, type Hiding } from './common';

const OPENERS = `add all as at cannot destroy during each gain if it its neither once otherwise return shuffle that the their then they this those
  until when while you your`;

/** No sentence ends with any of these. */
const LEADS_ON = 'a|also|an|and|are|as|be|but|by|can|cannot|for|if|in|is|may|must|of|on|or|the|then|to|when|with|your';
const LAST_WORD = String.raw`(?:[a-z\d"')}${HIDDEN}]|\b[A-Z]{1,3})(?<!\b(?:${LEADS_ON})|[.!?]["')]+)`;

/** Matches the white space between a word that could end a sentence and one that opens another. `more`: a game's own openers. */
export function openingGap(more: string): RegExp {
  const openers = `${OPENERS} ${more}`.split(/\s+/).map(capital).join('|');
  return new RegExp(String.raw`\s+(?=(?:${openers})\b)(?<=${LAST_WORD}\s+)`);
}

/** Puts a full stop at each gap. `isStop` can pass over some, by their white space. */
export function lostStops(reason: string, hide: Hiding, gap: RegExp, isStop: (space: string) => boolean = () => true): Slip {
  const gaps = new RegExp(gap, 'g');
  return {
    reason,
    mendings(card, within) {
      const edits = (gap.test(within.text) ? rangesOf(gaps, hide(within.text, card)) : [])
        .filter(({ start, end }) => isStop(within.text.slice(start, end)))
        .map(({ start }) => ({ start: within.start + start, end: within.start + start, read: '.' }));
      return edits.length > 0 ? [edits] : [];
    },
  };
}

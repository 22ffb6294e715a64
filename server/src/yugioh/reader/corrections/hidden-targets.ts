import type { Edit, Slip } from '../../../core/correcting';
import { hideNames } from './phrasings';
import { matchesOf } from '../../../core/text';

// A card in the hand, the Deck or the Extra Deck cannot be targeted. Designers write "target" there for "choose".

const HIDDEN_TARGET =
  /\b(?:(t)arget|(s)elect)(?= (?:\d|up to )[^;:]*? (?:from|in) your (?:hand|(?:Main |Extra )?Deck)(?! or| and|\/|, (?!except|then))[^;:]*?(;|, then| and(?= add)))/i;
const THAT_TARGET = /\b(?:(that target|the (?:selected|targeted) (?:card|monster))|(?:both )?those targets)\b(?!'s)/gi;

export const hiddenTargets: Slip = {
  reason: 'A card in the hand or a Deck cannot be targeted. It is chosen as the effect resolves.',
  mendings(card, within) {
    const text = hideNames(within.text, card);
    const found = HIDDEN_TARGET.exec(text);
    // After a cost, the semicolon would have to move too. With a GY or the field, some of the cards could be targets.
    if (
      !found ||
      !/(?:^|[:,] |●\s*)(?:you can )?$/i.test(text.slice(0, found.index)) ||
      /\b(?:discard|tribute|pay|banish|send|detach)[^:]*$/i.test(text.slice(0, found.index))
    )
      return [];
    const mark = text.indexOf(found[3] ?? '', found.index);
    if (/GY|Graveyard|field|control|banished/i.test(text.slice(found.index, mark))) return [];
    const edits: Edit[] = [
      { start: found.index, end: found.index + found[0].length, read: /^[TS]/.test(found[0]) ? 'Choose' : 'choose' },
      { start: mark, end: mark + (found[3]?.length ?? 0), read: ', and' },
      ...matchesOf(THAT_TARGET, text).map(({ index, 0: words, 1: one }) => ({
        start: index,
        end: index + words.length,
        read: one ? 'it' : 'them',
      })),
    ];
    return [edits.map((edit) => ({ ...edit, start: within.start + edit.start, end: within.start + edit.end }))];
  },
};

// Names that stand in other marks than double quotes, or in none.
import type { Edit, Slip } from '../../../core/correcting';
import { escaped, matchesOf, plain } from '../../../core/text';
import { areKnown } from '../reach/words';
import { isGameWord } from '../syntax/expected';
import { hideNames } from './phrasings';

/** An apostrophe inside a name has a letter after it. */
const OTHER_MARKS =
  /(?<![\w"'])(?:''((?:[^'\n]|'(?!')){1,80})''|'([A-Z\d@](?:[^'\n]|'(?=\w)){0,80})'|[«「『] ?([^»」』\n]{1,80}?) ?[»」』])(?![\w'])/g;

const quoting = (start: number, typed: string, name: string): Edit => ({ start, end: start + typed.length, read: `"${name}"` });

/** Whoever writes double quotes once writes them throughout. */
export const otherMarks: Slip = {
  reason: 'Official cards put a name in double quotation marks.',
  mendings: (_card, { text }) => [
    matchesOf(OTHER_MARKS, text.includes('"') ? '' : text).map(({ index, 0: typed, 1: doubled, 2: single, 3: angled = '' }) =>
      quoting(index, typed, doubled ?? single ?? angled),
    ),
  ],
};

const isWording = (words: string): boolean => words.split(' ').every((word) => isGameWord(word) || areKnown([word]));

/** Beside another capital, it may be part of another card's name. A part of it may be an archetype or a kind of card, so that is left. */
export const ownNameUnquoted: Slip = {
  reason: 'Official cards put a name in quotation marks.',
  mendings(card, within) {
    const [name, text] = [plain(card.name), hideNames(within.text, card)];
    if (!text.includes(name) || isWording(name.toLowerCase())) return [];
    const alone = String.raw`(?<=^|(?:\b[a-z\d]+|Summon|Except|[:;,]) |\()${escaped(name)}(?=(?:\(s\))?(?:$|[.,:;)]| (?!of |the )[a-z(]|'s))`;
    return [matchesOf(new RegExp(alone, 'g'), text).map(({ index }) => quoting(within.start + index, name, name))];
  },
};

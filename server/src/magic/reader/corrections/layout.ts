// The marks that set a heading apart from its ability, and abilities from each other.
import type { Slip } from '../../../core/correcting';
import { HIDDEN, type Hiding, phrasings } from '../../../core/correcting/common';
import { rangesOf } from '../../../core/text';
import { ABILITY_WORDS } from '../vocabulary/words';

const KNOWN_HEADING = [...ABILITY_WORDS, 'to solve', 'solved', 'boast', 'exhaust', 'forecast', 'max speed', '[IV]+(?:, [IV]+)*']
  .join('|')
  .replaceAll(" 's", "'s");
const OPENS_TRIGGER = '(?:When(?:ever)?|At the beginning) ';

/** Any other words before a colon may be a cost, unless a trigger follows. */
export const headings = (hide: Hiding): Slip =>
  phrasings('A dash ends the heading of an ability.', hide, [
    [new RegExp(String.raw`(?<=^(?:${KNOWN_HEADING}))(?: ?: *|-)(?=\S)`), ' — '],
    [new RegExp(String.raw`(?<=^(?!(?:${KNOWN_HEADING})[ :-])[\w' !]+\w)(?:-(?=${OPENS_TRIGGER}|As long as |If ))`), ' — '],
    [
      new RegExp(String.raw`(?<=^(?!(?:${KNOWN_HEADING})[ :-])[a-z']+(?: [a-z']+)?): (?=${OPENS_TRIGGER}(?![^,]*\b(?:next|this turn)\b))`),
      ' — ',
    ],
  ]);

/** Text that is copied from a web page can lose its line breaks with nothing in their place. */
export const GLUED = new RegExp(String.raw`(?:[a-z]{2}|[\d}])(?=[A-Z][a-z]|${HIDDEN}|[+−-]\d+:)|[a-z]{2}(?=\{[^.\n]*:)`);
const EACH_GLUED = new RegExp(GLUED, 'g');

export const gluedLines = (hide: Hiding): Slip => ({
  reason: 'A new ability starts here.',
  mendings: (card, within) => [
    rangesOf(EACH_GLUED, hide(within.text, card)).map(({ end }) => ({ start: within.start + end, end: within.start + end, read: '\n' })),
  ],
});

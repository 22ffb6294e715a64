import type { WordingRule } from '../../../core/lint';
import { NUMBER_WORDS, pattern, respell, textAfter, textBefore, type Hit, type Respelling } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';

const THING =
  '(?:cards?|creatures?|lands?|artifacts?|permanents?|(?:[a-z]+ )?tokens?|targets?|(?:[+-]\\d/[+-]\\d|[a-z]+) counters?|\\d+/\\d+)';

function inWords(hit: Hit): string {
  if (hit.text !== '1') return NUMBER_WORDS[Number(hit.text)] ?? hit.text;
  if (/up to $/i.test(textBefore(hit))) return 'one';
  return /^ (?:[aeiou]|8)/i.test(textAfter(hit)) ? 'an' : 'a';
}

const inDigits = (hit: Hit): string => String(NUMBER_WORDS.indexOf(hit.text.toLowerCase()));
const WORD = `(?:${NUMBER_WORDS.join('|')})`;

const TABLE: readonly Respelling[] = [
  [pattern`(?<=\b(?:draws?|discards?|mills?|creates?|puts?|sacrifices?|exiles?|removes?|up to) )(?:10|[1-9])(?= ${THING}\b)`, inWords],
  [/(?<=\btop )(?:10|[2-9])(?= cards\b)/i, inWords],
  [pattern`\b${WORD}(?= (?:life|damage)\b(?! total| counter))|(?<=\b(?:scry|surveil) )${WORD}\b`, inDigits],
];

export const numberForm: WordingRule = {
  code: 'number-form',
  severity: 'information',
  title: 'A number in the wrong form',
  explanation:
    'Cards, tokens, counters and other things are counted in words. Life, damage and the numbers of keywords are written in ' + 'digits.',
  ...onInstant('You gain four life. Draw 2 cards.', 'You gain 4 life. Draw two cards.'),
  check: (wording) => respell(abilitiesOf(wording), TABLE, 'Things are counted in words; life and damage in digits.'),
};

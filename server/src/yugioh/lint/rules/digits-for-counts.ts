import type { WordingRule } from '../../../core/lint';
import { NUMBER_WORDS, pattern, respell, type Hit, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf, sentencesOf } from '../sentences';

const VERB = '(?:draws?|discards?|target|destroy|banish|add|send|tribute|detach|return|shuffle|reveal|excavate|special summon|up to)';
const digits = (hit: Hit): string => (/^an?$/i.test(hit.text) ? '1' : String(NUMBER_WORDS.indexOf(hit.text.toLowerCase())));

const ANYWHERE: readonly Respelling[] = [[pattern`(?<=\b${VERB} )(?:${NUMBER_WORDS.join('|')})(?= (?!or more|of|more|times))`, digits]];
// "A" is right in a condition or a restriction, where it means "any".
const AS_AN_ORDER: readonly Respelling[] = [
  [
    pattern`
  (?<=(?:^|^you can |, then |if you do, )${VERB} )an?(?= (?!number|total|random|equal|opponent|additional))`,
    digits,
  ],
];
const WHY = 'Cards are counted in digits.';

export const digitsForCounts: WordingRule = {
  code: 'digits-for-counts',
  severity: 'information',
  title: 'A count in words',
  explanation: 'Yu-Gi-Oh! counts cards in digits, even a single one. Magic does the opposite.',
  ...onSpell('Discard a card; draw two cards.', 'Discard 1 card; draw 2 cards.'),
  check: (wording) => [
    ...respell(sentencesOf(wording), ANYWHERE, WHY),
    ...respell(
      [...piecesOf(wording, 'cost'), ...piecesOf(wording, 'effect')].filter(
        (piece) => !piece.sentence.bullet && !/\(s\)|\b(?:if (?!you do)|that\b)/i.test(piece.text),
      ),
      AS_AN_ORDER,
      WHY,
    ),
  ],
};

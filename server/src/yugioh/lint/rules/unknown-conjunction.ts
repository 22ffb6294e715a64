import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { easedIfOld, piecesOf } from '../sentences';
import { HAPPENING } from '../vocabulary';

const JOINER =
  '(?:and then|and afterwards?|afterwards?|and after that|after that|after which|and also|and next|next(?=,)' +
  '|subsequently|followed by|and if so|if successful|and when you do)';
const PATTERN = pattern`(?<!\balso|\bthe|\byour|'s|,),? (${JOINER}),? (?=${HAPPENING})`;

export const unknownConjunction: WordingRule = {
  code: 'unknown-conjunction',
  severity: 'warning',
  title: 'A joining word with no defined meaning',
  explanation:
    'Five joiners are defined: "then", "and if you do", "also", "also, after that" and "and". With any other, players ' +
    'cannot tell whether the second part needs the first, or whether a trigger misses the timing.',
  ...onSpell('Draw 2 cards, and then discard 1 card.', 'Draw 2 cards, then discard 1 card.'),
  dated: true,
  check: (wording) =>
    easedIfOld(
      wording,
      hits(piecesOf(wording, 'effect'), PATTERN).map((hit) =>
        remark(
          hit.group(1),
          `"${wordsAt(hit.group(1))}" does not say whether the second part needs the first, or comes after it. Use a standard joiner.`,
          offer('Write "then": later, and only if the first part happened', replace(hit, ', then ')),
          offer('Write "and if you do": together, and only if the first part happened', replace(hit, ', and if you do, ')),
          offer('Write "also, after that": later, whatever became of the first part', replace(hit, ', also, after that, ')),
        ),
      ),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onEnchantment } from '../samples';

export const replacementNoInstead: WordingRule = {
  code: 'replacement-no-instead',
  severity: 'warning',
  title: 'A replacement without "instead"',
  explanation:
    '"If … would" announces a replacement, and "instead" says that the original event does not happen. Without it, players ' +
    'cannot tell whether both things happen (rule 614.1a).',
  ...onEnchantment('If you would gain life, draw a card.', 'If you would gain life, draw a card instead.'),
  check: (wording) =>
    hits(sentencesOf(wording), /^if [^,]*\bwould\b[^,]*,.*[^.]/i)
      .filter(
        (hit) => !/\b(?:instead|prevent\w*|skips?|regenerate|additional time|rather than|can't|as though)\b/i.test(hit.within.ability.text),
      )
      .map((hit) =>
        remark(
          hit,
          'This says "would" but not "instead", so it is unclear whether the event still happens (rule 614.1a).',
          offer('Add "instead", so that the event no longer happens', insertAfter(hit, ' instead')),
        ),
      ),
};

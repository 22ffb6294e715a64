import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark, replace, safe } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const PATTERN = pattern`
  \bcounter target (?:[\w-]+,? ){0,4}?(?:${CARD_TYPE}|noncreature)( card)?(?=\.|$|, then| and | unless| with| an opponent
  | you don't)`;

export const counterNeedsSpell: WordingRule = {
  code: 'counter-needs-spell',
  severity: 'warning',
  title: 'Countering something that is not a spell',
  explanation:
    'Only a spell or an ability on the stack can be countered (rule 701.6a), and a bare type means a permanent that has ' +
    'already resolved (rule 109.2).',
  ...onInstant('Counter target artifact.', 'Counter target artifact spell.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN)
      .filter((hit) => !/\b(?:spell|ability)\b/i.test(hit.text))
      .map((hit) =>
        remark(
          hit,
          'Only spells and abilities can be countered (rule 701.6a). Add "spell".',
          safe('Add "spell"', replace({ ...hit, start: hit.end - hit.group(1).text.length }, ' spell')),
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';
import { PRICE, REWARD } from '../vocabulary';

const PATTERN = pattern`(?:(?:^|, )(?!discard)|you may )${PRICE}(,? (?:and )?then) ${REWARD}(?!.*\b(?:this way|that many|equal to)\b)`;

export const thenIsNotIf: WordingRule = {
  code: 'then-is-not-if',
  severity: 'hint',
  title: '"Then" used as a requirement',
  explanation:
    'In Magic, "then" only sets the order: the second part happens even when the first could not (rule 608.2c). In ' +
    'Yu-Gi-Oh! it also requires the first part, which is where the habit comes from.',
  ...onInstant('Sacrifice an artifact, then draw two cards.', 'Sacrifice an artifact. If you do, draw two cards.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'What follows "then" happens even if the first part could not be done (rule 608.2c).',
        offer('Write "If you do", so that it needs the first part', replace(hit.group(1), '. If you do,')),
      ),
    ),
};

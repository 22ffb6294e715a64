import type { WordingRule } from '../../../core/lint';
import { hits, insertBefore, offer, pattern, remark } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onEnchantment } from '../samples';

const PATTERN = pattern`
  ^when(?:ever)? ((?:other )?(?:(?!more |you |two |three |all |both |no )[\w-]+ )?(?!this\b|opponents|players)[a-z]+s
  (?: you control| an opponent controls)?) (?:die|enter|attack|block|leave|deal|become|are put|are dealt)\b`;

export const eachVsOneOrMore: WordingRule = {
  code: 'each-vs-one-or-more',
  severity: 'warning',
  title: 'A plural trigger that could fire once or many times',
  explanation:
    'When several things happen together, "a creature" triggers once for each and "one or more creatures" triggers once ' +
    '(rule 603.2c). A bare plural does not say which.',
  ...onEnchantment('Whenever Frogs you control attack, scry 1.', 'Whenever one or more Frogs you control attack, scry 1.'),
  check: (wording) =>
    hits(abilitiesOf(wording, 'triggered'), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'Does this trigger once, or once for each (rule 603.2c)? Write "one or more …" for once, or "a …" for each.',
        offer('Write "one or more", so that it triggers once for all of them', insertBefore(hit.group(1), 'one or more ')),
      ),
    ),
};

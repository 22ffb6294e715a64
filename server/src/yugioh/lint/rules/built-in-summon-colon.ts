import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { sentencesOf } from '../sentences';

const PATTERN = pattern`
  ^if (?:you control|your opponent controls|you have|there (?:is|are)|only your opponent)[^:;]*
  (: you can special summon this card)( \(from your hand\))?\.?$`;

export const builtInSummonColon: WordingRule = {
  code: 'built-in-summon-colon',
  severity: 'hint',
  title: 'A built-in Summon with a colon',
  explanation:
    'With a colon, the Summon is an effect: it starts a chain, and cards that negate effects stop it. With a comma and ' +
    '"(from your hand)" it starts no chain, and only cards that negate Summons do.',
  ...onMonster(
    'If you control no monsters: You can Special Summon this card.',
    'If you control no monsters, you can Special Summon this card (from your hand).',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN)
      .filter((hit) => hit.within.host === 'monster' && !/\bthis card is\b/i.test(hit.text))
      .map((hit) =>
        remark(
          hit.group(1),
          'The colon makes this Summon an effect that starts a chain.',
          offer(
            'Make it a Summon that starts no chain',
            replace(
              { ...hit.group(1), end: hit.group(1).end + hit.group(2).text.length },
              ', you can Special Summon this card (from your hand)',
            ),
          ),
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onEnchantment } from '../samples';

const PATTERN = /^([^,.]+,) (?!if )[^,.]+?(,? (if (?:you (?:control|have)|an opponent|there (?:is|are)) [^,.]+))\.?$/i;

export const interveningIfPosition: WordingRule = {
  code: 'intervening-if-position',
  severity: 'hint',
  title: 'A condition at the end of a trigger',
  explanation:
    'A condition straight after the trigger is checked when the event happens and again on resolution (rule 603.4). At the ' +
    'end of the sentence it is checked only on resolution, so the ability always triggers and a player can make the condition true ' +
    'in response.',
  ...onEnchantment(
    'At the beginning of your end step, you gain 2 life if you control a Frog.',
    'At the beginning of your end step, if you control a Frog, you gain 2 life.',
  ),
  check: (wording) =>
    hits(abilitiesOf(wording, 'triggered'), PATTERN).map((hit) =>
      remark(
        hit.group(3),
        'Here the condition is checked only on resolution, and the ability triggers even while it is false (rule 603.4).',
        offer(
          'Move it forward, so that it must also be true to trigger',
          insertAfter(hit.group(1), ` ${wordsAt(hit.group(3))},`),
          replace(hit.group(2), ''),
        ),
      ),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { says, sentencesOf } from '../sentences';

const REVIVES = pattern`
  \b(?:this card is (?:in your|sent to the) (?:GY|graveyard)[^.]*special summon (?:it|this card)
  |special summon this card from (?:your|the) (?:GY|graveyard))\b`;

export const mustVsMustFirst: WordingRule = {
  code: 'must-vs-must-first',
  severity: 'hint',
  title: 'A monster that cannot use its own revival',
  explanation:
    '"Must be Special Summoned by …" allows no other way, ever, not even the card\'s own revival effect. "Must first be" ' +
    'allows others once it has been Summoned properly.',
  ...onMonster(
    'Must be Special Summoned by Tributing 1 WIND monster. If this card is sent to the GY: You can Special Summon it.',
    'Must first be Special Summoned by Tributing 1 WIND monster. If this card is sent to the GY: You can Special Summon it.',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), /^(must) be \w+ summoned\b(?!.*\b(?:effects?|or)\b)/i)
      .filter(() => says(wording, REVIVES))
      .map((hit) =>
        remark(
          hit,
          'Without "first", this card can never be Summoned any other way, including by its own effect.',
          offer('Write "Must first be", so that it can be revived', insertAfter(hit.group(1), ' first')),
        ),
      ),
};

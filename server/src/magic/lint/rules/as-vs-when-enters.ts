import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { abilitiesOf, SELF } from '../abilities';
import { onEnchantment } from '../samples';

const PATTERN = pattern`
  ^(when) ${SELF} enters(?: the battlefield)?, (?:choose an? (?:color|(?:\w+ ){1,2}type|card name|number)|name a card)
  (?:\.?$|\.(?!.*\b(?:until|this turn|reveal|target|return|destroy)\b).*\b(?:has|have|get)\b)`;

export const asVsWhenEnters: WordingRule = {
  code: 'as-vs-when-enters',
  severity: 'hint',
  title: 'A lasting choice made by a trigger',
  explanation:
    'A "When … enters" trigger waits on the stack, and until it resolves nothing has been chosen. "As … enters" makes the ' +
    'choice part of entering, so nobody can act in the gap (rule 614.12a).',
  ...onEnchantment(
    'When this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+1.',
    'As this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+1.',
  ),
  check: (wording) =>
    hits(abilitiesOf(wording, 'triggered'), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'Players can respond while nothing has been chosen yet (rule 614.12a).',
        offer('Write "As", so that the choice is made while it enters', replace(hit.group(1), 'As')),
      ),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark } from '../../../core/lint-text';
import { abilitiesOf, SELF } from '../abilities';
import { onCreature } from '../samples';

const PATTERN = pattern`^(?:return|put) (this card(?= to (?:your|its owner's) hand)|${SELF}(?= (?:on)?to the battlefield))`;

export const wrongZoneAbility: WordingRule = {
  code: 'wrong-zone-ability',
  severity: 'warning',
  title: 'An ability that does not say where it works',
  explanation:
    'An ability of a permanent card works only on the battlefield, unless it names another zone to move the card from (rule ' + '113.6).',
  ...onCreature('{2}{G}: Return this card to the battlefield.', '{2}{G}: Return this card from your graveyard to the battlefield.'),
  check: (wording) =>
    abilitiesOf(wording, 'activated')
      .filter((ability) => !/\b(?:graveyard|exiled?|from|sacrifice|discard|command zone)\b/i.test(ability.text))
      .flatMap((ability) => hits([ability.effect], PATTERN))
      .map((hit) =>
        remark(
          hit,
          'No zone is named, so this can be activated only while the card is on the battlefield (rule 113.6).',
          offer('Make it work from the graveyard', insertAfter(hit.group(1), ' from your graveyard')),
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { abilitiesOf, sentencesOf } from '../abilities';
import { onInstant } from '../samples';

export const damageVsLife: WordingRule = {
  code: 'damage-vs-life',
  severity: 'warning',
  title: 'Damage and life mixed up',
  explanation:
    'Damage is dealt, and can be prevented or redirected (rule 120.1). Life is gained, lost or paid, and only by players ' +
    '(rule 119.3).',
  ...onInstant('Each opponent loses 3 damage.', 'Each opponent loses 3 life.'),
  check: (wording) => [
    ...hits(abilitiesOf(wording), /\b(?:loses?|gains?|pays?) (?:\w+|that much) (damage|health|hp)\b/i).map((hit) =>
      remark(
        hit,
        'What is lost, gained or paid is life; damage is dealt by a source (rules 119.3 and 120.1).',
        offer('Write "life", which damage prevention does not stop', replace(hit.group(1), 'life')),
      ),
    ),
    ...hits(abilitiesOf(wording), /\b(?:deals?|takes?) (?:\w+|that much) (life(?: loss| damage)?)\b/i).map((hit) =>
      remark(
        hit,
        'What is dealt is damage; life is lost (rules 119.3 and 120.1).',
        offer('Write "damage", which can be prevented', replace(hit.group(1), 'damage')),
      ),
    ),
    ...hits(sentencesOf(wording), /^(?:target|each|that) creature (?:loses|gains) \w+ life\b/i).map((hit) =>
      remark(hit, 'Only players have life (rule 119.3). Deal damage to the creature, or change its toughness.'),
    ),
  ],
};

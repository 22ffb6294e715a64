import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onEnchantment } from '../samples';

// "Your graveyard" is left alone: it also says who owns the card.
const TABLE: readonly Respelling[] = [
  [/(?<=\bcreature(?: you control| an opponent controls)? )is put into (?:a|the) graveyard from the battlefield/i, 'dies'],
  [/(?<=\bcreatures(?: you control)? )are put into (?:a graveyard|graveyards) from the battlefield/i, 'die'],
];
const OWN: readonly Respelling[] = [[/(?<=^when(?:ever)? ~+ )is put into (?:a|the) graveyard from the battlefield/i, 'dies']];
const WHY = 'The two mean the same (rule 700.4).';

export const diesLongForm: WordingRule = {
  code: 'dies-long-form',
  severity: 'information',
  dated: true,
  title: '"Dies" written out',
  explanation: 'For a creature, "dies" is short for going to a graveyard from the battlefield (rule 700.4).',
  ...onEnchantment('Whenever a creature is put into a graveyard from the battlefield, scry 1.', 'Whenever a creature dies, scry 1.'),
  check: (wording) => [
    ...respell(
      abilitiesOf(wording).filter((ability) => !/\bor (?:an? |another )?creature/i.test(ability.text)),
      TABLE,
      WHY,
    ),
    ...respell(
      abilitiesOf(wording).filter((ability) => /creature/i.test(ability.host.typeLine)),
      OWN,
      WHY,
    ),
  ],
};

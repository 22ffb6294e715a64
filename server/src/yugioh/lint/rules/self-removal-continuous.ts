import type { WordingRule } from '../../../core/lint';
import { examples, hits, offer, remark, replace } from '../../../core/lint-text';
import { piecesOf } from '../sentences';

const STAYS = /\b(?:continuous|field|equip)\b/i;

const PATTERN = /^you can (send this (?:face-up )?card to the (?:GY|graveyard))(, then |, and if you do, | and )/i;

export const selfRemovalContinuous: WordingRule = {
  code: 'self-removal-continuous',
  severity: 'hint',
  title: 'A lasting card that acts after removing itself',
  explanation:
    'A Continuous, Field or Equip card must still be face-up when its effect resolves, so removing it in response stops the ' +
    'effect. If the card sends itself away as the cost, the effect is safe from that.',
  ...examples(
    '[Lantern Shrine]\nContinuous Spell',
    'During your Main Phase: You can send this card to the GY, then draw 1 card.',
    'During your Main Phase: You can send this card to the GY; draw 1 card.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), PATTERN)
      .filter(({ within: { sentence } }) => sentence.host !== 'monster' && !sentence.cost && STAYS.test(wording.card.faces[0].typeLine))
      .map((hit) =>
        remark(
          hit.group(1),
          'This card leaves only on resolution. If it is destroyed in response, the effect does nothing.',
          offer('Send it as the cost, so that the effect resolves anyway', replace(hit.group(2), '; ')),
        ),
      ),
};

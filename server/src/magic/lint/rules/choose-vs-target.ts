import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const PATTERN = pattern`
  (?:^|, )((?:choose|select|pick) an? ((?:\w+ )?${CARD_TYPE}(?: an opponent controls| you don't control)?)
  (?:,? and|,? then|\.) (destroy|exile|tap) (?:it|that \w+))\b`;

export const chooseVsTarget: WordingRule = {
  code: 'choose-vs-target',
  severity: 'hint',
  title: 'Removal that chooses without targeting',
  explanation:
    'Only the word "target" makes a target (rule 115.10a). A choice is made on resolution, so it gets past hexproof, shroud ' +
    'and ward, and the opponent cannot tell what to save.',
  ...onInstant('Choose an artifact and exile it.', 'Exile target artifact.'),
  check: (wording) =>
    hits(
      abilitiesOf(wording).map((ability) => ability.effect),
      PATTERN,
    ).map((hit) =>
      remark(
        hit.group(1),
        'This does not target, so it gets past hexproof and ward and cannot fizzle (rule 115.10a).',
        offer('Make it target', reword(hit.group(1), `${hit.group(3).text.toLowerCase()} target ${wordsAt(hit.group(2))}`)),
      ),
    ),
};

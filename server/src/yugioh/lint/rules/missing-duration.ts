import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';

const PATTERN = /^(?:it|that target|that monster) (?:gains|loses) \d+ (?:ATK(?:\/DEF| and DEF)?|DEF)(?=\.?$)/i;

export const missingDuration: WordingRule = {
  code: 'missing-duration',
  severity: 'hint',
  title: 'A change that never ends',
  explanation: 'An ATK or DEF change with no duration lasts for as long as the monster stays face-up.',
  ...onSpell(
    'Target 1 face-up monster on the field; it loses 600 ATK.',
    'Target 1 face-up monster on the field; it loses 600 ATK until the end of this turn.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), PATTERN)
      .filter(({ within: { sentence } }) => /\btarget\b/i.test(sentence.cost?.text ?? ''))
      .map((hit) =>
        remark(
          hit,
          'No duration is given, so this lasts for as long as the monster is face-up.',
          offer('Add "until the end of this turn", so that it ends', insertAfter(hit, ' until the end of this turn')),
        ),
      ),
};

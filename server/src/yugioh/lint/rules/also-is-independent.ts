import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';
import { REWARD } from '../vocabulary';

const PATTERN = pattern`^(?:you can )?(?:destroy|banish) (?:it|them|that \w+|those \w+), (also),? (?=${REWARD}\b)`;

export const alsoIsIndependent: WordingRule = {
  code: 'also-is-independent',
  severity: 'hint',
  title: 'A reward after "also"',
  explanation: '"Also" joins two parts that do not depend on each other, so the second happens even when the first fails.',
  ...onSpell(
    'Target 1 Trap on the field; banish it, also gain 900 LP.',
    'Target 1 Trap on the field; banish it, and if you do, gain 900 LP.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'What follows "also" happens even if the target is lost or survives.',
        offer('Write "and if you do", so that it needs the first part', replace({ ...hit.group(1), end: hit.end }, 'and if you do, ')),
      ),
    ),
};

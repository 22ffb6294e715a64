import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, trimmed } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';
import { REWARD } from '../vocabulary';

const PATTERN = pattern`
  ^(?:you can )?(?:destroy|banish|return|send|shuffle|special summon|negate) [^,.]*?(,? and) (?=${REWARD} (?!it\b|them\b|that\b))`;

export const bareAnd: WordingRule = {
  code: 'bare-and',
  severity: 'hint',
  title: 'A bare "and" between two actions',
  explanation:
    'A bare "and" is all or nothing: if either part cannot be done, neither is. "And if you do" lets the first part happen ' + 'by itself.',
  ...onSpell(
    'Target 1 Spell on the field; destroy it and gain 500 LP.',
    'Target 1 Spell on the field; destroy it, and if you do, gain 500 LP.',
  ),
  dated: true,
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), PATTERN).map((hit) =>
      remark(
        trimmed(hit.group(1)),
        'With a bare "and", neither part happens unless both can.',
        offer('Write "and if you do", so that the first part can happen alone', replace(hit.group(1), ', and if you do,')),
      ),
    ),
};

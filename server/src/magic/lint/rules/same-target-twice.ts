import type { WordingRule } from '../../../core/lint';
import { hits, insertBefore, offer, remark } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

const PATTERN = /\btarget creature(?: you control)? (?:fights|deals damage equal to its \w+ to) (target creature)(?=\.|,|$)/i;

export const sameTargetTwice: WordingRule = {
  code: 'same-target-twice',
  severity: 'hint',
  title: 'Two targets that may be one object',
  explanation:
    'Each use of the word "target" is chosen separately, and one object may fill several of them (rule 115.3). "Another" ' +
    'rules that out.',
  ...onInstant(
    'Target creature deals damage equal to its power to target creature.',
    'Target creature deals damage equal to its power to another target creature.',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'The same creature can be chosen for both targets (rule 115.3).',
        offer('Write "another target", so that they must differ', insertBefore(hit.group(1), 'another ')),
      ),
    ),
};

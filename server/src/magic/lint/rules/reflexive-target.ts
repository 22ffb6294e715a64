import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, reword } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

export const reflexiveTarget: WordingRule = {
  code: 'reflexive-target',
  severity: 'hint',
  title: 'A target that is chosen before the payment',
  explanation:
    'With "If you do", the target is chosen when the ability goes on the stack, before anyone knows whether you will pay, ' +
    'and losing it cancels the payment too. "When you do" starts a second trigger, which chooses its target after you have paid ' +
    '(rule 603.12).',
  ...onCreature(
    'Whenever this creature attacks, you may pay {1}. If you do, tap target creature.',
    'Whenever this creature attacks, you may pay {1}. When you do, tap target creature.',
  ),
  check: (wording) =>
    hits(
      abilitiesOf(wording, 'triggered', 'spell', 'activated'),
      /\byou may (?:pay|sacrifice|discard)\b[^.]*\. (if) you do, [^.]*\btarget\b/i,
    ).map((hit) =>
      remark(
        hit.group(1),
        'The target is chosen before the player decides whether to pay (rule 603.12).',
        offer('Write "When you do", so that the target is chosen after paying', reword(hit.group(1), 'when')),
      ),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

const PATTERN = pattern`
  \btarget [^;]*; (?:destroy|banish|return|send|shuffle|add|special summon) (both(?: of them| (?:those )?targets)?)
  (?=[.,]|$| to | into )`;

export const bothVsThem: WordingRule = {
  code: 'both-vs-them',
  severity: 'hint',
  title: '"Both" is all or nothing',
  explanation: 'With "both", losing one target saves the other. With "them", the effect does what it can to those that are left.',
  ...onSpell('Target 2 monsters on the field; banish both.', 'Target 2 monsters on the field; banish them.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN).map((hit) =>
      remark(
        hit.group(1),
        'If either target is lost, nothing happens to the other.',
        offer('Write "them", so that the remaining target is still hit', replace(hit.group(1), 'them')),
      ),
    ),
};

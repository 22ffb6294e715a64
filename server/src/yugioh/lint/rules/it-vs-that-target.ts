import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

export const itVsThatTarget: WordingRule = {
  code: 'it-vs-that-target',
  severity: 'hint',
  title: '"It" for a target that may be turned over',
  explanation:
    '"It" does not check the target\'s requirements again, so a Set card is still hit after it has been flipped or chained. ' +
    '"That target" checks them on resolution.',
  ...onSpell('Target 1 Set Spell/Trap on the field; banish it.', 'Target 1 Set Spell/Trap on the field; banish that target.'),
  check: (wording) =>
    hits(sentencesOf(wording), /\btarget 1 (?:set|face-down) [^;]*; (?:destroy|banish|return|send|shuffle) (it)\b/i).map((hit) =>
      remark(
        hit.group(1),
        '"It" is still hit if the card is face-up by then. "That target" would have to be face-down still.',
        offer('Write "that target", so that it is spared once face-up', replace(hit.group(1), 'that target')),
      ),
    ),
};

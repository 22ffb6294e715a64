import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, reword } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onEnchantment } from '../samples';

export const triggerAsReplacement: WordingRule = {
  code: 'trigger-as-replacement',
  severity: 'warning',
  title: 'A trigger that tries to replace its event',
  explanation:
    'A trigger goes on the stack after its event, which is too late to change or prevent it. A replacement effect is ' +
    'written "If … would …, … instead" (rules 603.1 and 614.1a).',
  ...onEnchantment('Whenever a Frog would die, exile it instead.', 'If a Frog would die, exile it instead.'),
  check: (wording) =>
    hits(sentencesOf(wording), /^(when(?:ever)?)\b(?! you do)([^,]*)(,.*)?/i).flatMap((hit) => {
      const would = /(?<!that )\bwould\b/i.test(hit.group(2).text);
      const instead =
        /\binstead\b/i.test(hit.text) &&
        !/\bcasts?\b|combat damage/i.test(hit.text) &&
        !/\b(?:if|unless|would|until)\b/i.test(hit.group(3).text);
      if (!would && !instead) return [];
      return [
        remark(
          hit.group(1),
          'A trigger comes after its event, so it cannot replace it (rule 614.1a). Write "If … would …, … instead".',
          would && offer('Write "If", so that it replaces the event', reword(hit.group(1), 'if')),
        ),
      ];
    }),
};

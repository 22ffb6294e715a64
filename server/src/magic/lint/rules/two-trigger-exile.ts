import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf, SELF } from '../abilities';
import { onEnchantment } from '../samples';

const EXILES = pattern`^when (${SELF}) enters[^.]*\bexile (?:another |up to one )?target (?![^.]*\b(?:until|card)\b)[^.]*`;
const RETURNS = pattern`
  ^when ${SELF} (?:leaves the battlefield|leaves play|dies), return (?:the exiled|that|all cards exiled
  |the card)[^.]*to the battlefield[^.]*\.?$`;

export const twoTriggerExile: WordingRule = {
  code: 'two-trigger-exile',
  severity: 'hint',
  title: 'An exile that can be made permanent',
  explanation:
    'If the permanent is removed while its first trigger waits, the second trigger resolves first and returns nothing, and ' +
    'the exile is then for good. A single ability with "until" exiles nothing in that case (rule 610.3).',
  ...onEnchantment(
    'When this enchantment enters, exile target artifact.\n' +
      'When this enchantment leaves the battlefield, return the exiled card to the battlefield.',
    'When this enchantment enters, exile target artifact until this enchantment leaves the battlefield.',
  ),
  check(wording) {
    const triggers = abilitiesOf(wording, 'triggered');
    const [exile] = hits(triggers, EXILES);
    const [back] = exile ? hits(triggers, RETURNS) : [];
    if (!exile || back?.face !== exile.face || back.start < exile.end) return [];
    return [
      remark(
        exile,
        'If this permanent leaves in response, the return happens first and the card stays exiled for good (rule 610.3).',
        offer(
          'Use one ability with "until", so that the exile always ends',
          insertAfter(exile, ` until ${wordsAt(exile.group(1))} leaves the battlefield`),
          replace({ ...back, start: back.start - 1 }, ''),
        ),
      ),
    ];
  },
};

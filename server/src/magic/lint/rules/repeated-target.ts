import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const PATTERN = pattern`
  (?<!another |other )\btarget (${CARD_TYPE}(?: you control)?)\b(?! card| an opp| you don)[^.]*\. (?:(?:un)?tap )?(target \1)
  (?= (?:gets|gains|has|can|becomes|doesn)|\.|$)`;

export const repeatedTarget: WordingRule = {
  code: 'repeated-target',
  severity: 'hint',
  title: '"Target" repeated for the same thing',
  explanation:
    'Every "target" is a fresh choice, so the two sentences can hit different things, and the spell still resolves if only ' +
    'one is lost (rule 115.3). Say "it" or "that creature" to mean the same one.',
  ...onInstant(
    'Tap target creature. Target creature gets -2/-0 until end of turn.',
    'Tap target creature. It gets -2/-0 until end of turn.',
  ),
  check: (wording) =>
    hits(abilitiesOf(wording), PATTERN).map((hit) =>
      remark(
        hit.group(2),
        'This is a second target, which need not be the same as the first (rule 115.3).',
        offer('Write "It", so that there is only one target', reword(hit.group(2), 'it')),
      ),
    ),
};

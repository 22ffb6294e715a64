import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark } from '../../../core/lint-text';
import { bareStatics } from '../abilities';
import { onEnchantment } from '../samples';
import { ACTION } from '../vocabulary';

const PATTERN = pattern`
  ^(?:(?:as long as|while|during) [^,]*, )?(?:(?:you may )?${ACTION} |~+ deals \w+ damage to )?(?:another |up to \w+ |any )?
  (target)\b`;

export const targetInStatic: WordingRule = {
  code: 'target-in-static',
  severity: 'warning',
  title: 'A static ability with a target',
  explanation:
    'Only spells and activated or triggered abilities go on the stack and choose targets (rule 115.1). A line on a ' +
    'permanent with no cost and no trigger is static, and never gets to choose.',
  ...onEnchantment('Target creature gets +1/+2.', '{W}: Target creature gets +1/+2 until end of turn.'),
  check: (wording) =>
    hits(bareStatics(wording), PATTERN)
      .filter(
        (hit) =>
          hit.within.host.typeLine !== '' && !/\bto\b.*\btarget|^(?:tap|sacrifice|discard) .* to /i.test(hit.text.replace('damage to', '')),
      )
      .map((hit) =>
        remark(
          hit.group(1),
          'This ability has no cost and no trigger, so it never chooses a target (rule 115.1). ' +
            'Give it one, or on an Aura write "enchanted", on an Equipment "equipped".',
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, type Hit } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onEnchantment } from '../samples';
import { ACTION } from '../vocabulary';

const PATTERN = pattern`
  ^((during|on|in|at(?: the)?(?: start of| end of| beginning of)?|each|every) (?:the (?=end step))?(?:each of )?
  (your|each|every|each player's|each opponent's)? ?(upkeep|end step|end phase|draw step|turn|combat)s?(?: step| phase)?),? (?=
  (?:if [^,]*, )?(?:(?:you (?:may )?)?${ACTION}\b|[^,.]* (?:deals \w+ damage|draws|mills|sacrifices|(?:gains|loses) \w+ life
  |discards|until end of turn)\b))`;

function moment(hit: Hit): string | undefined {
  const [lead, step] = [hit.group(2).text.toLowerCase(), hit.group(4).text.toLowerCase()];
  const whose = hit.group(3).text.toLowerCase().replace('every', 'each') || (/^e/.test(lead) ? 'each' : 'the');
  if (step === 'combat') return /(?:end|beginning) of/.test(lead) ? undefined : whose === 'your' ? 'combat on your turn' : 'each combat';
  if (step === 'turn') return `${whose} ${lead.includes('end of') ? 'end step' : 'upkeep'}`;
  return lead.includes('beginning of') && step !== 'end phase' ? undefined : `${whose} ${step.replace('phase', 'step')}`;
}

export const vaguePhaseTrigger: WordingRule = {
  code: 'vague-phase-trigger',
  severity: 'warning',
  title: 'A turn trigger with no exact moment',
  explanation:
    'A trigger tied to the turn needs the beginning of a named step (rule 603.2b). "During your upkeep" and "at the start ' +
    'of your turn" give no moment at which it goes on the stack.',
  ...onEnchantment('At the start of your turn, scry 1.', 'At the beginning of your upkeep, scry 1.'),
  check: (wording) =>
    hits(abilitiesOf(wording, 'static', 'triggered'), PATTERN).flatMap((hit) => {
      const step = moment(hit);
      if (!step || /\b(?:would|instead|rather than)\b|:/i.test(hit.within.text)) return [];
      return [
        remark(
          hit.group(1),
          `This names no exact moment at which to trigger (rule 603.2b). Write "At the beginning of ${step}".`,
          offer(`Trigger at the beginning of ${step}`, replace(hit.group(1), `At the beginning of ${step}`)),
        ),
      ];
    }),
};

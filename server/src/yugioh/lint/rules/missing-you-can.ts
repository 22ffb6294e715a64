import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { sentencesOf } from '../sentences';
import { ACTION, PAYMENT } from '../vocabulary';

const AT_WILL = /^(?:once per turn|(?:once per turn, )?during (?:your|the) main phase(?: [12])?)?(?: ?\(quick effect\))?$/i;
const OPENING = pattern`^(?:${ACTION}|${PAYMENT}|target)\b`;

export const missingYouCan: WordingRule = {
  code: 'missing-you-can',
  severity: 'warning',
  title: 'A monster\'s own effect without "You can"',
  explanation:
    'An effect that a player uses when they like says "You can". Without those words it reads as mandatory, yet names no ' +
    'event that would set it off.',
  ...onMonster('Once per turn: Pay 500 LP; draw 1 card.', 'Once per turn: You can pay 500 LP; draw 1 card.'),
  dated: true,
  check: (wording) =>
    sentencesOf(wording)
      .filter(
        (each) => each.host === 'monster' && !each.bullet && (each.condition ?? each.cost) && AT_WILL.test(each.condition?.text ?? ''),
      )
      .filter((each) => !/\byou (?:can|may)\b/i.test(each.text))
      .flatMap((sentence) => hits([sentence.cost ?? sentence.effect], OPENING))
      .map((hit) =>
        remark(
          hit,
          'Without "You can", this reads as mandatory, but nothing says when it must be used.',
          offer(
            'Add "You can", so that it is optional',
            replace(hit, `You can ${/^(?:special|tribute)/i.test(hit.text) ? hit.text : hit.text.toLowerCase()}`),
          ),
        ),
      ),
};

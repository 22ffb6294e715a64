import type { WordingRule } from '../../../core/lint';
import { offer, remark, reword } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { missableTriggers } from '../sentences';
import { ALWAYS_FOLLOWED } from '../vocabulary';

export const whenCanMiss: WordingRule = {
  code: 'when-can-miss',
  severity: 'hint',
  title: 'An optional "When" trigger',
  explanation:
    'An optional trigger that says "When" works only if its event was the last thing to happen. It is lost when the event ' +
    'is a cost, a Tribute or material, part of Chain Link 2 or higher, or comes before a "then". With "If" it always gets its turn. ' +
    'Many printed cards say "When" on purpose.',
  ...onMonster('When this card is banished: You can gain 800 LP.', 'If this card is banished: You can gain 800 LP.'),
  check: (wording) =>
    missableTriggers(wording)
      .filter(({ condition }) => !ALWAYS_FOLLOWED.test(condition))
      .map(({ when, condition }) => {
        const ways = /\bsummoned\b/i.test(condition)
          ? 'at Chain Link 2 or higher, or before a "then"'
          : 'as a cost, as material, or at Chain Link 2 or higher';
        return remark(
          when,
          `"When… You can" misses the timing unless its event is the last thing to happen, so not ${ways}. "If" never misses.`,
          offer('Write "If", so that it cannot miss the timing', reword(when, 'if')),
        );
      }),
};

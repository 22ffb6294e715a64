import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, reword } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { sentencesOf } from '../sentences';
import { ALWAYS_FOLLOWED } from '../vocabulary';

export const whenCanNeverFire: WordingRule = {
  code: 'when-can-never-fire',
  severity: 'warning',
  title: 'An optional "When" trigger that always misses',
  explanation:
    'Materials and Tributes leave before the Summon, and a cost is paid before its effect resolves. Such an event is never ' +
    'the last thing to happen, so an optional "When" trigger for it can never be activated.',
  ...onMonster(
    'When this card is Tributed for a Tribute Summon: You can draw 1 card.',
    'If this card is Tributed for a Tribute Summon: You can draw 1 card.',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), /^(?:once per turn, )?(when) ([^:;]*?)[:,] *you (?:can|may)\b(?! only| treat)/i)
      .filter(
        (hit) =>
          hit.within.host !== 'fast' &&
          ALWAYS_FOLLOWED.test(hit.group(2).text) &&
          !/quick effect|\bwould\b|\bor (?:is|when|if|by)\b/i.test(hit.text),
      )
      .map((hit) =>
        remark(
          hit.group(1),
          'Something always happens after this event, so "When… You can" misses the timing every time. Write "If".',
          offer('Write "If", so that it can be activated', reword(hit.group(1), 'if')),
        ),
      ),
};

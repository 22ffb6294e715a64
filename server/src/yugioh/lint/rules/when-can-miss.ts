import type { WordingRule } from '../../../core/lint';
import { offer, remark, reword } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { plain } from '../../../core/text';
import { onMonster } from '../samples';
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
  check: ({ card, reading }) =>
    reading.abilities.flatMap(({ canMissTiming, triggerWord, face, end }) => {
      if (!canMissTiming || !triggerWord) return [];
      const when = { card, face, ...triggerWord };
      const [condition = ''] = plain(wordsAt({ ...when, end })).split(/:|, you can/i, 1);
      // One that always misses is `when-can-never-fire`'s to report.
      if (!/^when\b/i.test(condition) || ALWAYS_FOLLOWED.test(condition)) return [];
      const ways = /\bsummon/i.test(condition)
        ? 'at Chain Link 2 or higher, or before a "then"'
        : 'as a cost, as material, or at Chain Link 2 or higher';
      const message = `"When… You can" works only if its event is the last thing to happen. It misses the timing ${ways}. "If" never does.`;
      return [remark(when, message, offer('Write "If", so that it cannot miss the timing', reword(when, 'if')))];
    }),
};

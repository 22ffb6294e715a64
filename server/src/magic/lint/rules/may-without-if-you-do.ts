import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, uncapital } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { PRICE, REWARD } from '../vocabulary';

const PATTERN = pattern`\byou may ${PRICE}\. ((?:then,? )?)(${REWARD})(?![^.]*\b(?:this way|that many|if)\b)`;

export const mayWithoutIfYouDo: WordingRule = {
  code: 'may-without-if-you-do',
  severity: 'hint',
  title: 'A reward that does not depend on its price',
  explanation:
    'After "you may", the next sentence happens whether or not the player did it. "If you do" ties the two together (rule ' + '118.12).',
  ...onInstant('You may sacrifice a land. You gain 4 life.', 'You may sacrifice a land. If you do, you gain 4 life.'),
  check: (wording) =>
    hits(abilitiesOf(wording), PATTERN).map((hit) => {
      const reward = hit.group(2);
      const words = reward.text.startsWith('~') ? wordsAt(reward) : uncapital(wordsAt(reward));
      return remark(
        reward,
        'This happens even if the player turns down the "may" before it (rule 118.12).',
        offer('Add "If you do", so that it has to be paid for', replace({ ...reward, start: hit.group(1).start }, `If you do, ${words}`)),
      );
    }),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, uncapital } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { PRICE, REWARD } from '../vocabulary';

const OPENING = pattern`^(${PRICE})\.\s+(?=${REWARD})(?!.*\b(?:this way|sacrificed|discarded|that many)\b)`;

export const costWrittenAsEffect: WordingRule = {
  code: 'cost-written-as-effect',
  severity: 'hint',
  title: 'A price that is not a cost',
  explanation:
    "An instruction in a spell's text is carried out only as far as it can be, and the rest happens regardless. To make the " +
    'player pay, write it as an additional cost (rule 118.8).',
  ...onInstant('Discard a card. You gain 6 life.', 'As an additional cost to cast this spell, discard a card.\nYou gain 6 life.'),
  check(wording) {
    const [first, second] = abilitiesOf(wording, 'spell');
    if (!first) return [];
    const opening = second?.face === first.face ? { ...first, text: `${first.text} ${second.text}` } : first;
    return hits([opening], OPENING).map((hit) => {
      const price = hit.group(1);
      const gap = { ...price, start: price.end + 1, end: Math.max(price.end + 1, Math.min(hit.end, first.end)) };
      return remark(
        price,
        'This is not a cost: a player who cannot do it still gets the rest (rule 118.8).',
        offer(
          'Make it an additional cost, which must be paid to cast the spell',
          replace(price, `As an additional cost to cast this spell, ${uncapital(wordsAt(price))}`),
          replace(gap, hit.end < first.end ? '\n' : ''),
        ),
      );
    });
  },
};

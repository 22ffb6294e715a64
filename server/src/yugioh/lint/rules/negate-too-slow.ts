import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark, reword } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf, says } from '../sentences';

const PATTERN = /^(?:once per turn, )?(if|when) (?!this card is activated)[^:]*\b(?:is activated|activates)\b[^:]*/i;
const NEGATES = /^(?:you can )?negate (?:the|that|its) (?:activation|effect|card|spell|trap)\b|^(?:you can )?negate it\b/i;

export const negateTooSlow: WordingRule = {
  code: 'negate-too-slow',
  severity: 'warning',
  title: 'A negation that is too slow to respond',
  explanation:
    "To negate an activation, an effect must be chained straight to it. A monster's trigger waits until the chain is over, " +
    'and a Spell that is not Quick-Play cannot be chained at all.',
  ...onMonster(
    'If your opponent activates a Trap Card: You can Tribute this card; negate the activation.',
    'When your opponent activates a Trap Card (Quick Effect): You can Tribute this card; negate the activation.',
  ),
  dated: true,
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), PATTERN).flatMap((hit) => {
      const { sentence } = hit.within;
      if (sentence.host === 'fast' || !NEGATES.test(sentence.effect.text) || /quick effect|either player's/i.test(sentence.text)) return [];
      if (/\btarget\b/i.test(sentence.cost?.text ?? '')) return [];
      if (sentence.host === 'slow') {
        return [
          remark(
            hit,
            'This card is Spell Speed 1, so it cannot be chained to what it should negate. Make it a Quick-Play Spell or a Trap.',
          ),
        ];
      }
      if (says(wording, sentence.bullet ? /quick effect|either player's/i : /is a quick effect/i)) return [];
      return [
        remark(
          hit,
          'As a trigger, this waits until the chain is over, when there is nothing left to negate. Write "When … (Quick Effect):".',
          offer('Make it a Quick Effect, so that it can be chained', reword(hit.group(1), 'when'), insertAfter(hit, ' (Quick Effect)')),
        ),
      ];
    }),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf, says } from '../sentences';

const PATTERN = pattern`
  ^(?:once per turn, )?(?:during|on|in) (?:(?:your|the) opponent's (?:turn|main phase|battle phase)|(?:either|any) turn)
  (?:, (?:if|while) you (?:control|have)\b[^(]*)?$`;

export const missingQuickEffect: WordingRule = {
  code: 'missing-quick-effect',
  severity: 'warning',
  title: "A monster effect for the opponent's turn that is not Quick",
  explanation:
    'A monster\'s effect that answers no event is Spell Speed 1 unless it says "(Quick Effect)", and Spell Speed 1 cannot be ' +
    "used in the opponent's turn.",
  ...onMonster(
    "During your opponent's Main Phase: You can Tribute this card; draw 1 card.",
    "During your opponent's Main Phase (Quick Effect): You can Tribute this card; draw 1 card.",
  ),
  dated: true,
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), PATTERN)
      .filter(
        ({ within: { sentence } }) =>
          sentence.host === 'monster' && /: you (?:can|may)\b/i.test(sentence.text) && !says(wording, /is a quick effect/i),
      )
      .map((hit) =>
        remark(
          hit,
          'Without "(Quick Effect)", this is too slow to be used in your opponent\'s turn.',
          offer('Add "(Quick Effect)", making it Spell Speed 2', insertAfter(hit, ' (Quick Effect)')),
        ),
      ),
};

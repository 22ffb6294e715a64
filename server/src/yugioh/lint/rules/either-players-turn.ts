import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { onMonster } from '../samples';
import { piecesOf } from '../sentences';

export const eitherPlayersTurn: WordingRule = {
  code: 'either-players-turn',
  severity: 'information',
  dated: true,
  title: '"During either player\'s turn"',
  explanation: 'A monster\'s Spell Speed 2 effect is now marked "(Quick Effect)", just before its colon.',
  ...onMonster(
    "During either player's turn: You can discard this card; gain 500 LP.",
    '(Quick Effect): You can discard this card; gain 500 LP.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), /^(once per turn, )?during either player's turn(?:, (.+))?$/i)
      .filter(
        (hit) =>
          hit.within.sentence.host === 'monster' &&
          !/quick effect|^if .*\bis (?:\w+ )?(?:summoned|sent|destroyed)/i.test(hit.group(2).text),
      )
      .map((hit) => {
        const rest = capital([hit.group(1).text && 'once per turn', wordsAt(hit.group(2))].filter(Boolean).join(', '));
        return remark(
          hit,
          'Today\'s cards mark this as "(Quick Effect)".',
          offer('Write "(Quick Effect)", which makes it Spell Speed 2', replace(hit, `${rest} (Quick Effect)`.trimStart())),
        );
      }),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const PATTERN = pattern`
  (?:^|, |then |you may )(sacrifice (target|an opponent's|an?|all) ((?:[\w-]+ )?${CARD_TYPE})s?
  ( (?:an|target|your) opponents? controls?| you don't control| that player controls| defending player controls)?)(?=[.,]|$)`;

export const sacrificeNotYours: WordingRule = {
  code: 'sacrifice-not-yours',
  severity: 'warning',
  title: "Sacrificing another player's permanent",
  explanation: 'A player can sacrifice only what they control (rule 701.21a). Aimed at anything else, the instruction does nothing.',
  ...onInstant("Sacrifice target artifact you don't control.", 'Target opponent sacrifices an artifact.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN)
      .filter((hit) => hit.group(4).text !== '' || /^target|'s/i.test(hit.group(2).text))
      .map((hit) => {
        const what = `${/^[aeiou]/i.test(hit.group(3).text) ? 'an' : 'a'} ${wordsAt(hit.group(3))}`;
        return remark(
          hit.group(1),
          "You cannot sacrifice another player's permanent (rule 701.21a). Have that player sacrifice it.",
          !/^you may|sacrifice all/i.test(hit.text) &&
            offer('Have an opponent sacrifice one, of their own choice', reword(hit.group(1), `target opponent sacrifices ${what}`)),
        );
      }),
};

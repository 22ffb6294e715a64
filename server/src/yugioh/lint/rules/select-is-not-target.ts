import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { easedIfOld, piecesOf } from '../sentences';
import { COUNT } from '../vocabulary';

const PATTERN = pattern`
  (?:^(?:you (?:can|may) )?|\b(?:then|and) )(select|choose|pick|designate) ${COUNT} (?:
  (?!effect|zone|type|attribute)[\w/"-]+ ){0,5}?(?:monster|card|spell|trap)s?\b(?! (?:card )?(?:zone|type|name))
  (?![^;]*\b(?:hand|deck)\b)`;

export const selectIsNotTarget: WordingRule = {
  code: 'select-is-not-target',
  severity: 'warning',
  title: '"Select" in place of "target"',
  explanation:
    'An effect targets only if it says "target". A card that is "selected" or "chosen" is not protected by "cannot be ' +
    'targeted", and nothing that answers targeting can respond.',
  ...onSpell('Choose 1 monster on the field; return it to the hand.', 'Target 1 monster on the field; return it to the hand.'),
  dated: true,
  check(wording) {
    const unpunctuated = piecesOf(wording, 'effect').filter((piece) => !piece.sentence.cost && /^(?:you can )?select\b/i.test(piece.text));
    return easedIfOld(
      wording,
      hits([...piecesOf(wording, 'cost'), ...unpunctuated], PATTERN).map((hit) =>
        remark(
          hit.group(1),
          `"${wordsAt(hit.group(1))}" does not target. Write "target" before a semicolon, or "choose" after it for a choice on resolution.`,
          hit.within.sentence.cost !== undefined && offer('Write "target", so that it targets', reword(hit.group(1), 'target')),
        ),
      ),
    );
  },
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, textBefore } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { easedIfOld, piecesOf } from '../sentences';
import { ACTION, COUNT } from '../vocabulary';

const PATTERN = pattern`
  (?:^(?:you (?:can|may) )?|,? (?:then|and|also|if you do,) (?:you can )?)(target ${COUNT} [^;]*?)
  (?:(, and if you do, |,? and |, then |, |; |\. ?)(?=${ACTION}\b|it\b)|$)`;

export const targetAfterSemicolon: WordingRule = {
  code: 'target-after-semicolon',
  severity: 'warning',
  title: 'A target chosen on resolution',
  explanation: 'Targets are chosen at activation, so they stand before the semicolon, after any cost.',
  ...onSpell(
    'Discard 1 card; target 1 Spell on the field and destroy it.',
    'Discard 1 card, then target 1 Spell on the field; destroy it.',
  ),
  check: (wording) =>
    easedIfOld(
      wording,
      hits(piecesOf(wording, 'effect'), PATTERN)
        .filter(
          (hit) =>
            !/\binstead\b|\bthese effects\b/i.test(hit.within.text) &&
            !/^(?:if|when|while|during)\b|\b(?:cannot|that|would|must)\b/i.test(textBefore(hit)),
        )
        // A semicolon that stands for a colon is `punctuation-order`'s to report.
        .filter((hit) => !/^(?:if|when|during|once)\b/i.test(hit.within.sentence.cost?.text ?? ''))
        .map((hit) => {
          const { cost } = hit.within.sentence;
          const moves = hit.start === hit.within.start && hit.group(2).text !== '' && !/\btarget/i.test(cost?.text ?? '');
          const afterCost = cost ? [replace({ ...cost, start: cost.end, end: hit.group(1).start + 1 }, ', then t')] : [];
          return remark(
            hit.group(1),
            'Targets are chosen at activation, so they belong before a semicolon: "target …; do this to it".',
            moves && offer('Choose the target at activation', ...afterCost, replace(hit.group(2), '; ')),
          );
        }),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';

export const restrictionBehindThen: WordingRule = {
  code: 'restriction-behind-then',
  severity: 'hint',
  title: 'A drawback that depends on the benefit',
  explanation:
    'What follows "then" happens only if the first part did, so the drawback can be dodged. It also comes later, which can ' +
    'make a trigger miss the timing. Drawbacks are joined with "also".',
  ...onSpell('Gain 2000 LP, then you cannot Special Summon this turn.', 'Gain 2000 LP, also you cannot Special Summon this turn.'),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), /, (then),? (?:for the rest of this turn, )?you (?:cannot|can't)\b/i).map((hit) =>
      remark(
        hit.group(1),
        'After "then", this drawback applies only if the first part happened.',
        offer('Write "also", so that it always applies', replace(hit.group(1), 'also')),
      ),
    ),
};

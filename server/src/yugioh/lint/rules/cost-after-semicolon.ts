import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';
import { ACTION } from '../vocabulary';

const PATTERN = pattern`
  ^(?:you can )?((?:discard|tribute|detach) \d [^,.]*?|(?:discard|tribute) this card|pay \d+ (?:LP|life points))
  (, then |, and if you do, | to | and )(?=${ACTION}\b)(?!.*\b(?:same number|that many)\b)`;

export const costAfterSemicolon: WordingRule = {
  code: 'cost-after-semicolon',
  severity: 'hint',
  title: 'A price that is paid on resolution',
  explanation:
    'Only what stands before a semicolon is a cost. Anything else is done on resolution: it is not paid if the effect is ' +
    'negated, and it counts as "by a card effect".',
  ...onSpell('Discard 1 card, then draw 2 cards.', 'Discard 1 card; draw 2 cards.'),
  check: (wording) =>
    hits(
      piecesOf(wording, 'effect').filter(({ sentence }) => !sentence.cost && !sentence.bullet),
      PATTERN,
    )
      .filter((hit) => hit.within.sentence.activates || (hit.within.start === 0 && hit.within.sentence.host !== 'monster'))
      .map((hit) =>
        remark(
          hit.group(1),
          'With no semicolon after it, this is part of the effect and not a cost: it is not paid if the effect is negated.',
          offer('Make it a cost, paid at activation', replace(hit.group(2), '; ')),
        ),
      ),
};

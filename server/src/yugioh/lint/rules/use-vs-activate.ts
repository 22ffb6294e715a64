import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { sentencesOf } from '../sentences';

export const useVsActivate: WordingRule = {
  code: 'use-vs-activate',
  severity: 'hint',
  title: "An effect's limit that is given back when negated",
  explanation:
    'A limit on "activating" does not count a negated activation, so the player can try again. A limit on "using" counts ' + 'it.',
  ...onMonster(
    'You can discard this card; gain 1000 LP. You can only activate this effect of "Lantern Heron" once per turn.',
    'You can discard this card; gain 1000 LP. You can only use this effect of "Lantern Heron" once per turn.',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), /^you can only (activate) (?:this|each|the) effect of "[^"]*" once per turn/i).map((hit) =>
      remark(
        hit.group(1),
        'If the activation is negated, this limit is given back and the effect can be tried again.',
        offer('Write "use", so that a negated attempt counts', replace(hit.group(1), 'use')),
      ),
    ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword, slice } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';
import { COUNT } from '../vocabulary';

const PATTERN = pattern`
  \btarget (${COUNT} (?:(?!\b(?:control|field|GY|graveyard|banished|and|then|as)\b|controls)[^;,])*?) (?:in|from) (
  (?:your opponent's|your|their|the) (?:hand|deck|extra deck))\b`;

export const targetHiddenZone: WordingRule = {
  code: 'target-hidden-zone',
  severity: 'warning',
  title: 'A target in the hand or Deck',
  explanation:
    'Only cards that both players can see on the field, in the GY or among the banished can be targeted. A card in the hand ' +
    'or Deck is picked on resolution.',
  ...onSpell('Target 1 WIND monster in your Deck; add it to your hand.', 'Add 1 WIND monster from your Deck to your hand.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN)
      .filter((hit) => !/\b(?:summoned|that)\b/i.test(hit.text))
      .map((hit) => {
        const [use] = hits(
          [slice(hit.within, hit.end - hit.within.start)],
          /^; (add|special summon|send|banish) (?:it|them|that target)\b/i,
        );
        return remark(
          hit,
          'A card in the hand or Deck cannot be targeted. Have the effect take it on resolution.',
          use !== undefined &&
            offer(
              'Pick it on resolution, without targeting',
              reword({ ...hit, end: use.end }, `${wordsAt(use.group(1))} ${wordsAt(hit.group(1))} from ${wordsAt(hit.group(2))}`),
            ),
        );
      }),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark, replace } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf, says } from '../sentences';

const GAINS_CARDS = /\b(?:add|special summon) \d [^.]* from your deck\b|^(?:you can )?draw \d/i;

export const softOncePerTurn: WordingRule = {
  code: 'soft-once-per-turn',
  severity: 'hint',
  title: 'A search or draw limited only for each copy',
  explanation:
    '"Once per turn" binds one copy of the card, and starts afresh if it leaves the field and returns. On an effect that ' +
    'gains cards, that invites loops. A limit by name binds them all.',
  ...onMonster(
    'Once per turn: You can add 1 WIND monster from your Deck to your hand.',
    'You can add 1 WIND monster from your Deck to your hand. You can only use this effect of "Lantern Heron" once per turn.',
  ),
  dated: true,
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), /^once per turn$/i)
      .filter(
        ({ within: { sentence } }) =>
          !sentence.cost && GAINS_CARDS.test(sentence.effect.text) && !says(wording, /\bcan only (?:use|activate|control|special)/i),
      )
      .map((hit) =>
        remark(
          hit,
          'Each copy can do this once, and again after it leaves the field and returns.',
          offer(
            'Limit it by name, for all copies together',
            replace(hit, 'During your Main Phase'),
            insertAfter(hit.within.sentence, ` You can only use this effect of "${wording.card.name}" once per turn.`),
          ),
        ),
      ),
};

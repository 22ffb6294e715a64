import type { WordingRule } from '../../../core/lint';
import { hits, place, remark } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf } from '../sentences';

const ENABLER = /\b(?:send|tribute) this card from your hand\b/i;

export const sendDiscardDestroy: WordingRule = {
  code: 'send-discard-destroy',
  severity: 'hint',
  title: 'A card whose own cost does not set off its trigger',
  explanation:
    'Sending, Tributing, discarding and destroying are different things. A card that is only sent to the GY was neither ' +
    'discarded nor destroyed.',
  ...onMonster(
    'You can send this card from your hand to the GY; gain 500 LP. If this card is discarded: Draw 1 card.',
    'You can discard this card; gain 500 LP. If this card is discarded: Draw 1 card.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), /\bthis card is discarded(?: to the (?:GY|graveyard))?$/i).flatMap((payoff) =>
      hits(piecesOf(wording, 'cost'), ENABLER).map((hit) => ({
        ...remark(
          hit,
          'This does not count as discarding, so it does not set off the card\'s own "is discarded" effect. Use the same verb in both.',
        ),
        related: [{ at: place(payoff), message: 'This needs a discard.' }],
      })),
    ),
};

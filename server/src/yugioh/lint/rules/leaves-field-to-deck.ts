import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf, sentencesOf } from '../sentences';

const TO_DECK = pattern`
  \b(?:shuffle|return|place) this (?:face-up )?card (?:(?:you control|from the field|on the field) )?
  (?:into|to|on (?:the )?(?:top|bottom) of) (?:the|your) deck\b`;

export const leavesFieldToDeck: WordingRule = {
  code: 'leaves-field-to-deck',
  severity: 'hint',
  title: '"Leaves the field" on a card that goes to the Deck',
  explanation: 'A "leaves the field" trigger does not activate when the card goes into the Deck, or becomes Xyz Material.',
  ...onMonster(
    'Once per turn: You can shuffle this card into the Deck. If this card leaves the field: Draw 1 card.',
    'Once per turn: You can return this card to the hand. If this card leaves the field: Draw 1 card.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), /\bthis (?:face-up )?card leaves the field$/i)
      .filter(() =>
        sentencesOf(wording).some(
          (each) => TO_DECK.test(each.text) && !/\b(?:GY|graveyard|banished|leaves)\b/i.test(each.condition?.text ?? ''),
        ),
      )
      .map((hit) => remark(hit, 'This does not activate when the card puts itself into the Deck. Name the places from which it should.')),
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark, textAfter, textBefore } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';

const PLACE = pattern`
  \b(?:from|in your|in the|in either|among|banished|excavated|revealed|of (?:them|those|the)|controls?|on the field|tokens?
  |that (?:was|were|is)|equipped|attached|destroyed|sent|using)\b`;
const ADD = pattern`\badd (?:\d|an?|one|two|up to \d) [^.;]*?(?= to (?:your|the) hand)`;
const SUMMON = pattern`\bspecial summon (?:\d|an?|one|two|up to \d) (?:[^.,;]*?\bmonsters?|"_+")(?=\.|,|$| in (?:attack|defense))`;

export const missingLocation: WordingRule = {
  code: 'missing-location',
  severity: 'warning',
  title: 'A card taken from nowhere',
  explanation:
    'An effect that adds or Summons a card has to say where the card comes from. The Deck, the hand and the GY make very ' +
    'different cards.',
  ...onSpell('Add 1 WIND monster to your hand.', 'Add 1 WIND monster from your Deck to your hand.'),
  check(wording) {
    const effects = piecesOf(wording, 'effect');
    return [...hits(effects, ADD), ...hits(effects, SUMMON)]
      .filter(
        (hit) => !PLACE.test(hit.text + textAfter(hit).replace(/, (?:then|also|and if you do)\b.*/i, '')) && !/token/i.test(wordsAt(hit)),
      )
      .filter((hit) => !/\b(?:from your|excavate|reveal|look at|cannot|only|would)|\([^)]*$/i.test(textBefore(hit)))
      .filter((hit) => /(?:^|you can |you may |then |and |also |, )$/i.test(textBefore(hit)))
      .map((hit) =>
        remark(
          hit,
          'This does not say where the card comes from.',
          ...['Deck', 'GY', ...(/^add/i.test(hit.text) ? [] : ['hand'])].map((zone) =>
            offer(`Take it from your ${zone}`, insertAfter(hit, ` from your ${zone}`)),
          ),
        ),
      );
  },
};

import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark, textBefore } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

export const searchNoShuffle: WordingRule = {
  code: 'search-no-shuffle',
  severity: 'warning',
  title: 'A search without a shuffle',
  explanation: 'A player who has searched a library knows its order, and nothing shuffles it unless the card says so (rules 701.23 and '
    + '701.24). A card that must be of a certain kind should also be revealed on its way to the hand.',
  ...onInstant(
    'Search your library for a basic land card and put it onto the battlefield.',
    'Search your library for a basic land card, put it onto the battlefield, then shuffle.',
  ),
  check: (wording) => hits(sentencesOf(wording), /\b(search(?:es)? (your|their|[\w ]{1,20}'s) (?:library|deck)) for\b.*[^.]/i)
    .filter((hit) => !/\bshuffl/i.test(hit.within.ability.host.text) && !/\b(?:would|can't|when(?:ever)? [\w ]+) $/i.test(textBefore(hit)))
    .map((hit) => {
      const ending = /^your/i.test(hit.group(2).text) ? ' Then shuffle.' : ' Then that player shuffles.';
      const { ability } = hit.within;
      return remark(hit.group(1), 'The library is never shuffled, so its order is now known (rule 701.24).',
        offer('Shuffle afterwards', insertAfter(ability, ability.text.endsWith('.') ? ending : `.${ending}`)));
    }),
};

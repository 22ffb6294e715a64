import type { Remark, WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark, replace, textBefore, type Hit } from '../../../core/lint-text';
import { sentencesOf, type Sentence } from '../abilities';
import { onInstant } from '../samples';

const LIBRARY = "(your|their|[\\w ]{1,20}'s) (?:graveyard and |graveyard, hand, and )?(?:library|deck)";
const SEARCH = pattern`\b(search(?:es)? ${LIBRARY})(?: and(?:/or)? graveyard)? for\b`;
const UNPROVEN = /\bsearch your library for an? (?!card[, ])[^,.]*?\bcard(,| and) put (?:it|that card) into your hand\b/i;

function unshuffled(hit: Hit<Sentence>): Remark {
  const ending = /^your/i.test(hit.group(2).text) ? ' Then shuffle.' : ' Then that player shuffles.';
  const { ability } = hit.within;
  return remark(
    hit.group(1),
    'The library is never shuffled, so its order is now known (rule 701.24).',
    offer('Shuffle afterwards', insertAfter(ability, ability.text.endsWith('.') ? ending : `.${ending}`)),
  );
}

function unrevealed(hit: Hit): Remark {
  return remark(
    hit,
    'The card is never revealed, so the opponent cannot check that it is of the right kind (rule 701.23).',
    offer('Reveal the card', replace(hit.group(1), hit.group(1).text === ',' ? ', reveal it,' : ', reveal it, and')),
  );
}

export const searchNoShuffle: WordingRule = {
  code: 'search-no-shuffle',
  severity: 'warning',
  title: 'A search without a shuffle',
  explanation:
    'A player who has searched a library knows its order, and nothing shuffles it unless the card says so (rules 701.23 and ' +
    '701.24). A card that must be of a certain kind should also be revealed on its way to the hand.',
  ...onInstant(
    'Search your library for a basic land card and put it onto the battlefield.',
    'Search your library for a basic land card, put it onto the battlefield, then shuffle.',
  ),
  check: (wording) => [
    ...hits(sentencesOf(wording), SEARCH)
      .filter(
        (hit) => !/\bshuffl/i.test(hit.within.ability.host.text) && !/\b(?:would|can't|when(?:ever)? [\w ]+) $/i.test(textBefore(hit)),
      )
      .map(unshuffled),
    ...hits(sentencesOf(wording), UNPROVEN)
      .filter((hit) => !/\breveal/i.test(hit.within.ability.text))
      .map(unrevealed),
  ],
};

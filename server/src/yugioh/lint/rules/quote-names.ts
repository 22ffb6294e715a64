import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { says, sentencesOf } from '../sentences';
import { MONSTER_TYPE } from '../vocabulary';

const KNOWN = new RegExp(
  `\\b(?:${MONSTER_TYPE}|Type|Light|Dark|Earth|Water|Fire|Wind|Divine|Attribute|Normal|Effect` +
    '|Ritual|Fusion|Synchro|Xyz|Link|Pendulum|Tuner|Flip|Gemini|Spirit|Union|Toon|Token|Spell|Trap|Monster|Magic|Field|Equip' +
    '|Continuous|Counter|Quick|Play|Set|Face|Up|Down|Attack|Defense|Position|Level|Rank|Special|Tribute' +
    '|Summoned|Extra|Main|Deck|Material|Non|Other|Winged|Sea)s?\\b',
  'gi',
);

export const quoteNames: WordingRule = {
  code: 'quote-names',
  severity: 'information',
  title: 'A name without quotes',
  explanation:
    "Quotes show that a word is part of a card's name. Without them, it reads as a Type or a kind of card that does not " + 'exist.',
  ...onSpell('Add 1 Lantern monster from your Deck to your hand.', 'Add 1 "Lantern" monster from your Deck to your hand.'),
  check: (wording) =>
    hits(sentencesOf(wording), /(?<=\b(?:\d|an?|all|other) )[A-Z][a-z][\w'-]*(?: [A-Z][a-z][\w'-]*){0,2}(?= (?:monster|card)s?\b)/)
      .filter((hit) => hit.text.match(KNOWN) === null && !wording.card.faces[0].typeLine.includes(hit.text))
      // A designer who quotes other names knows the form, and may mean a Type of their own.
      .filter((hit) => wording.card.name.includes(hit.text) || !says(wording, /" (?:monster|card)/i))
      .map((hit) =>
        remark(
          hit,
          `If ${hit.text} is part of a name, it needs quotes.`,
          offer(`Write "${hit.text}" in quotes, so that it means cards with that in their name`, replace(hit, `"${wordsAt(hit)}"`)),
        ),
      ),
};

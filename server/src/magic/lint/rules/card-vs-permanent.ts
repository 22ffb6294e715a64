import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark, replace, safe, textBefore } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const ZONE = "(?:your|a|the|an opponent's|their|any|target player's|target opponent's|that player's|all) (?:graveyard|hand|library)";
const PATTERN = pattern`
  \b(?:(?:target|an?|all|each|two|three|x) (?:[\w-]+ ){0,2}?(${CARD_TYPE})(s?)(?= (?:(?:with [\w ]{1,30}? )?from|in) ${ZONE})|
  (?:library for|discards?) an? (?:basic )?(${CARD_TYPE})(?=[.:]|, (?:put|reveal|then|exile)| and (?:put|reveal)| with ))`;

export const cardVsPermanent: WordingRule = {
  code: 'card-vs-permanent',
  severity: 'warning',
  title: 'A permanent where a card is meant',
  explanation:
    'A type on its own means a permanent on the battlefield (rule 109.2). In a graveyard, hand or library it is a "creature ' + 'card".',
  ...onInstant('Exile target artifact from a graveyard.', 'Exile target artifact card from a graveyard.'),
  check: (wording) =>
    hits(abilitiesOf(wording), PATTERN)
      .filter((hit) => !/\bcards?\b/i.test(hit.text) && !/\b(?:cast|play)s? $/i.test(textBefore(hit)))
      .map((hit) => {
        const type = hit.group(1).text ? hit.group(1) : hit.group(3);
        const right = `${wordsAt(type)} card${hit.group(2).text}`;
        const words = { ...type, end: hit.end };
        return remark(
          words,
          `"${wordsAt(words)}" alone means one on the battlefield (rule 109.2). Write "${right}".`,
          safe(`Write "${right}"`, replace(words, right)),
        );
      }),
};

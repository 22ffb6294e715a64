import type { WordingRule } from '../../../core/lint';
import { hits, pattern, remark } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';

const DEFINES = pattern`
  \{x\}|\bx (?:is|are|equals?|can't|be)\b|\bx ?=|\bvalue (?:of|for) x\b|\b(?:pay|choose|sacrifice|discard|remove|reveal|evidence
  |casualty|blight)s? (?:up to )?x\b`;

export const undefinedX: WordingRule = {
  code: 'undefined-x',
  severity: 'warning',
  title: 'An X that nothing defines',
  explanation:
    'X takes its value from a cost that has an X in it, or from words that say what it is (rule 107.3). With neither, it is ' + '0.',
  ...onInstant('You gain X life.', 'You gain X life, where X is the number of lands you control.'),
  check: (wording) =>
    hits(
      abilitiesOf(wording).map((ability) => ability.effect),
      /(?<![\w{'])X(?![\w}])/,
    )
      .slice(0, 1)
      .filter((hit) => {
        const abilities = abilitiesOf(wording);
        const inCost = abilities.some((ability) =>
          /\bx\b/i.test(ability.cost?.text ?? /^as an additional cost.*|^\w[\w ]*-.*/i.exec(ability.text)?.[0] ?? ''),
        );
        const inFace = wording.card.faces.some((face) => /x/i.test(`${face.cost} ${face.loyalty}`) || DEFINES.test(face.text));
        return !inCost && !inFace && / .* |\./.test(hit.within.text) && !wording.keywords.some((keyword) => DEFINES.test(keyword.text));
      })
      .map((hit) => remark(hit, 'Nothing gives X a value, so it is 0 (rule 107.3). Put {X} in the cost, or add ", where X is …".')),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf, SELF } from '../abilities';
import { onCreature } from '../samples';
import { ACTION } from '../vocabulary';

const EVENT =
  '(?:attacks?|blocks?|dies?|enters?|leaves?|deals?|becomes?|casts?|draws?|discards?|sacrifices?|gains? life|loses? life|plays?' +
  '|(?:is|are) (?:dealt|put|destroyed|sacrificed|exiled|discarded))';
const OPENING = pattern`^(if|each time|every time|any time|anytime|after|once) ([^,.]*?\b${EVENT}\b[^,.]*), (.*)`;
const ONE_OFF = pattern`
  ^(?:you (?:may )?)?${ACTION}\b|^[^,.]*\b(?:deals \w+ damage|draws|discards|mills|sacrifices|(?:lose|gain)s? \w+ life
  |until end of turn)\b`;

export const ifAsTrigger: WordingRule = {
  code: 'if-as-trigger',
  severity: 'warning',
  title: 'A trigger that begins with "If"',
  explanation:
    'Only "When", "Whenever" and "At" start a triggered ability (rule 603.1). An "If" in that place reads as a static ' +
    'ability, which has no moment at which to do anything.',
  ...onCreature('If this creature blocks, you gain 2 life.', 'Whenever this creature blocks, you gain 2 life.'),
  check: (wording) =>
    hits(abilitiesOf(wording, 'static'), OPENING)
      .filter((hit) => ONE_OFF.test(hit.group(3).text) && !/\b(?:would|instead|this turn,|to cast|rather than|causes)/i.test(hit.text))
      .map((hit) => {
        const word = pattern`^${SELF} (?:dies|enters|leaves)`.test(hit.group(2).text) ? 'When' : 'Whenever';
        return remark(
          hit.group(1),
          `"${wordsAt(hit.group(1))}" does not start a trigger, so this never happens (rule 603.1). Write "${word}".`,
          offer(`Write "${word}", so that it triggers`, replace(hit.group(1), word)),
        );
      }),
};

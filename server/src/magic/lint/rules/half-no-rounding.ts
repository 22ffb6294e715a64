import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, remark, textBefore } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

export const halfNoRounding: WordingRule = {
  code: 'half-no-rounding',
  severity: 'warning',
  title: 'A half that is not rounded',
  explanation: 'The game has only whole numbers, so text that can give a fraction has to say which way it rounds (rule 107.1a).',
  ...onInstant('Target player mills half their library.', 'Target player mills half their library, rounded down.'),
  check: (wording) =>
    hits(sentencesOf(wording), /\b(?:half|a third of) (?:of )?(?:your|their|his|its|that|the|target|x)\b[^,.]*/i)
      .filter(
        (hit) =>
          !/\bround(?:ed|ing|s)?\b/i.test(hit.within.ability.host.text) &&
          !/(?:than|least|most|other|each|either|up to|or equal to) $/i.test(textBefore(hit)),
      )
      .map((hit) =>
        remark(
          hit,
          'An odd number has no whole half (rule 107.1a). Say which way it rounds.',
          ...['up', 'down'].map((way) => offer(`Round ${way}`, insertAfter(hit, `, rounded ${way}`))),
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { sentencesOf } from '../sentences';

const PATTERN = pattern`
  ^(?:once per turn, )?(?:if|when) [^:;]*\bwould (?:be (?:destroyed|sent|banished)|leave|take)\b[^:;]*(: *(\w)).*\b
  (?:instead|is not destroyed)\b`;

export const replacementWithColon: WordingRule = {
  code: 'replacement-with-colon',
  severity: 'warning',
  title: 'A replacement with a colon',
  explanation:
    'A replacement applies in the middle of whatever it changes, where no chain can start. With a colon it would activate ' +
    'afterwards, too late.',
  ...onMonster(
    'If this card would be destroyed: You can discard 1 card instead.',
    'If this card would be destroyed, you can discard 1 card instead.',
  ),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN)
      .filter((hit) => hit.within.host !== 'fast' && !/quick effect/i.test(hit.text))
      .map((hit) =>
        remark(
          { ...hit.group(1), end: hit.group(1).start + 1 },
          'A replacement makes no Chain Link, so it takes a comma here and not a colon.',
          !hit.text.includes(';') &&
            offer('Write a comma, so that it applies without a chain', replace(hit.group(1), `, ${hit.group(2).text.toLowerCase()}`)),
        ),
      ),
};

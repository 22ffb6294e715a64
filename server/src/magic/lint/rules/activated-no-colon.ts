import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { bareStatics, SELF } from '../abilities';
import { onCreature } from '../samples';
import { ACTION } from '../vocabulary';

const SYMBOLS = '(?:\\{[\\w/]+\\})+';
const COST = `(?:(?:pay )?${SYMBOLS}|pay \\w+ life|(?:tap|sacrifice) ${SELF}|tap(?= to )|(?:sacrifice|discard) (?:an?|another) \\w+)`;
const PATTERN = pattern`
  ^(?:you (?:may|can) )?(${COST}(?:(?:,| and) ${COST}){0,3})(?: to | ?[,;.=>-]+ ?| )
  (?!and |or |rather |any time|as |for |instead)((?:you |have )?${ACTION}\b|target|~+ |this \w+ (?:gets|gains|deals))`;

function asCost(typed: string): string {
  const parts = typed.split(/(?:,| and) /).map((part) => part.replace(/^pay (?=\{)/i, '').replace(/^tap\b.*/i, '{T}'));
  return parts.map(capital).join(', ');
}

export const activatedNoColon: WordingRule = {
  code: 'activated-no-colon',
  severity: 'warning',
  title: 'An activated ability without a colon',
  explanation:
    'An activated ability is written as a cost, a colon and an effect (rule 602.1). Without the colon the line is a static ' +
    'ability, and nobody can activate it.',
  ...onCreature('Pay {2} to untap this creature.', '{2}: Untap this creature.'),
  check: (wording) =>
    hits(bareStatics(wording), PATTERN)
      .filter((hit) => !hit.within.text.includes(':'))
      .map((hit) => {
        const words = { ...hit, end: hit.group(2).end };
        return remark(
          hit.group(1),
          'With no colon after the cost, there is no way to activate this (rule 602.1). Write "cost: effect".',
          offer(
            'Write it with a colon, so that it can be activated',
            replace(words, `${asCost(wordsAt(hit.group(1)))}: ${capital(wordsAt(hit.group(2)))}`),
          ),
        );
      }),
};

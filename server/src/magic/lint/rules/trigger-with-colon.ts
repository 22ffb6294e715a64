import type { WordingRule } from '../../../core/lint';
import { hits, remark, replace, safe, uncapital } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

export const triggerWithColon: WordingRule = {
  code: 'trigger-with-colon',
  severity: 'warning',
  title: 'A trigger with a colon',
  explanation: 'In Magic a colon always separates a cost from an effect (rule 602.1). A trigger is followed by a comma (rule 603.1).',
  ...onCreature('Whenever this creature attacks: You gain 1 life.', 'Whenever this creature attacks, you gain 1 life.'),
  check: (wording) =>
    hits(abilitiesOf(wording, 'triggered'), /^((?:(?! ')[^:.])*?)( ?: *)(\S+)/).map((hit) => {
      const [colon, next] = [hit.group(2), hit.group(3)];
      const hidesCost = /, (?!if )/i.test(hit.group(1).text);
      const word = next.text.startsWith('~') ? wordsAt(next) : uncapital(wordsAt(next));
      const advice = hidesCost ? 'To ask for a payment, write "you may … If you do, …".' : 'Write a comma.';
      return remark(
        colon,
        `A colon marks the cost of an activated ability, and does not belong in a trigger (rule 603.1). ${advice}`,
        !hidesCost && safe('Write a comma', replace({ ...colon, end: next.end }, `, ${word}`)),
      );
    }),
};

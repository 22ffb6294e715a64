import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';
import { ACTION } from '../vocabulary';

const PATTERN = pattern`^(?:either|choose one[:,]|choose to) ((?:you )?${ACTION}\b[^.]*?)[,;]? or ((?:you )?${ACTION}\b[^.]*)\.?$`;

export const modalFormat: WordingRule = {
  code: 'modal-format',
  severity: 'hint',
  title: 'A choice of effects that is not modal',
  explanation:
    'Modes, written as "Choose one —" with bullets, are fixed while casting, so the opponent knows what is coming (rule ' +
    '700.2). A plain "either … or" is decided on resolution, and needs the targets of both halves.',
  ...onInstant('Either draw a card or gain 4 life.', 'Choose one —\n• Draw a card.\n• You gain 4 life.'),
  check: (wording) =>
    hits(
      abilitiesOf(wording).map((ability) => (/^choose/i.test(ability.text) ? ability : ability.effect)),
      PATTERN,
    ).map((hit) => {
      const modes = [1, 2].map((group) => `\n• ${capital(wordsAt(hit.group(group)).replace(/^(?=(?:gain|lose) \w+ life)/i, 'you '))}.`);
      return remark(
        hit,
        'Without bullets these are not modes: the choice waits until resolution (rule 700.2).',
        offer('Make them modes, chosen before anyone responds', replace(hit, `Choose one —${modes.join('')}`)),
      );
    }),
};

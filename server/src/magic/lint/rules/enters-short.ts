import type { WordingRule } from '../../../core/lint';
import { respell } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

export const entersShort: WordingRule = {
  code: 'enters-short',
  severity: 'information',
  dated: true,
  title: '"Enters the battlefield" in full',
  explanation: 'Since mid-2024, cards say only "enters". "Leaves the battlefield" is still written in full.',
  ...onCreature('When this creature enters the battlefield, scry 2.', 'When this creature enters, scry 2.'),
  check: (wording) =>
    respell(abilitiesOf(wording), [[/\b(enter(?:s|ing)?) the battlefield\b/i, '$1']], "Today's cards use the short form."),
};

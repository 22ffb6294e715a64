import type { WordingRule } from '../../../core/lint';
import { pattern, respell, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

// After a verb that puts a card somewhere, the phrase names a destination and not a controller.
const THING = '(?<!\\b(?:summon|summons|summoned|place|set|put|is|are|no)\\b[^.,;:]*)(?<=\\b(?:monster|card)s? )';
const TABLE: readonly Respelling[] = [
  [pattern`on your side of the field(?<=${THING}.{25})`, 'you control'],
  [pattern`on your opponent's side of the field(?<=${THING}.{36})`, 'your opponent controls'],
];

export const sideOfTheField: WordingRule = {
  code: 'side-of-the-field',
  severity: 'information',
  dated: true,
  title: '"On your side of the field"',
  explanation: 'Cards now say who controls a card, which means the same.',
  ...onSpell("Destroy all monsters on your opponent's side of the field.", 'Destroy all monsters your opponent controls.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, "Today's cards say who controls it."),
};

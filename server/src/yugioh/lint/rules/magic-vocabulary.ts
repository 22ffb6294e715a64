import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

const TABLE: readonly Respelling[] = [
  [/\bexile\b(?<!(?:from|in|into) exile)/i, 'banish'],
  [/\bexile([sd])\b/i, 'banishe$1'],
  [/\bsacrific(e[sd]?|ing)\b/i, 'Tribut$1'],
  [/\blibrary\b/i, 'Deck'],
  [/\bcreature(s?)\b/i, 'monster$1'],
  [/\bbattlefield\b/i, 'field'],
  [/\byou may\b(?! not)/i, 'you can'],
  [/\bcan't\b/i, 'cannot'],
  [/\buntil end of turn\b/i, 'until the end of this turn'],
  [/(?<=\b(?:gain|pay|lose)s? \d+ )life\b(?! ?points?)/i, 'LP'],
];

export const magicVocabulary: WordingRule = {
  code: 'magic-vocabulary',
  severity: 'information',
  title: 'A word from Magic',
  explanation: 'These words have no meaning in Yu-Gi-Oh!, which has its own for the same things.',
  ...onSpell('Sacrifice 1 creature; draw 1 card.', 'Tribute 1 monster; draw 1 card.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, "That is this game's word for it."),
};

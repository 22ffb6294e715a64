import type { WordingRule } from '../../../core/lint';
import { pattern, respell, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';
import { MONSTER_TYPE } from '../vocabulary';

const TABLE: readonly Respelling[] = [
  [/\bgraveyard(s?)\b/i, 'GY$1'],
  [/\blife ?points\b/i, 'LP'],
  [pattern`\b(${MONSTER_TYPE})[- ]Type(?= monster)`, '$1'],
  [/(?<=\b1 (?:face-up |set )?)Spell or Trap Card\b(?! Zone)/i, 'Spell/Trap'],
  [/(?<=\b(?:gains?|loses?) \d+ )ATK and DEF\b/i, 'ATK/DEF'],
];

export const modernShortForms: WordingRule = {
  code: 'modern-short-forms',
  severity: 'information',
  dated: true,
  title: 'A long form that is now shortened',
  explanation: 'Cards have used these short forms since 2017. They mean the same as the long ones.',
  ...onSpell('Banish 1 Fish-Type monster from your Graveyard; gain 900 Life Points.', 'Banish 1 Fish monster from your GY; gain 900 LP.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, "Today's cards use the short form."),
};

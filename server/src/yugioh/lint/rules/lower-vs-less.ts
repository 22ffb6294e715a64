import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

const TABLE: readonly Respelling[] = [
  [/(?<=\b(?:level|rank|link)[ -]\d+ or )(?:less|fewer|below|under)\b/i, 'lower'],
  [/(?<=\b(?:level|rank|link)[ -]\d+ or )(?:more|greater|above|over)\b/i, 'higher'],
  [/(?<=\d or )(?:lower|fewer|below)(?= (?:ATK|DEF|LP)\b)/i, 'less'],
  [/(?<=\d or )(?:higher|greater|above)(?= (?:ATK|DEF|LP)\b)/i, 'more'],
];

export const lowerVsLess: WordingRule = {
  code: 'lower-vs-less',
  severity: 'information',
  title: '"Lower" and "less" mixed up',
  explanation: 'Levels and Ranks are "lower" or "higher". ATK, DEF and LP are "less" or "more".',
  ...onSpell('Destroy all Level 2 or less monsters on the field.', 'Destroy all Level 2 or lower monsters on the field.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, 'Levels are lower or higher; ATK, DEF and LP are less or more.'),
};

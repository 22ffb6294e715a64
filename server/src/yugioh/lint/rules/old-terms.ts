import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

const TABLE: readonly Respelling[] = [
  [/\b(is|are) removed from the field\b/i, (hit) => (/^is/i.test(hit.text) ? 'leaves the field' : 'leave the field')],
  [/\bremoved from (?:play|the game)\b/i, 'banished'],
  [/\bremove((?: (?!counter)[^.,;:]{1,80}?)??) from (?:play|the game)\b/i, 'banish$1'],
  [/\bremoves((?: [^.,;:]{1,80}?)??) from (?:play|the game)\b/i, 'banishes$1'],
  [/\bremoving((?: [^.,;:]{1,80}?)??) from (?:play|the game)\b/i, 'banishing$1'],
  [/\bfusion deck\b/i, 'Extra Deck'],
  [/\bmagic card(s?)\b/i, 'Spell Card$1'],
];

export const oldTerms: WordingRule = {
  code: 'old-terms',
  severity: 'information',
  dated: true,
  title: 'A term from before 2011',
  explanation: 'These terms were replaced by others that mean the same.',
  ...onSpell('Target 1 card in either GY; remove it from play.', 'Target 1 card in either GY; banish it.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, 'The old term has been retired.'),
};

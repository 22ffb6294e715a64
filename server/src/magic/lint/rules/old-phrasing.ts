import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

const TABLE: readonly Respelling[] = [
  [/\bhis or her\b/i, 'their'],
  [/\bhim or her\b/i, 'them'],
  [/shuffle your library(?=\.|$)(?<=\bsearch your library\b.*\bthen shuffle your library)(?<!pile.*)/i, 'shuffle'],
  [/\b(adds? [^.]*?) to your mana pool\b/i, '$1'],
  [/\bactivate this ability only\b(?! any time you could)/i, 'activate only'],
  [/\bactivate (?:this ability )?only any time you could cast a sorcery\b/i, 'activate only as a sorcery'],
];

export const oldPhrasing: WordingRule = {
  code: 'old-phrasing',
  severity: 'information',
  dated: true,
  title: 'A dated phrase',
  explanation: 'These phrases have been shortened, with no change in meaning.',
  ...onCreature('{T}: Add {G} to your mana pool.', '{T}: Add {G}.'),
  check: (wording) => respell(abilitiesOf(wording), TABLE, "Today's cards use the shorter phrase."),
};

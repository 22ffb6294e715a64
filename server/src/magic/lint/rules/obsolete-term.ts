import type { WordingRule } from '../../../core/lint';
import { respell, type Respelling } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onInstant } from '../samples';

const TABLE: readonly Respelling[] = [
  [/\b(?:converted mana cost|cmc)(s?)\b/i, 'mana value$1'],
  [/\bcome(s?) into play\b/i, 'enter$1'],
  [/\b(leaves?) play\b/i, '$1 the battlefield'],
  [/\bfrom play\b(?<!remove[^.]*)/i, 'from the battlefield'],
  [/\b(?:in)?to play(?=[.,]| tapped| under)(?<=\breturn [^.]*)/i, 'to the battlefield'],
  [/\binto play\b/i, 'onto the battlefield'],
  [/\bin play\b/i, 'on the battlefield'],
  [/\bremoved from the game\b/i, 'exiled'],
  [/\bremove(s?) ((?:(?!counter)[^.,:]){1,60}?) from the game\b/i, 'exile$1 $2'],
  [/\b(?:is|are) unblockable\b/i, "can't be blocked"],
  [/\btribal(?= (?:cards?|spells?|permanents?)\b)/i, 'kindred'],
  [/\btotem armor\b/i, 'umbra armor'],
];

export const obsoleteTerm: WordingRule = {
  code: 'obsolete-term',
  severity: 'information',
  dated: true,
  title: 'A retired term',
  explanation: 'These words have been replaced by others that mean the same.',
  ...onInstant('Remove target artifact from the game.', 'Exile target artifact.'),
  check: (wording) => respell(abilitiesOf(wording), TABLE, 'The old term has been retired.'),
};

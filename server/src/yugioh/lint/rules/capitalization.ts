import type { WordingRule } from '../../../core/lint';
import { respell, type Hit, type Respelling } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { sentencesOf } from '../sentences';

const titled = (hit: Hit): string => hit.text.toLowerCase().replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const upper = (hit: Hit): string => hit.text.toUpperCase();

const TABLE: readonly Respelling[] = [
  [/\b(?:special|normal|flip|tribute|ritual|fusion|synchro|xyz|link|pendulum) summon(?:s|ed|ing)?\b/i, titled],
  [/\b(?:(?:draw|standby|main|battle|end) phase|damage step|quick effect|(?:attack|defense) position|extra deck)\b/i, titled],
  [/\b(?:decks?|graveyards?|summon(?:s|ed)?|tribut(?:e[sd]?|ing)|spells?|traps?|tuners?|level(?= \d))\b/, titled],
  [/\b(?:[Aa]tk|[Dd]ef|[Gg]y|[Ll]p)\b/, upper],
  [/\b(?:[Ll]ight|[Dd]ark|[Ee]arth|[Ww]ater|[Ff]ire|[Ww]ind)(?= (?:[A-Z][\w-]+ )?monsters?\b)/, upper],
];

export const capitalization: WordingRule = {
  code: 'capitalization',
  severity: 'information',
  title: 'A game term in the wrong case',
  explanation: 'Game terms have a fixed case: Special Summon, Deck, Spell, Tribute, End Phase, ATK, GY, and Attributes in capitals.',
  ...onSpell('Special summon 1 Water monster from your deck.', 'Special Summon 1 WATER monster from your Deck.'),
  check: (wording) => respell(sentencesOf(wording), TABLE, 'Game terms have a fixed case.'),
};

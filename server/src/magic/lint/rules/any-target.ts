import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

const KIND = '(?:creature|player|planeswalker)';
const PATTERN = pattern`
  (?<=\bdamage[^.]* to )target (?:${KIND}, ${KIND},? or ${KIND}|creature or player|player or creature)(?=[.,]|$| and| equal)`;

export const anyTarget: WordingRule = {
  code: 'any-target',
  severity: 'information',
  dated: true,
  title: '"Any target" written out',
  explanation:
    'Damage that can go to a creature, a player or a planeswalker is dealt to "any target", which takes in battles too ' + '(rule 115.4).',
  ...onInstant('Tidal Lesson deals 1 damage to target creature or player.', 'Tidal Lesson deals 1 damage to any target.'),
  check: (wording) =>
    hits(sentencesOf(wording), PATTERN).map((hit) =>
      remark(
        hit,
        'Today\'s cards say "any target" (rule 115.4).',
        offer('Write "any target", which can hit planeswalkers and battles', replace(hit, 'any target')),
      ),
    ),
};

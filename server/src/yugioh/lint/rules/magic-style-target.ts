import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, reword, textAfter, textBefore } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onSpell } from '../samples';
import { easedIfOld, piecesOf } from '../sentences';
import { MONSTER_TYPE } from '../vocabulary';

const THING =
  `((?:(?:face-up|face-down|set|effect|attacking|light|dark|earth|water|fire|wind|${MONSTER_TYPE}) ){0,2}` +
  '(?:monster|card|creature|spell/trap|spell|trap)(?: card)?)\\b';
const WHERE =
  "( (?:you control|your opponent controls|an opponent controls|on the field|(?:in|from) (?:your|either|your opponent's) (?:GY|graveyard)))?";
const PATTERN = pattern`
  (?:\b(destroy|banish|exile|return|send|shuffle|change|special summon|negate|tribute) (?:1 |a )?|^|, )(target ${THING}${WHERE})`;

export const magicStyleTarget: WordingRule = {
  code: 'magic-style-target',
  severity: 'warning',
  title: '"Target monster", as in Magic',
  explanation:
    'Here "target" is a verb, with a number and a place, and stands before the semicolon. That shows what is chosen at ' +
    'activation and what is checked on resolution.',
  ...onSpell('Banish target monster your opponent controls.', 'Target 1 monster your opponent controls; banish it.'),
  check: (wording) =>
    easedIfOld(
      wording,
      hits([...piecesOf(wording, 'cost'), ...piecesOf(wording, 'effect')], PATTERN).map((hit) => {
        const [verb, { sentence }] = [hit.group(1).text, hit.within];
        const target = `target 1 ${wordsAt(hit.group(3))}${wordsAt(hit.group(4)).replace(' from ', ' in ') || ' on the field'}`;
        const action = verb ? `${/^(?:special|tribute)/i.test(verb) ? verb : verb.toLowerCase()} it` : 'it';
        const plainShape =
          !sentence.cost && /^(?:you can )?$/i.test(textBefore(hit)) && /^(?:[.,]|$| to | gains| loses| cannot)/.test(textAfter(hit));
        return remark(
          hit.group(2),
          'This is Magic\'s way of targeting. Write "Target 1 …; do this to it".',
          plainShape && offer('Target it at activation', reword(hit, `${target}; ${action}`)),
        );
      }),
    ),
};

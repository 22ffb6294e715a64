import type { WordingRule } from '../../../core/lint';
import { hits, remark } from '../../../core/lint-text';
import { onMonster } from '../samples';
import { piecesOf } from '../sentences';

export const damageStepUnreachable: WordingRule = {
  code: 'damage-step-unreachable',
  severity: 'hint',
  title: 'A mid-battle effect that the Damage Step bars',
  explanation:
    'Most fast effects cannot be activated in the Damage Step. One that is meant for the middle of a battle has to name its ' +
    'moment, unless it changes ATK or DEF or negates an activation.',
  ...onMonster(
    'While this card is battling (Quick Effect): You can destroy 1 Spell on the field.',
    'At the start of the Damage Step, if this card battles: You can destroy 1 Spell on the field.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), /\b(?:battles|is battling|during (?:a )?battle(?! phase| step))\b/i)
      .filter(({ within: { sentence } }) => sentence.host === 'fast' || /quick effect/i.test(sentence.text))
      .filter(
        ({ within: { sentence } }) => !/\b(?:damage (?:step|calculation)|battle step|ATK|DEF|activation|declare)/i.test(sentence.text),
      )
      .map((hit) =>
        remark(
          hit,
          'This names no part of the Damage Step, so it can be used only before that step begins. ' +
            'For mid-battle, write "At the start of the Damage Step" or "Before damage calculation".',
        ),
      ),
};

import type { WordingRule } from '../../../core/lint';
import { hits, remark } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

export const targetedMana: WordingRule = {
  code: 'targeted-mana',
  severity: 'hint',
  title: 'A mana ability with a target',
  explanation:
    'An ability with a target is never a mana ability (rule 605.1a). It uses the stack, and cannot be activated in the ' +
    'middle of paying for a spell.',
  ...onCreature('{T}: Target player adds {C}.', '{T}: Add {C}.'),
  check: (wording) =>
    hits(
      abilitiesOf(wording, 'activated').filter((ability) => /^[^+-]*\{/.test(ability.cost?.text ?? '')),
      /\btarget\b/i,
    )
      .filter((hit) => /\badds? (?:\{|\w+ mana)/i.test(hit.within.effect.text))
      .map((hit) =>
        remark(hit, 'With a target this is not a mana ability: it uses the stack, and cannot be used while paying a cost (rule 605.1a).'),
      ),
};

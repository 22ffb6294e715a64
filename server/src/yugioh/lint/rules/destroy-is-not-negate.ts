import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, reword, uncapital } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onTrap } from '../samples';
import { piecesOf } from '../sentences';

export const destroyIsNotNegate: WordingRule = {
  code: 'destroy-is-not-negate',
  severity: 'hint',
  title: 'Destroying a card in answer to its activation',
  explanation:
    'Destroying a card does not stop its effect. Only Continuous, Field, Equip and Pendulum cards have to stay on the field ' +
    'to resolve.',
  ...onTrap(
    'When a Spell Card is activated: Destroy that card.',
    'When a Spell Card is activated: Negate the activation, and if you do, destroy that card.',
  ),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), /^(?:you can )?((?:destroy|banish) (?:it|that (?:card|spell|trap|monster)))\b/i)
      .filter(({ within: { sentence } }) => /\b(?:is activated|activates)\b/i.test(sentence.condition?.text ?? ''))
      .filter(({ within: { sentence } }) => !/\b(?:negat|target|continuous|field spell|equip)/i.test(sentence.text))
      .map((hit) =>
        remark(
          hit.group(1),
          'This removes the card, but its effect still resolves.',
          offer(
            'Negate the activation as well',
            reword(hit.group(1), `negate the activation, and if you do, ${uncapital(wordsAt(hit.group(1)))}`),
          ),
        ),
      ),
};

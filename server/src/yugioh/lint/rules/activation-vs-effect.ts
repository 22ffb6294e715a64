import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace, textBefore } from '../../../core/lint-text';
import { onTrap } from '../samples';
import { piecesOf } from '../sentences';

const PATTERN = /\bnegate (it|(?:that|the) (?:card|spell\/trap|spell|trap)(?: card)?)(?=[.,]|$| and)/i;

export const activationVsEffect: WordingRule = {
  code: 'activation-vs-effect',
  severity: 'warning',
  title: '"Negate it", with no word on what is negated',
  explanation:
    'Negating an activation and negating an effect differ. The first removes the Chain Link, gives back an "activate only ' +
    'once" limit and is allowed in the Damage Step. The second does none of those.',
  ...onTrap('When a Spell Card is activated: Negate that card.', 'When a Spell Card is activated: Negate the activation.'),
  check: (wording) =>
    hits(piecesOf(wording, 'effect'), PATTERN)
      .filter(
        (hit) =>
          /\bactivate[sd]\b/i.test(hit.within.sentence.condition?.text ?? textBefore(hit)) && !/\bresol/i.test(hit.within.sentence.text),
      )
      .map((hit) =>
        remark(
          hit,
          'Is it the activation or the effect that is negated? They differ in timing, in use limits and in the Damage Step.',
          offer('Negate the activation, so that the link never resolves', replace(hit.group(1), 'the activation')),
          offer('Negate the effect, so that the link resolves doing nothing', replace(hit.group(1), 'that effect')),
        ),
      ),
};

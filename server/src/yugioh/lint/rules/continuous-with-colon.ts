import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, uncapital } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onMonster } from '../samples';
import { piecesOf } from '../sentences';

const STANDING = pattern`
  ^(?!you can\b|target\b)[^,.]*\b(?:gains?|loses?) \d+ (?:ATK|DEF)|^negate all\b|^[^,.]*\b(?:cannot|(?:is|are) unaffected)\b`;

const PATTERN = pattern`
  ^(?:(?:while|as long as)\b(?!.*\b(?:if|when|during|once|quick)\b).*|if this card is (?:face-up|on the field
  |face-up on the field)|continuous(?: effect)?|passive)$`;

export const continuousWithColon: WordingRule = {
  code: 'continuous-with-colon',
  severity: 'warning',
  title: 'A lasting effect with a colon',
  explanation: 'A colon makes an effect activate and go on the chain. One that simply applies while the card is face-up has no colon.',
  ...onMonster('While this card is face-up: WIND monsters you control gain 200 ATK.', 'WIND monsters you control gain 200 ATK.'),
  check: (wording) =>
    hits(piecesOf(wording, 'condition'), PATTERN)
      .filter(
        ({ within: { sentence } }) =>
          !sentence.cost && !sentence.bullet && STANDING.test(sentence.effect.text) && !/\b(?:until|this turn)\b/i.test(sentence.text),
      )
      .map((hit) => {
        const { effect } = hit.within.sentence;
        const lowered = /^(?:This|Negate|It|You|Your|All|Monsters|Other|Face|The|Neither)\b/.test(effect.text)
          ? uncapital(effect.text)
          : wordsAt(effect);
        const edit = /^(?:while|as|if)/i.test(hit.text)
          ? replace({ ...hit, start: hit.end, end: effect.start + 1 }, `, ${lowered.charAt(0)}`)
          : replace({ ...hit, end: effect.start }, '');
        return remark(
          { ...hit, end: hit.end + 1 },
          'The colon makes this an effect that has to be activated. One that just applies has none.',
          offer('Remove the colon, so that it always applies', edit),
        );
      }),
};

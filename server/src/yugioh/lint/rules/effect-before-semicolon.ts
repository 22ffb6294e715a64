import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { onSpell } from '../samples';
import { piecesOf } from '../sentences';

const PATTERN = pattern`
  (?:^(?:you (?:can|may) )?|,? (?:then|and) )((?:destroy|draw|special summon|inflict|negate|gain \d+|add \d [^;]* to your hand)\b
  |(?:banish|send|return|shuffle) \d (?:[\w/-]+ ){1,3}(?:your opponent controls|(?:from|in) your opponent's))`;

export const effectBeforeSemicolon: WordingRule = {
  code: 'effect-before-semicolon',
  severity: 'warning',
  title: 'An effect written as a cost',
  explanation:
    'Whatever stands before the semicolon is done at activation, as a cost. Nobody can respond to it or negate it, and ' +
    'cards that are unaffected by effects do not escape it.',
  ...onSpell('Destroy 1 Spell on the field; draw 1 card.', 'Destroy 1 Spell on the field, and if you do, draw 1 card.'),
  check: (wording) =>
    hits(piecesOf(wording, 'cost'), PATTERN)
      .filter((hit) => !/^(?:if|when|during|while)\b/i.test(hit.within.text) && !hit.within.sentence.effect.text.includes(':'))
      .map((hit) => {
        const { effect } = hit.within.sentence;
        const joint = { ...effect, start: hit.within.end, end: effect.start + 1 };
        const first = /^(?:Special|Normal|Set|Tribute)\b/.test(effect.text) ? effect.text.charAt(0) : effect.text.charAt(0).toLowerCase();
        return remark(
          hit.group(1),
          'Before the semicolon this is a cost, which nobody can respond to or negate. Move it into the effect.',
          effect.text !== '' &&
            !/\btarget/i.test(hit.within.text) &&
            offer('Make it part of the effect', replace(joint, `, and if you do, ${first}`)),
        );
      }),
};

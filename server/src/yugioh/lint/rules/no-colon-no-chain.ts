import type { Wording, WordingRule } from '../../../core/lint';
import { capital, hits, offer, remark, replace, slice } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { onMonster } from '../samples';
import { easedIfOld, frameAt, sentencesOf, type Sentence } from '../sentences';
import { ACTION } from '../vocabulary';

const EVENT = '(?:(?:is|are) (?:\\w+ (?:or \\w+ )?)?(?:summoned|sent|destroyed|banished|discarded|tributed|flipped|added)'
  + '|destroys|inflicts|declares|attacks|leaves the field)';
const TRIGGER = new RegExp(`^(?:once per turn, )?(?:when(?:ever)?|if) [^,]*?\\b${EVENT}\\b[^,]*(, )((?:you (?:can|may) )?(?:${ACTION}|target)\\b)`, 'i');
const TIMED = new RegExp(`^(?:once per turn|(?:once per turn, )?(?:during|at the \\w+ of) [^,]* phase)(, )((?:you (?:can|may) )?(?:${ACTION}|target)\\b)`, 'i');
const NO_CHAIN = /\b(?:instead|would|this way|this effect|by this|immediately|when it leaves)\b|\(from|leaves the field, (?:destroy|banish)/i;

/** A later sentence of an activated effect, or of a Spell or Trap's own activation, needs no colon of its own. */
function standsAlone(wording: Wording, sentence: Sentence): boolean {
  if (sentence.activates || sentence.bullet || NO_CHAIN.test(sentence.text)) return false;
  if (/^(?:when|if) this (?:card|monster)\b|^once per turn/i.test(sentence.text)) return true;
  const frame = frameAt(wording, sentence);
  return sentence.host === 'monster' && (!frame || frame.start >= sentence.start);
}

export const noColonNoChain: WordingRule = {
  code: 'no-colon-no-chain',
  severity: 'warning',
  title: 'A trigger with no colon',
  explanation: "A colon or a semicolon is what shows that an effect activates. Without one, today's text describes something that "
    + 'makes no Chain Link, which nobody can respond to or negate.',
  ...onMonster('If this card is sent to the GY, gain 500 LP.', 'If this card is sent to the GY: Gain 500 LP.'),
  dated: true,
  check(wording) {
    const bare = sentencesOf(wording).filter((sentence) => standsAlone(wording, sentence));
    return easedIfOld(wording, [...hits(bare, TRIGGER), ...hits(bare, TIMED)].map((hit) =>
      remark(slice(hit.within, 0, hit.group(1).start - hit.within.start + 1),
        'With no colon or semicolon, this makes no Chain Link. Put a colon after the condition if it should activate.',
        offer('Write a colon, so that it activates', replace({ ...hit.group(1), end: hit.end }, `: ${capital(wordsAt(hit.group(2)))}`)))));
  },
};

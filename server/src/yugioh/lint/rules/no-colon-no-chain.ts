import type { Wording, WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, slice } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { onMonster } from '../samples';
import { easedIfOld, frameAt, isModern, sentencesOf, type Sentence } from '../sentences';
import { HAPPENING } from '../vocabulary';

const EVENT =
  '(?:you (?:normal |special |flip )?summon this card|(?:(?:is|are) |(?<=^when |^if ))' +
  '(?:\\w+ (?:or \\w+ )?)?(?:summoned|sent|destroyed|banished|discarded|tributed|flipped|added)' +
  '|destroys|inflicts|declares|attacks(?=[^,]*, (?:you|draw|gain|inflict))|leaves the field)';
const TRIGGER = pattern`
  ^(?:once per turn, )?(?:when(?:ever)?|if) [^,]*?\b${EVENT}\b[^,]*(, )(${HAPPENING}|(?<=summoned, )(?:it|this card) gains \d+)`;
const TIMED = pattern`^(?:once per turn|(?:once per turn, )?(?:during|at the \w+ of) [^,]* phase)(, )(${HAPPENING})`;
const NO_CHAIN = pattern`
  \b(?:instead|would|this way|this effect|by this|immediately|piercing|equipped monster)\b|\(from|leaves the field[^,]*, (?!you)|
  (?:,| or) (?:destroy|send) this card`;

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
  explanation:
    "A colon or a semicolon is what shows that an effect activates. Without one, today's text describes something that " +
    'makes no Chain Link, which nobody can respond to or negate.',
  ...onMonster('If this card is sent to the GY, gain 500 LP.', 'If this card is sent to the GY: Gain 500 LP.'),
  dated: true,
  check(wording) {
    const bare = sentencesOf(wording).filter((sentence) => standsAlone(wording, sentence));
    return easedIfOld(
      wording,
      [...hits(bare, TRIGGER), ...hits(bare, TIMED)].map((hit) => {
        const found = remark(
          slice(hit.within, 0, hit.group(1).start - hit.within.start + 1),
          "In today's text, an effect with no colon or semicolon makes no Chain Link. Put a colon after the condition if it should activate.",
          offer('Write a colon, so that it activates', replace({ ...hit.group(1), end: hit.end }, `: ${capital(wordsAt(hit.group(2)))}`)),
        );
        // On a card with no colons at all, "you can" or a phase still shows that an activated effect is meant.
        const plainlyMeant = /^you/i.test(hit.group(2).text) || TIMED.test(hit.text);
        return plainlyMeant && !isModern(wording) ? { ...found, severity: 'information' } : found;
      }),
    );
  },
};

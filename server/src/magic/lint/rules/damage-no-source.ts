import type { WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace, textBefore } from '../../../core/lint-text';
import { sentencesOf } from '../abilities';
import { onInstant } from '../samples';

const IMPERATIVE = pattern`
  (?:^|, |\bthen |^you |, you | and (?=deal)(?<=^(?:destroy|exile|draw|tap|counter|return) [^,]*))
  (deal|^deals|do|inflict) (?:(?:\w+|that much) )?damage\b`;
const TAKEN = /\b(?:takes?|suffers?|receives?) (?!combat|no |any )(?:\w+|that much) damage\b/i;

export const damageNoSource: WordingRule = {
  code: 'damage-no-source',
  severity: 'warning',
  title: 'Damage with no source',
  explanation:
    'Damage is always dealt by some object (rule 120.2b). Lifelink, deathtouch, protection and prevention all depend on ' + 'which.',
  ...onInstant('Deal 3 damage to target creature.', 'Tidal Lesson deals 3 damage to target creature.'),
  check(wording) {
    const message = 'Nothing is named as the source of this damage (rule 120.2b). Write "[this card] deals … damage to …".';
    const dealt = hits(sentencesOf(wording), IMPERATIVE)
      .filter((hit) => !/\bha(?:ve|s)\b/i.test(textBefore(hit)))
      .map((hit) => {
        const { host } = hit.within.ability;
        const verb = { ...hit.group(1), start: hit.group(1).start - (/you \w+ /i.test(hit.text) ? 'you '.length : 0) };
        return remark(verb, message, offer('Make this card the source', replace(verb, `${host.name} deals`)));
      });
    return [...dealt, ...hits(sentencesOf(wording), TAKEN).map((hit) => remark(hit, message))];
  },
};

import type { WordingRule } from '../../../core/lint';
import { pattern, respell, uncapital, type Hit, type Respelling } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { SELF, sentencesOf } from '../abilities';
import { onInstant } from '../samples';
import { CARD_TYPE } from '../vocabulary';

const PATTERN = pattern`
  (?<=^|, )(target ${CARD_TYPE}(?: you control| an opponent controls)?|${SELF}|each creature(?: you control)?|it
  |that creature) (?:gets|gains|receives) ((?:an?|two|three|four|x|\d) [\w+/-]+ counters?)(?=\.|$)`;

const OTHER_VERB: Respelling = [/(?<=^|, )(?:add|place) ((?:an?|two|three|x|\d) [\w+/-]+ counters?) (?:to|on|onto)\b/i, 'put $1 on'];

function putOn(hit: Hit): string {
  const subject = wordsAt(hit.group(1));
  return `put ${wordsAt(hit.group(2))} on ${hit.text.startsWith('~') ? subject : uncapital(subject)}`;
}

export const putCounters: WordingRule = {
  code: 'put-counters',
  severity: 'information',
  title: 'A permanent that "gets" a counter',
  explanation: 'Counters are put on permanents. Only players "get" them.',
  ...onInstant('Target creature gets two +1/+1 counters.', 'Put two +1/+1 counters on target creature.'),
  check: (wording) =>
    respell(sentencesOf(wording), [[PATTERN, putOn], OTHER_VERB], 'Counters are "put on" permanents; only players "get" them.'),
};

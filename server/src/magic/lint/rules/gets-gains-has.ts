import type { WordingRule } from '../../../core/lint';
import { pattern, respell, type Hit, type Respelling } from '../../../core/lint-text';
import { abilitiesOf, bareStatics } from '../abilities';
import { onInstant } from '../samples';
import { COMBAT_KEYWORD } from '../vocabulary';

const SIZE = '[+-][\\dx]+/[+-][\\dx]+(?! counter|[\\dx])';
const gets = (hit: Hit): string => (/^\w*s\b/i.test(hit.text) ? 'gets' : 'get');

const ANYWHERE: readonly Respelling[] = [
  [
    pattern`\b(gains?|has|have) (${SIZE}) and(?= ${COMBAT_KEYWORD}| ward)`,
    (hit) => `${gets(hit)} ${hit.group(2).text} and ${hit.group(1).text}`,
  ],
  [pattern`\b(?:gains?|has|have)(?= ${SIZE}(?!, (?!where)| and (?!g[ea]|ha|can|is |lose)))`, gets],
];
const FOR_A_TIME: readonly Respelling[] = [[pattern`\bget(s?)(?= ${COMBAT_KEYWORD}\b(?! counter))`, 'gain$1']];
const STANDING: readonly Respelling[] = [
  [pattern`\b(?:get|gain)s?(?= ${COMBAT_KEYWORD}\b(?! counter))`, (hit) => (/s$/i.test(hit.text) ? 'has' : 'have')],
];
const WHY = 'A creature "gets" power and toughness, "gains" an ability for a time, and "has" one from a static ability.';

export const getsGainsHas: WordingRule = {
  code: 'gets-gains-has',
  severity: 'information',
  title: '"Gets", "gains" and "has" mixed up',
  explanation:
    'A creature "gets" a change in size. It "gains" an ability from a spell or a resolving ability, and "has" one from a ' +
    'static ability.',
  ...onInstant(
    'Target creature gains +2/+0 and gets haste until end of turn.',
    'Target creature gets +2/+0 and gains haste until end of turn.',
  ),
  check: (wording) => [
    ...respell(abilitiesOf(wording), ANYWHERE, WHY),
    ...respell(abilitiesOf(wording, 'spell', 'activated', 'triggered'), FOR_A_TIME, WHY),
    ...respell(
      bareStatics(wording).filter((line) => /^(?:enchanted|equipped|other|creatures)\b(?!.*(?:until|would|can't|\. ))/i.test(line.text)),
      STANDING,
      WHY,
    ),
  ],
};

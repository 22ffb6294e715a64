import type { WordingRule } from '../../../core/lint';
import { hits, insertAfter, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { capital } from '../../../core/text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

const LIMIT = '(?:only )?once (?:per|a|each|every) turn';
const LEADING = pattern`^(${LIMIT}) ?[,:-] *(?=(when|at )|([^.]*:))(\S)`;
const USED = '(?:(?:you (?:can|may) )?(?:only )?(?:use|activate)(?: this(?: ability| effect)?)?|this (?:ability|effect) [a-z ]{1,30}?)';
const TRAILING = pattern`(?<=\. +)(?:${USED} )?(?:only )?once (?:per|a) turn\.?$`;
const ELSEWHERE = /^once per turn\b/i;

function rightForm(trigger: boolean): string {
  return trigger ? 'This ability triggers only once each turn.' : 'Activate only once each turn.';
}

export const oncePerTurnForm: WordingRule = {
  code: 'once-per-turn-form',
  severity: 'warning',
  title: 'A once-per-turn limit in the wrong form',
  explanation:
    'Whatever stands before a colon is a cost, so a limit goes last: "Activate only once each turn" (rule 602.5b). A ' +
    'trigger says "This ability triggers only once each turn" or "Do this only once each turn" (rule 603.2h).',
  ...onCreature('Once per turn, {G}: You gain 1 life.', '{G}: You gain 1 life. Activate only once each turn.'),
  check(wording) {
    const message = (trigger: boolean): string =>
      `Magic puts this limit at the end, as "${rightForm(trigger)}" (rule ${trigger ? '603.2h' : '602.5b'}).`;
    const leading = hits(abilitiesOf(wording), LEADING).map((hit) => {
      const trigger = hit.group(2).text !== '';
      return remark(
        hit.group(1),
        message(trigger),
        offer(
          'Move the limit to the end, where it binds this one object',
          replace(hit, capital(wordsAt(hit.group(4)))),
          insertAfter(hit.within, `${hit.within.text.endsWith('.') ? '' : '.'} ${rightForm(trigger)}`),
        ),
      );
    });
    const trailing = hits(abilitiesOf(wording, 'activated', 'triggered'), TRAILING).map((hit) => {
      const trigger = hit.within.shape === 'triggered';
      return remark(hit, message(trigger), offer('Use the standard limit, which binds this one object', replace(hit, rightForm(trigger))));
    });
    const elsewhere = hits(
      abilitiesOf(wording).flatMap((ability) => (ability.cost ? [ability.cost, ability.effect] : [ability])),
      ELSEWHERE,
    )
      .filter((hit) => !/\b(?:cast|play)\b/i.test(hit.within.text) && !leading.some(({ at }) => at.start === hit.start))
      .map((hit) => remark(hit, message(false)));
    return [...leading, ...trailing, ...elsewhere];
  },
};

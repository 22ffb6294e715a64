import type { WordingRule } from '../../../core/lint';
import { hits, offer, remark, replace, trimmed } from '../../../core/lint-text';
import { abilitiesOf } from '../abilities';
import { onCreature } from '../samples';

const PATTERN = /\b(?:sacrifice|discard|exile|tap|untap|return|reveal|remove [^,]* from|put [^,]* on) (another )?(target )(\w)/i;

export const targetInCost: WordingRule = {
  code: 'target-in-cost',
  severity: 'warning',
  title: 'A target in a cost',
  explanation:
    'Targets belong to the effect. A cost is paid with things that the player simply picks while paying (rules 601.2c and ' + '602.1).',
  ...onCreature('Sacrifice target land: You gain 2 life.', 'Sacrifice a land: You gain 2 life.'),
  check(wording) {
    const costs = abilitiesOf(wording).flatMap((ability) => ability.cost ?? hits([ability], /^as an additional cost[^.]*/i));
    return hits(costs, PATTERN).map((hit) => {
      const article = hit.group(1).text ? '' : /[aeiou]/i.test(hit.group(3).text) ? 'an ' : 'a ';
      return remark(
        trimmed(hit.group(2)),
        'A cost cannot target (rule 602.1). Say what is paid, or move this into the effect.',
        offer('Drop "target", so that it is picked while paying', replace(hit.group(2), article)),
      );
    });
  },
};

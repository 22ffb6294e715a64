// What an effect gives up for the turn, set against what the effect itself does.
import { type Ability, type Standing, walk } from '../../model';
import { NOT_SELF } from '../syntax/nodes';

const SPECIAL_SUMMONS: readonly string[] = ['special-summon', 'token', 'fusion-summon', 'ritual-summon'];

/** A ban on every Special Summon, sworn in order to Special Summon, means every other one. Only today's wording says so. */
export function sparingOwnSummon(oath: Standing, ability: Ability): Standing {
  if (!('rule' in oath) || oath.rule.they !== 'cannot-summon' || oath.player === 'opponent') return oath;
  const { methods, monsters, by, exceptBy, spared, afterOne } = oath.rule;
  const isTotal = methods.includes('special') && monsters.length === 0 && !by && !exceptBy && !spared && !afterOne;
  return isTotal && walk('ability', [ability], { action: (action) => SPECIAL_SUMMONS.includes(action.do) })
    ? { ...oath, rule: { ...oath.rule, monsters: NOT_SELF } }
    : oath;
}

import type { Step } from '../../model';
import { headItem, hintOf, includesSelf, type OldEffect, period, speaksOfBattle } from '../syntax/nodes';

const INSTANTS = ['damage-start', 'after-calculation', 'damage-end'] as const;

/** After its own attack, that starts a chain on some cards and not on others. */
const mayDestroyItself = ({ action }: Step): boolean =>
  action.do === 'destroy' && (includesSelf(action.cards) || hintOf(action.cards)?.pronoun?.word === 'it');

/** In "If this card battles a monster, destroy that monster at the end of the Damage Step", the last words say when the effect activates. */
export function timedByLastWords(effect: OldEffect): OldEffect {
  const [[battle, more], [only, next]] = [effect.head, effect.steps];
  if (!battle || more || battle.happening || !speaksOfBattle(battle.condition) || next || only?.action.do !== 'later') return effect;
  const { when, steps } = only.action;
  const moment = INSTANTS.find((each) => each === when.moment);
  if (!moment || (battle.condition && hintOf(battle.condition)?.declared && steps.some(mayDestroyItself))) return effect;
  return { ...effect, head: [battle, headItem(only.at, { periods: [period([moment])] })], steps };
}

// What may be activated in the Damage Step.
import { type Condition, type Effect, type Moment, type Step, walk } from '../../model';
import { isTrigger } from '../state/activatable';
import { type Duel } from '../state/duel';
import { wordsOf } from '../state/words';
import { flattened } from './happenings';
import { alternatives, inDamageStep, isDamageMoment, stepOrder } from '../state/moments';
import type { Objection, Why } from '../state/objection';
import type { Scope } from '../state/state';
import { printed } from '../state/zones';

const stepsOf = (effect: Effect): Step[] => flattened([effect, ...(effect.modes?.options ?? [])].flatMap((body) => body.steps));

/** A card that stays on the field counts by what its continuous text will do. */
function changesBattleStats({ self }: Scope, effect: Effect): boolean {
  const lasting =
    effect.kind === 'activation' ? self.model.abilities.flatMap((ability) => (ability.kind === 'continuous' ? ability.standings : [])) : [];
  return [...stepsOf(effect).flatMap(({ action }) => (action.do === 'apply' ? action.standings : [])), ...lasting].some((standing) => {
    const change = 'change' in standing ? standing.change : undefined;
    return (
      change?.it === 'scaled' || change?.it === 'swaps-stats' || (change?.it === 'stat' && (change.stat === 'atk' || change.stat === 'def'))
    );
  });
}

/** `part`: it names one part of the Damage Step. `step`: it names only the Damage Step as a whole. */
function named({ trigger, condition }: Effect): 'part' | 'step' | undefined {
  const inCondition = (node: Condition | undefined): Moment[] =>
    node?.if === 'during' ? [...node.moments] : node?.if === 'all' || node?.if === 'any' ? node.of.flatMap(inCondition) : [];
  const moments = [
    ...alternatives(trigger?.happening).flatMap((each) => (each.on === 'moment' ? [each.moment] : [])),
    ...inCondition(condition),
  ].filter(isDamageMoment);
  return moments.length === 0 ? undefined : moments.some((moment) => moment !== 'damage-step') ? 'part' : 'step';
}

/** It answers something that only a battle brings about. */
function answersBattle({ trigger }: Effect): boolean {
  return alternatives(trigger?.happening).some(
    (happening) =>
      happening.on === 'destroys' ||
      happening.on === 'damage' ||
      walk('happening', happening, { cause: ({ by }) => by?.includes('battle') }),
  );
}

function optionalTriggerBar(duel: Duel, scope: Scope, effect: Effect): Why | undefined {
  const fact = scope.answered?.fact;
  if (duel.rule('seven-part-damage-step') || named(effect) || answersBattle(effect)) return undefined;
  const aboutItself = scope.answered?.cards.some((card) => card.id === scope.self.id);
  return aboutItself || (fact?.on === 'moved' && fact.how === 'destroyed') ? undefined : 'damage-step';
}

function fastBar(duel: Duel, scope: Scope, effect: Effect): Why | undefined {
  const { step } = duel.state;
  const sevenParts = duel.rule('seven-part-damage-step');
  const isMonster = effect.kind === 'quick' && printed(scope.self, 'monster');
  const names = named(effect);
  const fact = scope.answered?.fact;
  if (names === 'part' || answersBattle(effect) || (sevenParts && fact?.on === 'moved' && fact.blame.by === 'battle')) return undefined;
  if (stepsOf(effect).some(({ action }) => action.do === 'negate' && (action.what === 'activation' || action.what === 'answered'))) {
    return sevenParts && !isMonster ? 'damage-step-negation' : undefined;
  }
  if (!changesBattleStats(scope, effect)) return names ? undefined : 'damage-step';
  const last = sevenParts && isMonster ? 'damage calculation' : 'before damage calculation';
  return stepOrder(step) <= stepOrder(last) ? undefined : 'damage-step-stats';
}

/** From damage calculation on, the seven-part Damage Step has room for one chain a part, and then only for what that chain set off. */
function isChainSpent({ state }: Duel, scope: Scope): boolean {
  const answersNews = scope.answered !== undefined && scope.answered.fact.on !== 'moment';
  return state.chain.length === 0 && state.chainsInStep > 0 && stepOrder(state.step) >= stepOrder('damage calculation') && !answersNews;
}

export function damageStepBar(duel: Duel, scope: Scope, effect: Effect): Objection | undefined {
  const { step } = duel.state;
  if (!inDamageStep(step)) return undefined;
  const refuse = (why: Why | undefined): Objection | undefined => why && { why, card: scope.self, step, words: wordsOf(scope, effect.at) };
  if (effect.damageStep === 'barred') return refuse('damage-step-text');
  if (!effect.optional) return undefined;
  const free = effect.damageStep === 'allowed' || effect.speed === 3;
  if (isTrigger(effect)) return refuse(free ? undefined : optionalTriggerBar(duel, scope, effect));
  const spent = duel.rule('seven-part-damage-step') && isChainSpent(duel, scope) ? 'one-chain' : undefined;
  return refuse((free ? undefined : fastBar(duel, scope, effect)) ?? spent);
}

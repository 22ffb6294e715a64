import type { Range } from '../../../core/place';
import type { Amount, Cost, Mana, Selector, Step } from '../../model';
import { type Syntax } from '../syntax/tree';
import { lazy } from './lazy';
import type { AbilityScope } from './scope';
import { amend, flat, nested } from './steps';
import { times } from './amounts';
import { type Steps, stepsOf } from './control';
import { isAnyones } from '../validate/intent';
import { sacrifice } from './verbs';
import { discard, exile } from './zones';

export function manaCost(this: AbilityScope, mana: Mana, each: Amount | null = null): Cost {
  const x = this.x;
  // An {X} that the text defines is that much generic mana.
  if (mana.join() === 'X' && x && each === null && this.kind !== 'standing' && !this.paying) return { pay: 'mana', mana: ['1'], times: x };
  return { pay: 'mana', mana, ...(each !== null && { times: each }) };
}

export const symbolCost = (pay: 'tap' | 'untap'): Cost => ({ pay });
export const amountCost = (pay: 'life' | 'energy' | 'loyalty', amount: Amount): Cost => ({ pay, amount });
export const helped = (cost: Cost): Cost => (cost.pay === 'mana' ? { ...cost, helped: true } : cost);
export const crewCost = (power: number): Cost => ({ pay: 'crew', power });

const PAYABLE: readonly Step['do'][] = [
  'sacrifice',
  'discard',
  'move',
  'tap',
  'untap',
  'counters',
  'remove-counters',
  'mill',
  'reveal',
  'exert',
  'unattach',
  'choose-player',
  'perform',
];

export const stepCost = lazy(function (this: AbilityScope, tree: Syntax<Steps>): Cost[] {
  const targets = this.targets.length;
  const steps = stepsOf(this, tree);
  if (this.targets.length > targets || nested(steps).some((step) => !PAYABLE.includes(step.do) && step.do !== 'either'))
    this.unclear('cost');
  for (const step of steps) {
    // A cost that takes "two lands" surely means the player's own, but does not say so.
    const what = 'what' in step ? step.what : 'on' in step ? step.on : undefined;
    if (what && isAnyones(what)) this.unclear('whose');
    // "Tap ~:" may well stand for {T}, which summoning sickness forbids.
    if ((step.do === 'tap' || step.do === 'untap') && step.what.is === 'self' && this.kind === 'activated' && this.depth === 0)
      this.unclear('cost');
  }
  return steps.map((step) => ({ pay: 'step', step }));
});

export const allCosts = (costs: readonly (Cost | readonly Cost[])[]): Cost[] => flat<Cost>(costs);

export function eitherCost(this: AbilityScope, options: readonly (readonly [Range, readonly Cost[], listed?: boolean])[]): Cost[] {
  // In "A, B or C" the comma may be an "and" or an "or".
  if (options.some(([, costs, listed]) => costs.length > 1 && listed)) this.unclear('cost');
  // The engine looks for {T}, loyalty and {X} only among the costs that are always paid.
  const hidden = (cost: Cost): boolean => (cost.pay === 'mana' ? cost.mana.includes('X') : ['tap', 'untap', 'loyalty'].includes(cost.pay));
  if (options.some(([, costs]) => costs.some(hidden))) this.unclear('cost');
  return [{ pay: 'either', options: options.map(([range, costs]) => ({ at: this.source.locate(range), costs })) }];
}

/** A cost paid once for each of something. */
export function repeated(this: AbilityScope, costs: readonly Cost[], each: Amount): Cost[] {
  return costs.map((cost) => {
    if (cost.pay === 'mana' && cost.times === undefined) return { ...cost, times: each };
    if (cost.pay === 'life') return { ...cost, amount: times(cost.amount, each) };
    const step = cost.pay === 'step' ? cost.step : undefined;
    if (
      (step?.do !== 'discard' && step?.do !== 'sacrifice' && step?.do !== 'tap') ||
      step.what.is !== 'choice' ||
      step.what.count === undefined
    )
      return this.unclear('cost');
    return { pay: 'step', step: amend(step, { what: { ...step.what, count: times(step.what.count, each) } }) };
  });
}

export function givingUp(this: AbilityScope, verb: 'discarding' | 'sacrificing' | 'exiling', what: Selector): Steps {
  return verb === 'exiling' ? exile.call(this, what, null) : (verb === 'discarding' ? discard : sacrifice).call(this, what);
}

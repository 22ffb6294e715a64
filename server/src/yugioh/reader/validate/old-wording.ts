// What wording with no colon or semicolon leaves open: when an effect activates, what is a cost, and what is a target.
import { type Step, type Trigger, type Visited, walk } from '../../model';
import type { Unsettled } from '../bind/discourse';
import type { DoubtCode } from '../doubts';
import { unsettledPick } from '../lower/old-targets';
import { refersTo } from '../syntax/nodes';
import type { Setting } from './steps';

/** In older wording, "If this card is attacked, … after damage calculation" activates then, and not as the attack is declared. */
function activatesTooSoon(trigger: Trigger | undefined, steps: readonly Step[]): boolean {
  const first = steps[0];
  const moment = first?.action.do === 'later' ? first.action.when.moment : undefined;
  return trigger?.happening.on === 'attack' && (moment === 'damage-start' || moment === 'after-calculation' || moment === 'damage-end');
}

/** In older wording, "If X, do Y during the End Phase" activates at once on some cards, and in the End Phase on others. */
function isPutOff(trigger: Trigger | undefined, [first]: readonly Step[]): boolean {
  return (
    trigger !== undefined &&
    trigger.happening.on !== 'moment' &&
    first?.action.do === 'later' &&
    first.action.steps.some(({ action }) => action.do !== 'apply')
  );
}

/** Older cards leave out the "this turn" of further attacks. */
function grantsAttacksForGood({ action }: Step): boolean {
  return action.do === 'apply' && action.until === 'indefinite' && walk('action', action, { change: ({ it }) => it === 'attacks' });
}

/** Older wording does not say whether "destroy it and inflict damage equal to its ATK" means the ATK that it had on the field. */
function readsDestroyed(steps: readonly Step[]): Step | undefined {
  const isPlainAttack = (amount: Visited<'amount'>): boolean =>
    amount.n === 'stat' &&
    amount.stat !== 'level' &&
    !amount.original &&
    !amount.onField &&
    !amount.inGraveyard &&
    !refersTo(amount.of, 'self');
  const first = steps.findIndex(({ action }) => action.do === 'destroy');
  return steps.find((step, index) => first >= 0 && index > first && walk('step', step, { amount: isPlainAttack }));
}

const goesByResult = (step: Step, id: number): boolean =>
  walk('step', step, { amount: (amount) => amount.n === 'result' && amount.of === id });

/** "Remove from play up to 3 monsters. This card gains 300 ATK for each". */
function mayOpenWithCost([first, second]: readonly Step[]): boolean {
  return first?.action.do === 'banish' && second?.joined?.by === 'sentence' && goesByResult(second, first.id);
}

export function doubtInOldWording(
  steps: readonly Step[],
  { trigger, fast, box: { modern, dated, ageless } }: Setting,
): Unsettled | undefined {
  const doubt = (code: DoubtCode, step: Step | undefined): Unsettled | undefined => step && { code, words: step.at };
  if (!fast && !modern && activatesTooSoon(trigger, steps)) return doubt('battle-moment', steps[0]);
  // In older wording a payment that comes first is a cost, whatever follows it.
  if (dated && steps[0]?.action.do === 'pay-lp') return doubt('cost-or-effect', steps[0]);
  if (dated && !fast && mayOpenWithCost(steps)) return doubt('cost-or-effect', steps[0]);
  if (dated && !fast && isPutOff(trigger, steps)) return doubt('chain-or-not', steps[0]);
  const endless = dated ? steps.find(grantsAttacksForGood) : undefined;
  if (endless) return doubt('no-duration', endless);
  const unsaid = dated || ageless ? (unsettledPick(steps, dated) ?? readsDestroyed(steps)) : undefined;
  return doubt('target-or-not', unsaid);
}

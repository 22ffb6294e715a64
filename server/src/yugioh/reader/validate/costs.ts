// What an effect opens with may be meant as its cost, though no semicolon says so.
import { type Ability, type Action, type Area, holdsRef, type Step, type Trait, walk } from '../../model';
import type { Box } from '../lower/attempt';
import { areasOf, FIELD_AREAS, includesSelf, sideOf } from '../syntax/nodes';

/** As the first sentence of an older Spell or Trap, these are always its cost. */
export const isPayment = (action: Action): boolean =>
  action.do === 'remove-counters' ? typeof action.count === 'number' : ['pay-lp', 'discard', 'tribute'].includes(action.do);

/** Where a cost takes its player's own cards from, by its verb. */
const PAID_FROM: Readonly<Partial<Record<Action['do'], readonly Area[]>>> = {
  'send': ['hand', 'deck', 'extra', ...FIELD_AREAS],
  'banish': ['hand', 'graveyard', ...FIELD_AREAS],
  'to-deck': ['hand', ...FIELD_AREAS],
  'to-hand': FIELD_AREAS,
  'show': ['hand', 'extra'],
};

/** The things that costs are made of. */
function isPrice({ action, actor }: Step): boolean {
  if (actor) return false;
  const from = PAID_FROM[action.do];
  if (!from || !('cards' in action)) return action.do === 'detach' || isPayment(action);
  const { cards } = action;
  if (includesSelf(cards)) return action.do !== 'to-hand';
  return 'filter' in cards && sideOf(cards.filter) === 'you' && areasOf(cards.filter).every((area) => from.includes(area));
}

/** "If you cannot, …" and "During your next Standby Phase, add it …" are not what anything is paid for. */
const isNoPurchase = ({ action }: Step): boolean =>
  action.do === 'later' || (action.do === 'if' && action.condition.if === 'not' && action.condition.condition.if === 'did');

/** A full stop or a bare comma after a price is as likely to stand for a semicolon. `afterComma`: the steps that follow such a comma. */
export function opensWithPrice(steps: readonly Step[], afterComma: readonly number[]): boolean {
  const index = steps.findIndex(({ id, joined }) => joined?.by === 'sentence' || afterComma.includes(id));
  const [price, bought, next] = [steps.slice(0, Math.max(0, index)), steps[index], steps[index + 1]];
  if (!bought || price.length === 0 || !price.every(isPrice) || isNoPurchase(bought)) return false;
  if (bought.joined?.by === 'sentence') return true;
  // Official cards have a bare comma in a long series, and between showing cards and doing something with them.
  const isLongSeries = !price[0]?.optional && next !== undefined && afterComma.includes(next.id);
  return !isLongSeries && (price.some(({ action }) => action.do !== 'show') || !holdsRef('step', bought, 'result'));
}

/** It gives something up for nothing, so a statement that follows it may be what that pays for. */
export const isOnlyPrice = (ability: Ability): boolean =>
  ability.kind === 'ignition' && ability.costs.length === 0 && ability.steps.length > 0 && ability.steps.every(isPrice);

/** As a sentence of its own on an older card, giving up one's own cards is a cost on some and the effect on others. */
export function mayBeCost(action: Action, { dated }: Box): boolean {
  if (action.do !== 'send' && action.do !== 'banish' && action.do !== 'to-deck') return false;
  const lies = (test: (place: Extract<Trait, { is: 'in' }>) => boolean): boolean =>
    walk('cards', action.cards, { trait: (trait) => trait.is === 'in' && test(trait) });
  if (lies(({ side }) => side === 'opponent') || ('side' in action.cards && action.cards.side === 'opponent')) return false;
  return action.do !== 'to-deck' || (dated && lies(({ areas, side }) => side === 'you' && areas.includes('graveyard')));
}

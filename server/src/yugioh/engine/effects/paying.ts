// Costs, where another card has a say in what is paid.
import { type Action, type Activation, type Area, type Cards, namesArea, type PlayerRule, type Step } from '../../model';
import { amountOf, sum } from '../query/amounts';
import { askMay } from '../query/ask';
import { asActivated, surcharges } from '../query/bans';
import { activationFits } from '../query/happenings';
import { passes } from '../query/traits';
import { type Applied, rulesOn } from '../query/view';
import { limitBar, spend } from '../state/limits';
import type { Objection } from '../state/objection';
import type { Piece, Scope } from '../state/state';
import { paidInPart } from '../state/unstated';
import { quoted } from '../state/words';
import { obstacleTo } from './obstacles';
import { runSteps } from './steps';
import { always, type Doing, type Verb } from './verb';
import { Duel } from '../state/duel';
import { paymentBar } from '../events/life';

type Leave = Applied<Extract<PlayerRule, { they: 'pay-otherwise' }>>;

/** A card that is already revealed cannot be revealed as a cost. */
export function revealBar({ duel, scope }: Doing, card: Piece): Objection | undefined {
  const [open] = scope.paying && card.place === 'hand' ? rulesOn(duel, card.owner, 'show-hand') : [];
  return open && { why: 'forbidden', card, words: open.words };
}

/** Whether the cost asks for cards of the sort that the leave stands in for, though there may be none. */
function asksFor(doing: Doing, cards: Cards, leave: Leave): boolean {
  const { duel, scope } = doing;
  const { paid } = leave.is;
  if ('ref' in cards) return cards.ref === 'self' && passes(duel, leave.scope, scope.self, paid);
  if (cards.pick === 'each') return cards.parts.some((part) => asksFor(doing, part, leave));
  if (cards.pick === 'top') return namesArea('trait', paid, (area) => area === 'deck');
  const isWanted = (area: Area): boolean => namesArea('trait', paid, (each) => each === area);
  return 'min' in cards && (!namesArea('trait', paid, () => true) || namesArea('cards', cards, isWanted));
}

/** What is still to be paid once a leave has been used. */
function restOf(doing: Doing, action: Action, { is }: Leave): Action | undefined {
  if (!is.one || !('cards' in action) || 'ref' in action.cards) return undefined;
  if (!('min' in action.cards) || action.cards.min !== action.cards.max) throw paidInPart(doing.scope.self, doing.words);
  const count = amountOf(doing.duel, doing.scope, action.cards.min) - 1;
  return count > 0 ? { ...action, cards: { ...action.cards, min: count, max: count } } : undefined;
}

/** The verb for one cost of an activation. `plain` gives an action's verb as it is written. */
export function payment(doing: Doing, action: Action, plain: (doing: Doing, action: Action) => Verb): Verb {
  const { duel, scope } = doing;
  const isFor = ({ is, scope: theirs }: Applied<Activation>): boolean =>
    scope.of !== undefined && activationFits(duel, theirs, asActivated(duel, scope), scope.of, is);
  if (action.do === 'pay-lp' && rulesOn(duel, scope.player, 'pay-no-lp').some(isFor)) return always(() => ({ done: true, amount: 0 }));
  const usual = plain(doing, action);
  const scopeFor = (leave: Leave): Scope => ({ ...leave.scope, paying: 'cost', link: scope.link, line: scope.line });
  const leaves = rulesOn(duel, scope.player, 'pay-otherwise').filter((leave) => {
    if (!leave.is.verbs.includes(action.do) || !('cards' in action) || !isFor(leave) || !asksFor(doing, action.cards, leave)) return false;
    const rest = restOf(doing, action, leave);
    if (limitBar(duel, leave.scope, leave.ability?.limits ?? []) ?? (rest && plain(doing, rest).obstacle())) return false;
    return !obstacleTo(duel, scopeFor(leave), leave.is.instead);
  });
  if (leaves.length === 0) return usual;
  return always(() => {
    const isNeeded = (leave: Leave): boolean => leave === leaves.at(-1) && usual.obstacle() !== undefined;
    const leave = leaves.find(
      (each) =>
        isNeeded(each) || askMay(duel, { player: scope.player, scope: each.scope, prompt: `whether to apply ${quoted(each.words)}` }),
    );
    if (!leave) return usual.perform();
    spend(duel, leave.scope, leave.ability?.limits ?? []);
    runSteps(duel, scopeFor(leave), leave.is.instead);
    const rest = restOf(doing, action, leave);
    return rest ? plain(doing, rest).perform() : { done: true, cards: [] };
  });
}

const chargedTo = ({ player }: Scope, charger: Scope): Scope => ({ ...charger, player, paying: 'cost' });

/** The LP for the effect's own cost must be left over too. */
export function surchargeBar(duel: Duel, scope: Scope, costs: readonly Step[]): Objection | undefined {
  const charges = surcharges(duel, scope);
  if (charges.length === 0) return undefined;
  const prices = [...costs, ...charges.flatMap(({ is }) => is.costs)].map(({ action }) =>
    action.do === 'pay-lp' && typeof action.amount === 'number' ? action.amount : 0,
  );
  const because = paymentBar(duel, scope.player, sum(prices));
  return because && { why: 'cannot-pay', card: scope.self, words: charges[0]?.words, because };
}

export function paySurcharges(duel: Duel, scope: Scope): void {
  for (const { is, scope: charger } of surcharges(duel, scope)) runSteps(duel, chargedTo(scope, charger), is.costs);
}

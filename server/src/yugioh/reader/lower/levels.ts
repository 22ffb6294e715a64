// What an effect that goes by Levels or DEF asks of its targets, without saying so.
import { equal } from '../../../core/tree';
import { type Cards, type Many, type Nodes, type Sort, type Step, type Target, type Trait, walk } from '../../model';
import { refersTo } from '../syntax/nodes';

const LEVELLED: Trait = { is: 'stat', stat: 'level', compare: '>=', to: 1 };

/** An effect that does nothing but give its targets a Level cannot target a monster that has that Level. */
function worthChanging(targets: readonly Target[], steps: readonly Step[]): readonly Target[] {
  const action = steps.length === 1 && targets.length === 1 ? steps[0]?.action : undefined;
  if (action?.do !== 'apply') return targets;
  const { standings } = action;
  const [[target], [only]] = [targets, standings];
  if (!target || !('min' in target.cards)) return targets;
  if (standings.length !== 1 || !only || !('change' in only) || !('ref' in only.cards) || only.cards.ref !== 'target') return targets;
  const { change } = only;
  if (change.it !== 'stat' || change.stat !== 'level' || change.how !== 'set' || typeof change.amount !== 'number') return targets;
  const differs: Trait = { is: 'not', filter: [{ is: 'stat', stat: 'level', compare: '=', to: change.amount }] };
  return [{ ...target, cards: { ...target.cards, filter: [...target.cards.filter, differs] } }];
}

/** Whether some nodes go by the Level of cards that pass the test. */
function readsLevel<S extends Sort>(sort: S, nodes: Many<Nodes[S]>, test: (cards: Cards) => boolean): boolean {
  return walk(sort, nodes, {
    amount: (amount) => amount.n === 'stat' && amount.stat === 'level' && test(amount.of),
    trait: (trait) => trait.is === 'same' && trait.quality === 'level' && test(trait.as),
  });
}

const isRank = (node: object): boolean => 'stat' in node && node.stat === 'rank';
const speaksOfRank = (steps: readonly Step[]): boolean => walk('step', steps, { amount: isRank, trait: isRank, change: isRank });
const isTarget = (cards: Cards): boolean => refersTo(cards, 'target');

/** "Increase its Level by 1 and its ATK by 600" needs a Level, though the rest could be done without one. */
function changesLevelAndMore(step: Step | undefined): boolean {
  if (step?.action.do !== 'apply' || step.action.standings.length < 2) return false;
  return step.action.standings.some(
    (each) => 'change' in each && refersTo(each.cards, 'target') && each.change.it === 'stat' && each.change.stat === 'level',
  );
}

/** A target whose Level the effect goes by must have a Level. */
function withLevels(targets: readonly Target[], written: readonly Step[]): readonly Target[] {
  if (targets.length === 0) return targets;
  // A later "if its Level is 4 or lower" only fails for a monster with none.
  const steps = written.filter(
    ({ action }, index) => index === 0 || action.do !== 'if' || !readsLevel('condition', action.condition, isTarget),
  );
  if (!(changesLevelAndMore(steps[0]) || readsLevel('step', steps, isTarget))) return targets;
  if (speaksOfRank(steps)) return targets;

  return targets.map((target, index) => {
    const isRead =
      targets.length === 1 ||
      readsLevel('step', steps, (cards) => 'ref' in cards && cards.ref === 'target' && (cards.group ?? index) === index);
    if (!isRead || !('min' in target.cards) || target.cards.filter.some(({ is }) => is === 'face-down')) return target;
    return { ...target, cards: { ...target.cards, filter: [...target.cards.filter, LEVELLED] } };
  });
}

/** An effect that does nothing but go by its target's DEF cannot target a Link Monster, which has none. */
function withDefense(targets: readonly Target[], steps: readonly Step[]): readonly Target[] {
  const [target, second] = targets;
  if (!target || second || steps.length !== 1 || !('min' in target.cards)) return targets;
  const reads = (stat: string): boolean =>
    walk('step', steps, { amount: (amount) => amount.n === 'stat' && amount.stat === stat && isTarget(amount.of) });
  if (!reads('def') || reads('atk')) return targets;
  return [
    { ...target, cards: { ...target.cards, filter: [...target.cards.filter, { is: 'not', filter: [{ is: 'kind', kind: 'link' }] }] } },
  ];
}

export function levelledTargets(targets: readonly Target[], steps: readonly Step[]): readonly Target[] {
  return withDefense(withLevels(worthChanging(targets, steps), steps), steps);
}

/** So must a monster that is given up as a cost. */
export function levelledCosts(costs: readonly Step[], steps: readonly Step[]): readonly Step[] {
  if (!costs.some(picksMonster)) return costs;
  return costs.map((cost) => {
    const { action, id } = cost;
    if (!('cards' in action) || !('min' in action.cards) || !picksMonster(cost)) return cost;
    if (!readsLevel('step', steps, (cards) => equal(cards, { ref: 'result', of: id })) || speaksOfRank(steps)) return cost;
    return { ...cost, action: { ...action, cards: { ...action.cards, filter: [...action.cards.filter, LEVELLED] } } };
  });
}

function picksMonster({ action }: Step): boolean {
  return 'cards' in action && 'min' in action.cards && action.cards.filter.some((trait) => trait.is === 'kind' && trait.kind === 'monster');
}

// Whether the steps of an effect look possible, before any of them is done.
import { equal } from '../../../core/tree';
import { type Action, type Amount, type Conjunction, holdsPick, holdsRef, type Standing, type Step, walk } from '../../model';
import { amountOf } from '../query/amounts';
import { holds } from '../query/conditions';
import { sideOf } from '../query/references';
import { rulesOn } from '../query/view';
import { Duel } from '../state/duel';
import { usedThisTurn } from '../state/limits';
import type { Objection } from '../state/objection';
import type { Scope } from '../state/state';
import { suppliesItself, unmetAlso } from '../state/unstated';
import { wordsOf } from '../state/words';
import { blanketBar, searchBar } from './blanket-bars';
import { afterEachPick, mayClear } from './earlier-steps';
import { atLeast, halfMissing, usedUp } from './idle';
import { afterRemoval, rehearsals } from './rehearsal';
import type { Doing } from './verb';
import { verbOf } from './verbs';

export const NEEDS_PREVIOUS: readonly (Conjunction | undefined)[] = ['and', 'and-if-you-do', 'then', 'but'];

export function doingOf(duel: Duel, scope: Scope, step: Step): Doing {
  const words = wordsOf(scope, step.at);
  const link = scope.link === undefined ? undefined : duel.state.chain.find(({ id }) => id === scope.link);
  const actor = sideOf(scope, step.actor ?? 'you');
  const blame = {
    by: scope.paying ?? 'effect',
    player: scope.player,
    doer: actor,
    source: link?.card ?? scope.self,
    link: scope.link,
    words,
    replacing: scope.replacing,
  } as const;
  return { duel, scope, actor, words, blame, onPlayer: actor !== scope.player && step.action.do !== 'destroy' };
}

export const onlyNegates = ({ action }: Step): boolean =>
  action.do === 'apply' && action.standings.every((standing) => 'change' in standing && standing.change.it === 'negated');

const turnsAll = ({ action }: Step): boolean => action.do === 'position' && holdsPick('cards', action.cards, 'all');

/** It takes a set number of cards from a GY, and not ones that the text has spoken of. */
const picksFromGraveyard = ({ action }: Step): boolean =>
  'cards' in action &&
  'min' in action.cards &&
  !action.cards.most &&
  typeof action.cards.min === 'number' &&
  action.cards.filter.some((trait) => trait.is === 'in' && equal(trait.areas, ['graveyard'])) &&
  !walk('cards', action.cards, { trait: ({ is }) => is === 'among' });

const namesTarget = ({ action }: Step): boolean => holdsRef('action', action, 'target');

/** The answer, unless working it out had to assume something that is only known later. */
function ifCertain<T>(duel: Duel, work: () => T): T | undefined {
  const outer = duel.guessed;
  duel.guessed = false;
  const answer = work();
  const { guessed } = duel;
  duel.guessed = outer;
  return guessed ? undefined : answer;
}

export function obstacleAfter(duel: Duel, scope: Scope, step: Step, earlier: readonly Step[]): Objection | undefined {
  const rehearsed = rehearsals(duel, scope, step, earlier)?.map((trial) => obstacleAfter(trial.duel, trial.scope, step, []));
  if (rehearsed) return rehearsed.includes(undefined) ? undefined : rehearsed[0];
  const tries = afterEachPick(duel, scope, step, earlier.at(-1)).map((each) => obstacleAfter(duel, each, step, earlier));
  if (tries.length > 0) return tries.includes(undefined) ? undefined : tries[0];
  const objection = ifCertain(duel, () =>
    verbOf(doingOf(duel, { ...scope, planning: true }, step), atLeast(scope, step.action, earlier)).obstacle(),
  );
  // A look that only follows something else needs nothing to look at.
  if (earlier.length > 0 && step.action.do === 'show' && holdsPick('step', step, 'all')) return undefined;
  // A negation that only follows something else does not need a monster with effects, unless it was targeted for that.
  const isWhyTargeted = namesTarget(step) && !earlier.some(namesTarget);
  if (objection?.why === 'cannot-go' && earlier.some(({ action }) => action.do !== 'show') && onlyNegates(step) && !isWhyTargeted)
    return undefined;
  // Nor does a further attack that only follows something else need the monster to be attacking.
  if (objection?.why === 'no-attack' && earlier.length > 0 && step.action.do === 'apply') return undefined;
  if (!objection || !mayClear(duel, scope, objection, step, earlier)) return objection;
  const trial = 'cards' in step.action && 'min' in step.action.cards ? afterRemoval(duel, scope, earlier) : undefined;
  const remaining = trial && obstacleAfter(trial.duel, trial.scope, step, []);
  if (!remaining && objection.why === 'too-few' && picksFromGraveyard(step)) throw suppliesItself(wordsOf(scope, step.at));
  return remaining;
}

/** A card that Summons itself in one of two outcomes must be able to, whichever will come. */
function branchBar(duel: Duel, scope: Scope, { action }: Step, earlier: readonly Step[]): Objection | undefined {
  if (
    action.do !== 'if' ||
    !action.otherwise ||
    ifCertain(duel, () => holds(duel, { ...scope, planning: true }, action.condition)) !== undefined
  )
    return undefined;
  const index = action.then.findIndex(
    ({ action: each, optional }) => !optional && each.do === 'special-summon' && 'ref' in each.cards && each.cards.ref === 'self',
  );
  const summon = action.then[index];
  return summon && obstacleAfter(duel, scope, summon, [...earlier, ...action.then.slice(0, index)]);
}

/** The amounts of an action that does nothing but deal damage, add to LP, ATK or DEF, or pick as many cards as are counted. */
function amountsOf(action: Action): Amount[] {
  if (action.do === 'damage' || action.do === 'gain-lp') return [action.amount];
  const pick = 'cards' in action && action.cards && 'min' in action.cards ? action.cards : undefined;
  if (pick && typeof pick.min !== 'number' && equal(pick.max, pick.min)) return [pick.min];
  if (action.do !== 'apply' || holdsRef('action', action, 'affected')) return [];
  const amounts = action.standings.flatMap((each) =>
    'change' in each && each.change.it === 'stat' && each.change.how === 'add' ? [each.change.amount] : [],
  );
  return amounts.length === action.standings.length ? amounts : [];
}

/** Whether the action gives only an additional Normal Summon that its player has used, or has from this card already. */
function grantsInVain(duel: Duel, { player, self }: Scope, action: Action): boolean {
  const [only] = action.do === 'apply' ? action.standings : [];
  const most = only && 'rule' in only && only.rule.they === 'summon-count' ? only.rule.most : undefined;
  if (most) return rulesOn(duel, player, 'summon-count').some(({ is }) => is.most >= most);
  const grants = (standing: Standing): boolean => 'rule' in standing && standing.rule.they === 'extra-summon';
  if (action.do !== 'apply' || !action.standings.every(grants)) return false;
  return (
    usedThisTurn(duel, 'extra-summon') ||
    duel.state.lingering.some(({ standing, scope }) => grants(standing) && scope.player === player && scope.self.card === self.card)
  );
}

/** An effect cannot be activated to inflict, or gain, an amount that works out as 0. */
function comesToNothing(duel: Duel, scope: Scope, { action, at }: Step, alone: boolean): Objection | undefined {
  const amounts = scope.paying || (action.do === 'apply' && !alone) ? [] : amountsOf(action);
  const nothing =
    amounts.length > 0 && amounts.every((amount) => ifCertain(duel, () => amountOf(duel, { ...scope, planning: true }, amount)) === 0);
  return nothing || (alone && grantsInVain(duel, scope, action))
    ? { why: 'too-few', words: wordsOf(scope, at), needed: 1, found: 0 }
    : undefined;
}

/** A ban on its own player or their monsters, a phase that they skip, or a shield for the opponent, is not what an effect is activated for, even where it is written first. */
function isDrawback({ action }: Step): boolean {
  const costsYou = ({ player, rule }: Extract<Standing, { player: unknown }>): boolean =>
    rule.they === 'take-damage' ? player === 'opponent' && rule.times < 1 : player === 'you' && rule.they.startsWith('cannot');
  if (action.do === 'skip') return action.who === 'you';
  const holdsYoursBack = ({ cards, change }: Extract<Standing, { change: unknown }>): boolean =>
    change.it === 'cannot' &&
    (change.act.startsWith('attack') || change.act === 'change-position') &&
    ('ref' in cards ? cards.ref === 'self' : 'filter' in cards && cards.filter.some((trait) => trait.is === 'in' && trait.side === 'you'));
  return (
    action.do === 'apply' &&
    action.standings.every((each) => ('player' in each ? costsYou(each) : 'change' in each && holdsYoursBack(each)))
  );
}

/**
 * What follows "also" happens whether or not the first part does. A target must suit it all the same. Where it needs other cards, most
 * effects cannot be activated without them, and some can.
 */
function alsoBar(duel: Duel, scope: Scope, step: Step, earlier: readonly Step[]): Objection | undefined {
  const { action, optional, actor, at } = step;
  const needsCards = action.do === 'special-summon' || action.do === 'token' || ('cards' in action && 'min' in action.cards);
  const objection = needsCards && !optional && !actor ? obstacleAfter(duel, scope, step, earlier) : undefined;
  if (objection && !namesTarget(step)) throw unmetAlso(wordsOf(scope, at));
  return objection;
}

/** The opponent's part of "each player …", whose first part is the step before. */
export function isOtherHalf(step: Step, before: Step | undefined): boolean {
  return step.actor === 'opponent' && before !== undefined && !before.actor && before.at.start === step.at.start;
}

export function changesSameCards(...pair: readonly Step[]): boolean {
  const [one, other] = pair.map(({ action }) => (action.do === 'apply' ? action.standings[0] : undefined));
  return one !== undefined && other !== undefined && 'cards' in one && 'cards' in other && equal(one.cards, other.cards);
}

/**
 * Why some steps do not look possible: every cost, or an effect's first step with those that depend on it. `costs` are
 * still to be paid first, and may make room on the field.
 */
export function obstacleTo(duel: Duel, scope: Scope, steps: readonly Step[], costs: readonly Step[] = []): Objection | undefined {
  if (steps[0] && steps[1]?.joined?.by === 'also' && isDrawback(steps[0])) return obstacleTo(duel, scope, steps.slice(1), costs);
  // A die is rolled only for what the next sentence does with it.
  if (steps[0]?.action.do === 'die' && steps[1]?.joined?.by === 'sentence') {
    const objection = obstacleAfter(duel, scope, steps[1], steps.slice(0, 1));
    if (objection && !steps[1].optional) return objection;
  }
  for (const [index, step] of steps.entries()) {
    const by = step.joined?.by;
    if (!scope.paying && index > 0 && by === 'but') continue;
    if (!scope.paying && index > 0 && by === 'also') return alsoBar(duel, scope, step, steps.slice(0, index));
    if (!scope.paying && (step.optional || (index > 0 && !NEEDS_PREVIOUS.includes(by)))) break;
    const earlier = scope.paying ? [] : steps.slice(0, index);
    const objection = step.optional
      ? undefined
      : (obstacleAfter(duel, scope, step, earlier) ??
        blanketBar(doingOf(duel, scope, step), step, earlier) ??
        branchBar(duel, scope, step, earlier) ??
        usedUp(duel, scope, step, earlier.at(-1)) ??
        (index === 0 ? halfMissing(duel, scope, step) : undefined) ??
        (index === 0 && costs.length === 0
          ? comesToNothing(
              duel,
              scope,
              step,
              steps.slice(1).every(({ joined }) => joined?.by === 'and-if-you-do'),
            )
          : undefined));
    if (!objection) continue;
    const other = steps[index + 1];
    // "Each player discards their hand" needs only one of them to have any.
    if (other && isOtherHalf(other, step) && holdsPick('step', step, 'all')) return obstacleTo(duel, scope, [other], costs);
    // Damage that comes "also" is reason enough where the first part finds no cards.
    if (
      other?.joined?.by === 'also' &&
      other.action.do === 'damage' &&
      objection.why === 'too-few' &&
      'cards' in step.action &&
      'pick' in step.action.cards &&
      step.action.cards.pick === 'all'
    )
      return obstacleTo(duel, scope, steps.slice(index + 1), costs);
    // Of two changes to a card, one that makes a difference is enough.
    const [next] = steps.slice(index + 1);
    if (
      (objection.why === 'already-so' || (objection.why === 'cannot-go' && onlyNegates(step))) &&
      (next?.joined?.by === 'also' || next?.joined?.by === 'but') &&
      (changesSameCards(step, next) ||
        ((onlyNegates(step) || turnsAll(step)) && !namesTarget(step) && next.action.do === 'apply' && !isDrawback(next)))
    )
      return obstacleTo(duel, scope, steps.slice(index + 1), costs);
    const movesItself =
      objection.card?.id === scope.self.id && objection.why !== 'forbidden' && mayClear(duel, scope, objection, step, costs);
    if (!movesItself && !(objection.why === 'no-zone' && mayClear(duel, scope, objection, step, costs))) return objection;
  }
  return steps[0]?.action.do === 'show' ? searchBar(doingOf(duel, scope, steps[0]), steps) : undefined;
}

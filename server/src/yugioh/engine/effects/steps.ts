// Runs the steps of an effect by their conjunctions.
import type { Action, Amount, Conjunction, Standing, Step, Cards } from '../../model';
import { askMay, quoted } from '../ask';
import { type Duel, wordsOf } from '../duel';
import { atLeast, halfMissing, usedUp } from '../idle';
import { checkLosers } from '../life';
import { usedThisTurn } from '../limits';
import { mentions } from '../moments';
import { BY_RULE, send } from '../moves';
import type { Shortfall } from '../note';
import type { Objection } from '../objection';
import { sideOf, recalled, amountOf, holds, wasHandled } from '../query';
import type { Piece, Result, Scope } from '../state';
import { snapshot } from '../view';
import { afterEachPick, FREES_A_ZONE, mayClear } from './foresight';
import { type Doing, NOT_DONE } from './verb';
import { verbOf } from './verbs';
import { freeMonsterZones, inZone } from '../zones';
import { equal } from '../../../core/tree';

const NEEDS_PREVIOUS: readonly (Conjunction | undefined)[] = ['and', 'and-if-you-do', 'then', 'but'];

function doingOf(duel: Duel, scope: Scope, step: Step): Doing {
  const words = wordsOf(scope, step.at);
  const link = scope.link === undefined ? undefined : duel.state.chain.find(({ id }) => id === scope.link);
  const blame = {
    by: scope.paying ?? 'effect',
    player: scope.player,
    source: link?.card ?? scope.self,
    link: scope.link,
    words,
    replacing: scope.replacing,
  } as const;
  return { duel, scope, actor: sideOf(scope, step.actor ?? 'you'), words, blame };
}

const onlyNegates = ({ action }: Step): boolean =>
  action.do === 'apply' && action.standings.every((standing) => 'change' in standing && standing.change.it === 'negated');

const namesTarget = ({ action }: Step): boolean => mentions(action, ({ ref }) => ref === 'target');

/** A card that is picked to have its effects negated must be one whose effects can be. */
function negationBar(duel: Duel, scope: Scope, { id, action }: Step, next: Step | undefined): Doing['unsuited'] {
  if (action.do !== 'show' || !('min' in action.cards) || !next || !onlyNegates(next)) return undefined;
  if (!mentions(next.action, ({ cards }) => equal(cards, { ref: 'result', of: id }))) return undefined;
  return (card) =>
    verbOf(doingOf(duel, { ...scope, results: { ...scope.results, [id]: { done: true, cards: [card] } } }, next), next.action).obstacle();
}

/** The answer, unless working it out had to assume something that is only known later. */
function ifCertain<T>(duel: Duel, work: () => T): T | undefined {
  const outer = duel.guessed;
  duel.guessed = false;
  const answer = work();
  const { guessed } = duel;
  duel.guessed = outer;
  return guessed ? undefined : answer;
}

function obstacleAfter(duel: Duel, scope: Scope, step: Step, earlier: readonly Step[]): Objection | undefined {
  const tries = afterEachPick(duel, scope, step, earlier.at(-1)).map((each) => obstacleAfter(duel, each, step, earlier));
  if (tries.length > 0) return tries.includes(undefined) ? undefined : tries[0];
  const objection = ifCertain(duel, () =>
    verbOf(doingOf(duel, { ...scope, planning: true }, step), atLeast(scope, step.action, earlier)).obstacle(),
  );
  // A look that only follows something else needs nothing to look at.
  if (earlier.length > 0 && step.action.do === 'show' && mentions(step.action.cards, ({ pick }) => pick === 'all')) return undefined;
  // A negation that only follows something else does not need a monster with effects, unless it was targeted for that.
  const isWhyTargeted = namesTarget(step) && !earlier.some(namesTarget);
  if (objection?.why === 'cannot-go' && earlier.some(({ action }) => action.do !== 'show') && onlyNegates(step) && !isWhyTargeted)
    return undefined;
  // Nor does a further attack that only follows something else need the monster to be attacking.
  if (objection?.why === 'no-attack' && earlier.length > 0 && step.action.do === 'apply') return undefined;
  return objection && !mayClear(duel, scope, objection, step, earlier) ? objection : undefined;
}

const takesOwnZone = ({ action, actor }: Step): boolean =>
  !actor &&
  ((action.do === 'special-summon' && !action.onto) || (action.do === 'token' && !action.by)) &&
  action.side !== 'opponent' &&
  !mentions(action, ({ areas }) => Array.isArray(areas) && areas.includes('extra'));

/** A Summon needs a zone whatever the earlier steps turn up, and the Summons before it take one each. */
function crowdedOut(duel: Duel, scope: Scope, step: Step, earlier: readonly Step[]): Objection | undefined {
  const takesControl = !step.actor && step.action.do === 'control' && step.action.to === 'you';
  if (earlier.length === 0 || !(takesOwnZone(step) || takesControl) || earlier.some(({ action }) => FREES_A_ZONE.includes(action.do)))
    return undefined;
  const taken = earlier.filter(takesOwnZone).length;
  return freeMonsterZones(duel, scope.player).length <= taken ? { why: 'no-zone', words: wordsOf(scope, step.at) } : undefined;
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
  if (action.do !== 'apply' || mentions(action, ({ ref }) => ref === 'affected')) return [];
  const amounts = action.standings.flatMap((each) =>
    'change' in each && each.change.it === 'stat' && each.change.how === 'add' ? [each.change.amount] : [],
  );
  return amounts.length === action.standings.length ? amounts : [];
}

/** Whether the action gives only an additional Normal Summon that its player has used, or has from this card already. */
function grantsInVain(duel: Duel, { player, self }: Scope, action: Action): boolean {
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

/** A ban on its own player, or a shield for the opponent, is not what an effect is activated for, even where it is written first. */
function isDrawback({ action }: Step): boolean {
  const costsYou = ({ player, rule }: Extract<Standing, { player: unknown }>): boolean =>
    rule.they === 'take-damage' ? player === 'opponent' && rule.times < 1 : player === 'you' && rule.they.startsWith('cannot');
  return action.do === 'apply' && action.standings.every((standing) => 'player' in standing && costsYou(standing));
}

/** The opponent's part of "each player …", whose first part is the step before. */
function isOtherHalf(step: Step, before: Step | undefined): boolean {
  return step.actor === 'opponent' && before !== undefined && !before.actor && before.at.start === step.at.start;
}

function changesSameCards(...pair: readonly Step[]): boolean {
  const [one, other] = pair.map(({ action }) => (action.do === 'apply' ? action.standings[0] : undefined));
  return (
    one !== undefined &&
    other !== undefined &&
    'cards' in one &&
    'cards' in other &&
    JSON.stringify(one.cards) === JSON.stringify(other.cards)
  );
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
    if (!scope.paying && (step.optional || (index > 0 && !NEEDS_PREVIOUS.includes(by)))) break;
    const earlier = scope.paying ? [] : steps.slice(0, index);
    const objection = step.optional
      ? undefined
      : (obstacleAfter(duel, scope, step, earlier) ??
        crowdedOut(duel, scope, step, earlier) ??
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
    if (other && isOtherHalf(other, step) && mentions(step.action, ({ pick }) => pick === 'all'))
      return obstacleTo(duel, scope, [other], costs);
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
      changesSameCards(step, next)
    )
      return obstacleTo(duel, scope, steps.slice(index + 1), costs);
    const movesItself =
      objection.card?.id === scope.self.id && objection.why !== 'forbidden' && mayClear(duel, scope, objection, step, costs);
    if (!movesItself && !(objection.why === 'no-zone' && mayClear(duel, scope, objection, step, costs))) return objection;
  }
  return undefined;
}

/** "This card", the targets and the answered cards follow a move that the effect itself made. */
function follow(scope: Scope, moved: readonly Piece[]): void {
  const next = (piece: Piece): Piece => moved.find((card) => card.id === piece.id && card.previous?.stamp === piece.stamp) ?? piece;
  scope.self = next(scope.self);
  scope.targets = scope.targets?.map((group) => group?.map(next));
  scope.answered &&= { ...scope.answered, cards: scope.answered.cards.map(next) };
}

function carryOut(duel: Duel, scope: Scope, step: Step, doing: Doing): Result {
  const { beats, facts } = duel.state;
  const notes = duel.host.log.length;
  const isEvent = !scope.paying && step.action.do !== 'shuffle-deck' && step.action.do !== 'show';
  if (isEvent && (step.joined?.by === 'then' || step.joined?.by === 'also-after')) {
    duel.beat({ by: 'then', card: scope.self, conjunction: wordsOf(scope, step.joined.at), words: doing.words });
  }
  const result = verbOf(doing, step.action).perform();
  // Only what really happens takes the place of the last event.
  if (!result.done && duel.state.facts.length === facts.length) duel.set({ beats });
  if (!scope.paying && step.joined?.by === 'sentence' && duel.state.facts.length > facts.length) {
    duel.set({ fullStop: { before: facts.filter(({ beat }) => beat === beats.length), words: doing.words } });
  }
  const cards = result.cards ?? [];
  follow(scope, [...cards, ...(result.strays ?? [])]);
  const self = step.remember && duel.live(scope.self);
  if (self) duel.change(self, { remembered: [...(self.remembered ?? []), ...cards] });
  if (result.done && duel.host.log.length === notes) {
    duel.note({ is: 'did', words: doing.words, cards: cards.map((card) => snapshot(duel, card)), cost: scope.paying !== undefined });
  }
  return result;
}

/** A step that goes by the ATK, Level or name of a target, or of this monster, cannot be done once that card has gone, or can no longer be seen. */
function unreadableTarget(duel: Duel, scope: Scope, { action }: Step): Objection | undefined {
  if (scope.link === undefined || scope.paying || action.do === 'either' || action.do === 'later') return undefined;
  let objection: Objection | undefined;
  mentions(action.do === 'if' ? action.condition : action, (node) => {
    const cards = (
      node.n === 'stat' || node.it === 'copies' || node.it === 'copies-effects' ? node.of : node.is === 'same' ? node.as : undefined
    ) as Cards | undefined;
    if (!cards || !('ref' in cards)) return false;
    const isOwnValue = cards.ref === 'self' && scope.self.place === 'monster' && !scope.self.doomed && !node.original;
    if (cards.ref !== 'target' && !isOwnValue) return false;
    const bars = recalled(duel, scope, cards).map((card): Objection | undefined => {
      const now = duel.latest(card);
      const isLost =
        cards.ref === 'target'
          ? scope.gone?.includes(card.id) === true || (cards.recheck && scope.unfit?.includes(card.id))
          : !duel.live(card);
      if (isLost) return { why: 'lost', card, other: now };
      return card.faceUp && inZone(now) && !now.faceUp && !(node.is === 'same' && wasHandled(scope, card))
        ? { why: 'face-down', card: now }
        : undefined;
    });
    objection = bars.includes(undefined) ? undefined : bars[0];
    return objection !== undefined;
  });
  return objection;
}

function hindrance(duel: Duel, scope: Scope, doing: Doing, step: Step, rest: readonly Step[]): Shortfall | undefined {
  const { words } = doing;
  const [next] = rest;
  const objection = unreadableTarget(duel, scope, step) ?? verbOf(doing, step.action).obstacle();
  if (objection) return { why: 'impossible', words, objection };
  const partner = next?.joined?.by === 'and' && !next.optional && !scope.paying ? obstacleAfter(duel, scope, next, [step]) : undefined;
  if (partner) return { why: 'needs-next', words, objection: partner };
  // "You can A, and if you do, B" is offered only where all of it looks possible.
  const sequel = step.optional && !scope.paying && next ? obstacleTo(duel, scope, [{ ...step, optional: undefined }, ...rest]) : undefined;
  if (sequel) return { why: 'impossible', words, objection: sequel };
  return step.optional && !askMay(duel, { player: step.compelled ? scope.player : doing.actor, scope, prompt: `whether to ${quoted(words)}` })
    ? { why: 'declined', words }
    : undefined;
}

/** A monster that was to equip itself from the hand or field to a target goes to the GY if it no longer can. */
function dropWouldBeEquip(duel: Duel, scope: Scope, { action, optional }: Step): void {
  if (action.do !== 'equip' || optional || !('ref' in action.cards) || action.cards.ref !== 'self') return;
  const self = mentions(action.to, ({ ref }) => ref === 'target') ? duel.live(scope.self) : undefined;
  if (self?.place === 'hand' || (self?.place === 'monster' && self.faceUp)) send(duel, [self], 'graveyard', BY_RULE);
}

/** "Destroy both, then …" goes on only if both were. */
function namesBoth({ action }: Step): boolean {
  if (!('cards' in action)) return false;
  const { cards } = action;
  return 'parts' in cards ? cards.parts.every((part) => 'ref' in part) : 'all' in cards && cards.all === true;
}

/** Carries out as much as can be done. It changes `scope`, which keeps each step's result. */
export function runSteps(duel: Duel, scope: Scope, steps: readonly Step[]): Result & { readonly shortfall?: Shortfall } {
  let previous = true;
  let first: Shortfall | undefined;
  const results: Result[] = [];
  let reached = true;
  for (const [index, written] of steps.entries()) {
    if (duel.over) break;
    // Where you could not do your part, the opponent's hangs on what yours hung on.
    const standsIn: boolean = !previous && isOtherHalf(written, steps[index - 1]);
    const step: Step = standsIn ? { ...written, joined: steps[index - 1]?.joined } : written;
    const doing = { ...doingOf(duel, scope, step), unsuited: negationBar(duel, scope, step, steps[index + 1]) };
    const blocked: boolean = standsIn ? !reached : !previous && NEEDS_PREVIOUS.includes(step.joined?.by);
    reached = !blocked;
    const shortfall: Shortfall | undefined = blocked
      ? { why: 'needs-previous', words: doing.words }
      : hindrance(duel, scope, doing, step, steps.slice(index + 1));
    if (shortfall && scope.link !== undefined) duel.note({ is: 'shortfall', shortfall });
    first ??= shortfall;
    if (shortfall?.why === 'impossible') dropWouldBeEquip(duel, scope, step);
    const result: Result = shortfall ? NOT_DONE : carryOut(duel, scope, step, doing);
    if (!result.done && result.amount === 0) first ??= { why: 'zero', words: doing.words };
    scope.results = { ...scope.results, [step.id]: result };
    results.push(result);
    // A rider stands aside: what follows it hangs on the step that it rides on.
    // One that changes the same cards as a change which they had no use for stands by itself.
    const isMoot = shortfall?.objection && ['already-so', 'cannot-go'].includes(shortfall.objection.why) && onlyNegates(step);
    const next = steps[index + 1];
    if (isMoot && next?.joined?.by === 'but' && changesSameCards(step, next)) previous = true;
    else if (step.joined?.by !== 'but') previous = result.done && !(result.fully === false && namesBoth(step));
    if (steps[index + 1]?.joined?.by === 'then') checkLosers(duel);
  }
  return { done: results.some(({ done }) => done), cards: results.flatMap(({ cards }) => cards ?? []), shortfall: first };
}

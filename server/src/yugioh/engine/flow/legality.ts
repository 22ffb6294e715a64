// Whether an effect can be activated for what it says, apart from when.
import type { CardWords } from '../../../core/place';
import { type Body, type Condition, type Effect, type Target, type UnreadAbility, walk } from '../../model';
import { asRequired, grantsAttacksInVain } from '../effects/idle';
import { obstacleTo } from '../effects/obstacles';
import { isBroken } from '../events/oaths';
import { type Purpose, shortage } from '../events/select';
import { amountOf } from '../query/amounts';
import { asActivated, banBar } from '../query/bans';
import { holds } from '../query/conditions';
import { damageStepBar } from '../query/damage-step';
import { requireRead, standIn } from '../query/unread';
import { shield } from '../query/view';
import { replacesDraw } from '../state/activatable';
import { Duel } from '../state/duel';
import { limitBar } from '../state/limits';
import { type Objection, present } from '../state/objection';
import type { Piece, Plan, Scope } from '../state/state';
import { openingOf, wordsOf } from '../state/words';
import { freeSpellZones, printed } from '../state/zones';
import { surchargeBar } from '../effects/paying';

export function planOf(effect: Effect, mode: Body | undefined): Plan {
  if (!mode) return effect;
  const { limits, costs, targets, steps } = effect;
  return {
    limits: [...limits, ...mode.limits],
    costs: [...costs, ...mode.costs],
    targets: [...targets, ...mode.targets],
    steps: [...steps, ...mode.steps],
  };
}

/** `picky`: a player may not choose a target that the effect could do nothing to; a mandatory effect takes what there is. */
export function targetPurpose(duel: Duel, scope: Scope, plan: Plan, target: Target, picky: boolean): Purpose {
  const group = plan.targets.indexOf(target);
  const blame = { by: 'effect', player: scope.player, source: asActivated(duel, scope), link: scope.link ?? 0 } as const;
  const bar = (card: Piece): Objection | undefined => {
    requireRead(duel, 'targeting', card);
    const guard = shield(duel, card, 'untargetable', blame);
    if (guard) return { why: 'forbidden', card, words: guard.words };
    if (card.doomed && 'pick' in target.cards) return { why: 'doomed', card };
    if (card.place === 'hand' || card.place === 'deck' || card.place === 'extra') return { why: 'cannot-go', card };
    if (scope.targets?.some((earlier) => earlier?.some(({ id }) => id === card.id))) return { why: 'cannot-go', card };
    const targets = plan.targets.map((_, index) => (index === group ? [card] : scope.targets?.[index]));
    return picky
      ? obstacleTo(
          duel,
          { ...scope, targets, partTargeted: 'min' in target.cards && target.cards.max !== 1 },
          plan.steps,
          scope.link === undefined ? plan.costs : [],
        )
      : undefined;
  };
  return { kind: 'target', actor: scope.player, words: wordsOf(scope, target.at), bar };
}

function spanning(scope: Scope, parts: readonly { at: Target['at'] }[]): CardWords {
  return wordsOf(scope, { start: parts[0]?.at.start ?? 0, end: parts.at(-1)?.at.end ?? 0 });
}

/** The Duel as a card from the hand will find it, where that matters: with one Spell & Trap Zone taken by the card itself. */
function withOwnZoneTaken(duel: Duel, { of, self, player }: Scope, { steps }: Plan): Duel {
  if (of !== 'card' || self.place !== 'hand' || printed(self, 'field')) return duel;
  const [slot] = freeSpellZones(duel, player);
  if (slot === undefined || !steps.some(({ action }) => ['set', 'place', 'equip'].includes(action.do))) return duel;
  const trial = new Duel(duel.state, duel.host);
  trial.change(self, { place: 'spell-trap', slot, limbo: true });
  return trial;
}

export function useBar(duel: Duel, scope: Scope, plan: Plan, costs: Plan['costs']): Objection | undefined {
  const because: Objection | undefined = grantsAttacksInVain(duel, scope, plan.steps)
    ? { why: 'no-attack-to-come' }
    : obstacleTo(withOwnZoneTaken(duel, scope, plan), scope, asRequired(scope, plan.steps), costs);
  return because && { why: 'no-use', card: scope.self, words: spanning(scope, plan.steps), because };
}

function costBar(duel: Duel, scope: Scope, costs: Plan['costs']): Objection | undefined {
  const because = obstacleTo(duel, { ...scope, paying: 'cost' }, costs);
  return because && { why: 'cannot-pay', card: scope.self, words: spanning(scope, costs), because };
}

function planObjections(duel: Duel, scope: Scope, plan: Plan, optional: boolean): Objection[] {
  const card = scope.self;
  const price = [limitBar(duel, scope, plan.limits), costBar(duel, scope, plan.costs), surchargeBar(duel, scope, plan.costs)];
  if (!optional) return present(price);
  const planning = { ...scope, planning: true };
  const aims = plan.targets.map((target): Objection | undefined => {
    duel.guessed = false;
    // "Target cards equal to the number of …" needs that number to be 1 or more.
    const none = 'min' in target.cards && typeof target.cards.min !== 'number' && amountOf(duel, planning, target.cards.min) === 0;
    const because: Objection | undefined = none
      ? { why: 'too-few', words: wordsOf(scope, target.at) }
      : shortage(duel, planning, target.cards, targetPurpose(duel, planning, plan, target, true));
    return because && !duel.guessed ? { why: 'no-target', card, words: wordsOf(scope, target.at), because } : undefined;
  });
  const use = useBar(duel, scope, plan, plan.costs);
  // A ban on what the effect does is the better reason, though it also leaves nothing worth targeting.
  return present(use?.because?.why === 'forbidden' ? [...price, use, ...aims] : [...price, ...aims, use]);
}

/** That the Damage Step admits one bullet does not let the others in. */
function modeTiming(duel: Duel, scope: Scope, effect: Effect, mode: Body): Objection[] {
  const isUntimed = effect.trigger?.orNothing && !walk('condition', mode.condition, { condition: (each) => each.if === 'event' });
  const alone = { ...effect, modes: { options: [mode] }, trigger: isUntimed ? undefined : effect.trigger };
  return damageStepBar(duel, scope, effect) ? [] : present([damageStepBar(duel, scope, alone)]);
}

/** The objections to each bulleted choice of an effect, in order. */
export function modeObjections(duel: Duel, scope: Scope, effect: Effect): Objection[][] {
  return (effect.modes?.options ?? []).map((mode) =>
    holds(duel, scope, mode.condition)
      ? [...modeTiming(duel, scope, effect, mode), ...planObjections(duel, scope, planOf(effect, mode), effect.optional)]
      : [{ why: 'condition', card: scope.self, words: wordsOf(scope, mode.at) }],
  );
}

/** A condition that fails only for the phase or the turn is a matter of timing. */
function conditionBar(duel: Duel, scope: Scope, effect: Effect): Objection | undefined {
  const parts = present([effect.condition, effect.throughout]).flatMap((condition) =>
    condition.if === 'all' ? condition.of : [condition],
  );
  const failed = parts.filter((part) => !holds(duel, scope, part));
  const isTiming = (part: Condition): boolean =>
    part.if === 'during' ||
    part.if === 'turn' ||
    part.if === 'phase-start' ||
    ((part.if === 'any' || part.if === 'all') && part.of.every(isTiming)) ||
    (part.if === 'not' && isTiming(part.condition));
  if (failed.length === 0) return undefined;
  const words = effect.throughout && !holds(duel, scope, effect.throughout) ? wordsOf(scope, effect.at) : openingOf(scope, effect);
  return { why: failed.some(isTiming) ? 'wrong-moment' : 'condition', card: scope.self, words, step: duel.state.step };
}

/** What stands against an unread effect in the part of it that was read. What the Damage Step admits depends on the rest. */
export function unreadObjections(duel: Duel, scope: Scope, ability: UnreadAbility): Objection[] {
  const objections = ability.timed ? effectObjections(duel, scope, standIn(scope, ability)) : [];
  return objections.filter(({ why }) => !['damage-step', 'damage-step-stats', 'damage-step-negation'].includes(why));
}

/** `scope.answered` must already hold what the effect answers, if it answers anything. */
export function effectObjections(duel: Duel, scope: Scope, effect: Effect): Objection[] {
  const condition = conditionBar(duel, scope, effect);
  const general = present<Objection>([
    effect.inert && { why: 'no-such-effect', card: scope.self },
    replacesDraw(effect) && !duel.state.drawDue ? { why: 'no-event', card: scope.self, words: openingOf(scope, effect) } : undefined,
    damageStepBar(duel, scope, effect),
    condition,
    banBar(duel, scope),
    effect.oaths?.some((oath) => isBroken(duel, scope, oath))
      ? { why: 'oath', card: scope.self, words: wordsOf(scope, effect.at) }
      : undefined,
  ]);
  if (!effect.modes) return [...general, ...planObjections(duel, scope, effect, effect.optional)];
  const modes = modeObjections(duel, scope, effect);
  const asked = modes[(scope.mode ?? 0) - 1];
  if (!asked && modes.some((objections) => objections.length === 0)) return general;
  return [...general, ...(asked ?? modes.find(([first]) => first?.why !== 'condition') ?? modes[0] ?? [])];
}

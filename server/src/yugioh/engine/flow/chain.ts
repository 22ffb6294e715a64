// Adding links to a chain, and resolving it.
import type { Outcome } from '../../../core/event';
import type { CardWords } from '../../../core/place';
import { type Body, type Cards, type Condition, type Effect, type Filter, holdsPick, holdsRef, nodesIn, walk } from '../../model';
import { destroy } from '../effects/destroying';
import { resistsNegation } from '../effects/interfering';
import { runSteps } from '../effects/steps';
import { startCountdown } from '../events/durations';
import { BY_RULE, send, turnOver } from '../events/moves';
import { swear } from '../events/oaths';
import { lay } from '../events/positions';
import { select, shortage } from '../events/select';
import { attemptOf, awaitFollowUps, phaseKey, raise } from '../events/triggers';
import { askWord } from '../query/ask';
import { asActivated } from '../query/bans';
import { holds } from '../query/conditions';
import { activationFits, answerTo } from '../query/happenings';
import { isVoided, playersOf, turnOrder } from '../query/references';
import { passes } from '../query/traits';
import { requireClearTiming, requireOwnUnion, requireRulesRead, standIn, unreadText } from '../query/unread';
import { isAwake, rulesOn, shield, snapshot, summonRules, traitsOf } from '../query/view';
import { isActivatable, isOptional, isTrigger, joinsChain, phaseOf, replacesDraw } from '../state/activatable';
import type { Duel } from '../state/duel';
import { limitBar, spend } from '../state/limits';
import { inDamageStep } from '../state/moments';
import type { Shortfall } from '../state/note';
import { EndlessLoop, insist, present } from '../state/objection';
import type { Attempt, Link, Piece, Plan, Scope, State } from '../state/state';
import { lapsedCondition } from '../state/unstated';
import { openingOf, quoted, wordsOf } from '../state/words';
import { hasText, inZone, onField, printed } from '../state/zones';
import { effectObjections, modeObjections, planOf, targetPurpose, useBar } from './legality';
import { PENDULUM_ACTIVATION } from './timing';
import { upkeep } from './upkeep';
import { useEarlyLeave } from '../query/early';
import { paySurcharges } from '../effects/paying';

const LONGEST_CHAIN = 100;

const staysOnField = (piece: Piece): boolean =>
  piece.acting !== undefined ||
  printed(piece, 'continuous') ||
  printed(piece, 'field') ||
  printed(piece, 'equip') ||
  summonRules(piece, 'remains').length > 0;

function chooseMode(duel: Duel, scope: Scope, effect: Effect): Body | undefined {
  if (!effect.modes) return undefined;
  const objections = modeObjections(duel, scope, effect);
  const modes = effect.modes.options.map((mode, index) => ({
    mode,
    word: `mode ${index + 1}`,
    label: quoted(wordsOf(scope, mode.at)),
    objection: objections[index]?.[0],
  }));
  const open = modes.filter(({ objection }) => !objection);
  if (effect.modes.automatic) return open[0]?.mode;
  const whyNot = (ref: { kind: string; word?: string }): string | undefined => {
    const objection = modes.find(({ word }) => word === ref.word)?.objection;
    return objection && duel.host.explain(objection);
  };
  const words = open.map(({ word, label }) => ({ word, label }));
  return open[askWord(duel, { player: scope.player, scope, prompt: 'which of its effects to use' }, 'mode', words, { whyNot })]?.mode;
}

/** Puts a Spell or Trap Card face-up on the field as its activation begins. */
function reveal(duel: Duel, { self, player }: Scope, effect: Effect): Piece {
  const scale = effect === PENDULUM_ACTIVATION ? ({ acting: 'pendulum' } as const) : {};
  const card = self.place === 'hand' ? lay(duel, self, player, scale) : turnOver(duel, self, true, false);
  return duel.change(card, { activating: true, spent: !staysOnField(card) });
}

function takeTargets(duel: Duel, scope: Scope, plan: Plan, effect: Effect): void {
  // A follow-up without targets of its own keeps those of its first effect.
  if (plan.targets.length === 0) return;
  scope.targets = plan.targets.map(() => undefined);
  for (const [group, target] of plan.targets.entries()) {
    const planning = { ...scope, planning: true };
    const picky = targetPurpose(duel, planning, plan, target, true);
    const because = shortage(duel, scope, target.cards, picky);
    if (because && effect.optional) insist([{ why: 'no-target', card: scope.self, words: picky.words, because }], scope.line);
    const purpose = effect.optional ? picky : targetPurpose(duel, planning, plan, target, false);
    const cards: Piece[] = shortage(duel, scope, target.cards, purpose)
      ? []
      : select(duel, scope, target.cards, purpose).cards.map((card) => snapshot(duel, card));
    scope.targets = scope.targets.with(group, cards);
    duel.note({ is: 'targets', cards, words: purpose.words });
  }
}

/** What "that target" must still be as the link resolves. A Summoned monster must still fit, and the attacking one still be attacking. */
function requirementOf(scope: Scope, { trigger }: Effect, cards: Cards): Filter | undefined {
  if ('ref' in cards && cards.ref === 'event' && trigger?.happening.on === 'summoned') return trigger.happening.card;
  if ('parts' in cards) return [{ is: 'any', of: cards.parts.flatMap((part) => ('filter' in part ? [part.filter] : [])) }];
  const isAttacker = 'ref' in cards && (cards.ref === 'attacker' || (cards.ref === 'event' && scope.answered?.fact.on === 'attack'));
  return isAttacker ? [{ is: 'among', cards: { ref: 'attacker' } }] : 'filter' in cards ? cards.filter : undefined;
}

const asksOfTarget = (condition: Condition): condition is Condition & { if: 'at-activation' } =>
  condition.if === 'at-activation' && holdsRef('condition', condition, 'target');

/** Activates an effect that has been found legal: its mode, costs and targets, in that order. */
export function addLink(duel: Duel, attempt: Attempt): void {
  const { effect: written, withCard } = attempt;
  const effect = written.kind === 'unread' ? standIn(attempt.scope, written) : written;
  const unread = written.kind === 'unread' ? written : undefined;
  // Whether the Damage Step admits a card, and which of its bullets can be chosen, depends on what it does.
  const isUnsure = (isOptional(written) && inDamageStep(duel.state.step)) || (effect.modes && attempt.scope.mode === undefined);
  if (unread && isUnsure) throw unreadText(attempt.scope.self, unread, 'would be activated here');
  requireClearTiming(duel, attempt);
  requireRulesRead(attempt.scope.self);
  const height = duel.state.chain.length + 1;
  if (height > LONGEST_CHAIN) throw new EndlessLoop();
  const scope: Scope = { ...attempt.scope, link: duel.tick(), of: withCard ? 'card' : attempt.scope.of };
  const line = scope.line ?? scope.answered?.fact.line ?? duel.line;
  const key = phaseOf(effect).length > 0 ? phaseKey(attempt) : undefined;
  if (height === 1)
    duel.set({ headings: { ...duel.state.headings, chain: duel.under(undefined, line, () => duel.note({ is: 'chain' })) } });
  const chosen = planOf(effect, chooseMode(duel, attempt.scope, effect));
  const plan = withCard
    ? { ...chosen, costs: [...withCard.costs, ...chosen.costs], limits: [...withCard.limits, ...chosen.limits] }
    : chosen;
  requireOwnUnion(scope, { at: effect.at, steps: plan.steps });
  const entry = {
    is: 'link',
    card: scope.self,
    player: scope.player,
    height,
    number: scope.number,
    trigger: isTrigger(effect) || !effect.optional,
    words: wordsOf(scope, effect.at),
  } as const;
  const note = duel.under(undefined, line, () => duel.note(entry, scope.answered?.fact.note));
  duel.under(note, line, () => {
    const origin = duel.latest(scope.self);
    if (scope.of === 'card') useEarlyLeave(duel, scope.self);
    if (scope.of === 'card') scope.self = reveal(duel, scope, effect);
    const card = scope.of === 'card' || duel.live(scope.self) ? asActivated(duel, scope, origin) : snapshot(duel, duel.latest(scope.self));
    spend(duel, scope, plan.limits);
    const asked = [
      ...nodesIn('step', plan.steps, 'condition'),
      ...nodesIn('target', plan.targets, 'condition'),
      ...present([effect.unnegatableIf]),
    ];
    scope.heldThen = asked.filter((each) => each.if === 'at-activation' && !asksOfTarget(each) && holds(duel, scope, each));
    if (replacesDraw(effect)) duel.set({ drawDue: undefined });
    paySurcharges(duel, scope);
    scope.paying = 'cost';
    const because = runSteps(duel, scope, plan.costs).shortfall?.objection;
    if (because) insist([{ why: 'cannot-pay', card, words: entry.words, because }], scope.line);
    scope.paying = undefined;
    takeTargets(duel, scope, plan, effect);
    scope.heldThen = [...scope.heldThen, ...asked.filter((each) => asksOfTarget(each) && holds(duel, scope, each.condition))];
    // What is paid from the top of the Deck is not the player's choice, so it may leave the effect with nothing to do.
    const blind = holdsPick('step', plan.costs, 'top');
    if (effect.optional && !blind && (plan.costs.length > 0 || (scope.targets?.flat().length ?? 0) > 1))
      insist([useBar(duel, scope, plan, [])], scope.line);
    const requirements = plan.targets.map(({ cards }) => requirementOf(scope, effect, cards));
    const mustStay =
      card.place !== 'monster' && inZone(card) && staysOnField(card) && scope.self.stamp === card.stamp && attempt.followUp === undefined;
    const link: Link = {
      id: scope.link ?? 0,
      height,
      card,
      effect,
      unread,
      steps: plan.steps,
      requirements,
      scope,
      mustStay,
      phaseKey: key,
      line,
      note,
    };
    swear(duel, scope, effect.oaths, entry.words);
    swear(duel, scope, effect.vows, entry.words);
    if (attempt.scope.self.place === 'hand') swear(duel, scope, effect.handOaths, entry.words, 'indefinite');
    const { chain, followUps, phaseDone } = duel.state;
    duel.set({
      chain: [...chain, link],

      followUps: followUps.filter(({ id }) => id !== attempt.followUp),
      // A Trap that was flipped for the effect has used it too.
      phaseDone: key ? [...phaseDone, withCard ? phaseKey({ ...attempt, scope }) : key] : phaseDone,
    });
    raise(duel, [{ on: 'activated', link }]);
  });
}

/** Mandatory Quick Effects that answer the newest link join the chain by themselves. */
export function addForcedLinks(duel: Duel): void {
  const fact = duel.state.facts.findLast(({ on }) => on === 'activated');
  const top = duel.state.chain.at(-1);
  if (!fact || !top || top.effect.speed === 3) return;
  const height = top.height;
  for (const player of turnOrder(duel)) {
    for (const piece of duel.where(
      (each) => hasText(each) && each.controller === player && !(each.id === top.card.id && joinsChain(top.effect)),
    )) {
      for (const effect of piece.model.abilities.filter(isActivatable)) {
        if (effect.kind === 'unread' || !effect.trigger || !joinsChain(effect) || !isAwake(piece, effect)) continue;
        const { scope } = attemptOf(duel, piece, effect);
        const answered = answerTo(duel, scope, [fact], effect.trigger.happening);
        if (answered && effectObjections(duel, { ...scope, answered }, effect).length === 0)
          addLink(duel, { effect, scope: { ...scope, answered } });
      }
    }
  }
  if (duel.state.chain.length > height) addForcedLinks(duel);
}

/** What negates the link's effect as it resolves. Negation of the cards on the field lets go of a card that has left it. */
function negatedBy(duel: Duel, link: Link): CardWords | undefined {
  if (resistsNegation(duel, link, 'effect')) return undefined;
  if (link.negated) return link.negated.by;
  const now = duel.live(link.card);
  const blanket = rulesOn(duel, link.scope.player, 'resolve-negated').find(
    ({ is, scope }) =>
      activationFits(duel, scope, link.card, link.scope.of, is) &&
      !(now && shield(duel, now, 'unaffected', { by: 'effect', player: scope.player, source: scope.self })),
  );
  if (blanket) return blanket.words;
  if (now) return now.faceUp || !inZone(now) ? traitsOf(duel, now).negated?.by : undefined;
  return [link.card, duel.lastKnown(link.card)].map((card) => card.frozen?.negated).find((negated) => negated?.lasting)?.by;
}

/** Marks the targets that no longer meet their requirements, and gives what was lost for the words that the effect uses. */
function checkTargets(duel: Duel, link: Link, scope: Scope): Shortfall[] {
  const groups = scope.targets ?? [];
  const unfit = groups.flatMap((group, index) =>
    (group ?? []).filter((card) => {
      const now = duel.live(card);
      return now && !passes(duel, scope, now, link.requirements[index] ?? []);
    }),
  );
  scope.unfit = unfit.map(({ id }) => id);
  const rechecks = walk('step', link.steps, { ref: (ref) => ref.ref === 'target' && ref.recheck });
  const gone = groups.flatMap((group) => group ?? []).filter((card) => !duel.live(card) || isVoided(duel, scope, card));
  scope.gone = gone.map(({ id }) => id);
  return [
    ...gone.map((card): Shortfall => ({ why: 'target-moved', card: duel.latest(card) })),
    ...(rechecks ? unfit : []).map((card): Shortfall => ({ why: 'target-unfit', card })),
  ];
}

function followUpsOf(duel: Duel, effect: Effect, scope: Scope, done: boolean): State['followUps'] {
  return (effect.followUps ?? [])
    .filter(({ regardless }) => done || regardless)
    .map((followUp) => {
      const player = followUp.whose && 'ref' in followUp.whose ? playersOf(duel, scope, { controllerOf: followUp.whose })[0] : undefined;
      return { id: duel.tick(), effect: followUp, scope, turn: duel.state.turn, player };
    });
}

function carryOut(duel: Duel, link: Link): { outcome: Outcome; shortfall?: Shortfall; negatedBy?: CardWords } {
  const scope = { ...link.scope };
  const { effect } = link;
  const self = duel.live(link.card);
  if (link.mustStay && !(self && onField(self) && self.faceUp))
    return { outcome: 'no-effect', shortfall: { why: 'left-field', card: link.card } };
  if (link.unread) throw unreadText(link.card, link.unread, 'would resolve here');
  // What this card must be "to resolve this effect" it no longer is once it has moved.
  const isGone =
    !duel.live(scope.self) &&
    walk('condition', effect.throughout, { condition: (each) => each.if === 'matches' && holdsRef('cards', each.cards, 'self') });
  if (isGone || !holds(duel, scope, effect.throughout))
    return { outcome: 'no-effect', shortfall: { why: 'condition', words: wordsOf(scope, effect.at) } };
  if (duel.live(scope.self) && !holds(duel, scope, effect.perhapsThroughout)) throw lapsedCondition(openingOf(scope, effect));
  const lost = link.requirements.length > 0 ? checkTargets(duel, link, scope) : [];
  for (const shortfall of lost) duel.note({ is: 'shortfall', shortfall });
  const [earlier, notes] = [duel.state.facts.length, duel.host.log.length];
  const result = runSteps(duel, scope, link.steps);

  const stopped = !link.negated && duel.state.chain.find(({ id }) => id === link.id)?.negated;
  if (stopped) return { outcome: 'effect-negated', negatedBy: stopped.by };
  // A card that stays, and only offered a target, has done what it was activated for.
  const isDeclined = effect.kind === 'activation' && effect.targets.length > 0 && scope.targets?.flat().length === 0;
  const done = result.done || link.steps.length === 0 || isDeclined;
  awaitFollowUps(duel, followUpsOf(duel, effect, scope, done), duel.state.facts.slice(earlier));
  // Something else may have been destroyed instead, which is not nothing.
  if (done || duel.state.facts.length > earlier) return { outcome: lost.length > 0 ? 'partly-resolved' : 'resolved' };
  const [shielded] = duel.host.log
    .slice(notes)
    .flatMap((note): Shortfall[] =>
      note.is === 'saved'
        ? [{ why: 'protected', card: note.card, words: note.words }]
        : note.is === 'shortfall' && note.shortfall.why === 'unaffected'
          ? [note.shortfall]
          : [],
    );
  const untargeted: Shortfall | undefined = scope.targets?.some((group) => group?.length === 0) ? { why: 'no-target' } : undefined;
  return { outcome: 'no-effect', shortfall: lost[0] ?? untargeted ?? shielded ?? result.shortfall };
}

/** A negated activation never happened: it is no event, and what was sworn or counted for "activating" is given back. */
function undo(duel: Duel, link: Link): void {
  const { uses, lingering, phaseDone, raised } = duel.state;
  const repeats = !link.effect.optional && duel.rule('negated-phase-trigger-repeats');
  duel.set({
    uses: uses.filter((use) => !(use.link === link.id && (use.limit?.refunded ?? (repeats && link.phaseKey)))),
    lingering: lingering.filter(({ oath, scope }) => !(oath && scope.link === link.id)),
    phaseDone: phaseDone.filter((key) => !(repeats && key === link.phaseKey)),
    raised: raised.filter(({ scope: { answered } }) => answered?.fact.on !== 'activated' || answered.fact.link.id !== link.id),
  });
  duel.note({ is: 'outcome', link, outcome: 'activation-negated', negatedBy: link.negated?.by });
}

/** Applies the continuous effects that wait for a link to resolve, and gives it as they leave it. */
function intercepted(duel: Duel, link: Link): Link {
  const fact = duel.state.facts.findLast((each) => each.on === 'activated' && each.link.id === link.id);
  const now = (): Link => duel.state.chain.find(({ id }) => id === link.id) ?? link;
  for (const { is, scope, ability } of turnOrder(duel).flatMap((player) => rulesOn(duel, player, 'intercept'))) {
    const answered = fact && !negatedBy(duel, now()) ? answerTo(duel, scope, [fact], is.happening) : undefined;
    const limits = ability?.limits ?? [];
    if (answered && !limitBar(duel, scope, limits) && runSteps(duel, { ...scope, answered }, is.steps).done) spend(duel, scope, limits);
  }
  return now();
}

function resolveLink(duel: Duel, waiting: Link): void {
  if (waiting.negated?.what === 'activation') return undo(duel, waiting);
  duel.beat({ by: 'link', link: waiting });
  const link = intercepted(duel, waiting);
  const by = negatedBy(duel, link);
  const ending = by ? { outcome: 'effect-negated' as const, negatedBy: by } : carryOut(duel, link);
  if (by) awaitFollowUps(duel, followUpsOf(duel, link.effect, link.scope, false), []);
  const card = link.scope.of === 'card' ? duel.live(link.card) : undefined;
  if (card) duel.change(card, { activating: false, spent: card.spent === true || (printed(card, 'equip') && !card.host) });
  if (card) startCountdown(duel, card);
  if (card?.place === 'field-zone' && duel.rule('one-field-spell')) {
    destroy(
      duel,
      duel.whereOut((piece) => piece.place === 'field-zone' && piece.faceUp && piece.id !== card.id),
      BY_RULE.blame,
    );
  }
  duel.note({ is: 'outcome', link, ...ending });
  raise(duel, [{ on: 'resolved', link }]);
  upkeep(duel);
}

/** Resolves every link, newest first. Then the used-up Spells and Traps leave the field. */
export function resolveChain(duel: Duel): void {
  for (let link = duel.state.chain.at(-1); link && !duel.over; link = duel.state.chain.at(-1)) {
    const resolving = link;
    duel.under(link.note, link.line, () => resolveLink(duel, resolving));
    duel.set({ chain: duel.state.chain.slice(0, -1) });
  }
  if (duel.over) return;
  send(
    duel,
    duel.where((piece) => piece.spent === true),
    'graveyard',
    BY_RULE,
  );
  const { chains, chainsInStep, headings } = duel.state;
  duel.set({ chains: chains + 1, chainsInStep: chainsInStep + 1, headings: { step: headings.step } });
  upkeep(duel);
}

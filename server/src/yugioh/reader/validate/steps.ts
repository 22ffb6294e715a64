// Steps that each read well, but that together would not do what the text says.
import { equal } from '../../../core/tree';
import {
  type Action,
  altersCard,
  type Amount,
  type Area,
  type Cards,
  type Condition,
  type Happening,
  holdsRef,
  holdsResult,
  nodesIn,
  type Step,
  type Trigger,
  type Visited,
  walk,
} from '../../model';
import type { Unsettled } from '../bind/discourse';
import { movesCards } from '../bind/mentions';
import type { Box } from '../lower/attempt';
import { homeIn } from '../lower/homes';
import { areasOf, FIELD_AREAS, isSelf, refersTo, sideOf } from '../syntax/nodes';
import type { Note } from '../syntax/nodes/hint';
import { isOneShot } from '../syntax/outline';
import { opensWithPrice } from './costs';
import { answersWhileSet, branchesOf, findStep } from './effect';
import { doubtInOldWording } from './old-wording';
import { outlastsItsCard } from './passive';

/** It speaks of the outcome of something that has been put off, and so has not happened yet. */
function readsAhead(step: Step, { action }: Step): boolean {
  return action.do === 'later' && action.steps.some(({ id }) => holdsResult('step', step, id));
}

/** In "do A during the End Phase, then do B", B waits too, which the model has happen now. */
const followsPutOff = ({ joined, at }: Step, before: Step | undefined, dated: boolean): boolean =>
  before?.action.do === 'later' &&
  (joined?.by === 'then' || (dated && joined?.by === 'and' && !before.joined && before.at.end <= at.start));

/** "Banish 1 monster. If there is no such monster, …" asks how things stood before the first step took one away. */
function asksTooLate({ action, joined }: Step, { action: before }: Step): boolean {
  if (action.do !== 'if' || joined?.by !== 'sentence' || !movesCards(before.do)) return false;
  const filter = 'cards' in before && 'filter' in before.cards ? before.cards.filter : undefined;
  return (
    filter !== undefined &&
    walk('condition', action.condition, { amount: (amount) => amount.n === 'count' && equal(amount.filter, filter) })
  );
}

/** A material that is detached and attached elsewhere never reaches the GY, as a `detach` would have it. */
function passesMaterial({ action }: Step, before: Step): boolean {
  return action.do === 'attach' && before.action.do === 'detach' && 'of' in action.cards && action.cards.of === before.id;
}

/** In "Tribute any number of monsters, and take that many", the first choice is bound by what the second could find. */
function countsBlind({ action }: Step, before: Step): boolean {
  const first = 'cards' in before.action ? before.action.cards : undefined;
  if (
    !first ||
    !('min' in first) ||
    first.min === first.max ||
    typeof first.max === 'object' ||
    !('cards' in action) ||
    !('min' in action.cards)
  )
    return false;
  const { min } = action.cards;
  return typeof min === 'object' && 'of' in min && min.of === before.id;
}

/** In "banish other monsters … and Special Summon it", "it" is not what was just banished. */
function undoesBanishing({ action }: Step, { id, action: before }: Step): boolean {
  if (action.do !== 'special-summon' || before.do !== 'banish' || !('total' in before.cards)) return false;
  return 'of' in action.cards && action.cards.of === id;
}

/** "For that battle, it cannot be destroyed" may shield it from that battle alone, or from effects too. */
function shieldsVaguely({ action }: Step): boolean {
  if (action.do !== 'apply' || typeof action.until !== 'object' || !('moment' in action.until)) return false;
  return (
    action.until.moment === 'damage-end' &&
    action.standings.some((each) => 'change' in each && each.change.it === 'indestructible' && !each.change.cause.by)
  );
}

/** In "Summon 1 monster with the same name, also you cannot Summon monsters with that name", the ban holds though none was Summoned. */
function bansByOutcome(step: Step, before: Step): boolean {
  const { action, joined } = step;
  if (joined?.by !== 'also' || action.do !== 'apply' || !walk('step', before, { trait: ({ is }) => is === 'same' })) return false;
  return action.standings.some((standing) => 'player' in standing) && holdsResult('step', step, before.id);
}

/** Once this card has been equipped anew, the model has no name for the monster that it left. */
function actsOnFormerHost({ action }: Step, { action: before }: Step): boolean {
  return before.do === 'equip' && refersTo(before.cards, 'self') && 'cards' in action && refersTo(action.cards, 'equipped');
}

/** Whether the monsters just Summoned will do as material decides if the effect can be activated. That can be tried out for a few. */
function cannotBeRehearsed({ action, optional }: Step, { action: before }: Step): boolean {
  if (action.do !== 'summon-after' || action.method === 'normal' || optional) return false;
  const isOpen = (cards: Visited<'cards'>): boolean => ('min' in cards ? cards.max !== 1 : 'pick' in cards && cards.pick === 'top');
  return (
    before.do === 'token' ||
    (before.do === 'special-summon' && (before.asMonster !== undefined || walk('cards', before.cards, { cards: isOpen })))
  );
}

/** Nor can it be tried out where a step between gives them another Level or kind. */
function altersMaterials(steps: readonly Step[]): boolean {
  const summon = steps.findIndex(({ action, optional }) => action.do === 'summon-after' && action.method !== 'normal' && !optional);
  const before = steps.slice(0, Math.max(0, summon));
  return (
    before.some(({ action }) => action.do === 'special-summon') &&
    walk('step', before, { change: (change) => change.it !== 'negated' && altersCard(change) })
  );
}

/** After "each player …", the model has no way to say that both did, nor to have both go on. */
function followsBothPlayers({ joined }: Step, index: number, steps: readonly Step[]): boolean {
  const [yours, theirs] = [steps[index - 2], steps[index - 1]];
  const isShared = theirs?.actor === 'opponent' && !yours?.actor && yours?.at.start === theirs.at.start;
  return isShared && (joined?.by === 'then' || joined?.by === 'and-if-you-do');
}

const isFromGraveyard = (cards: Visited<'cards'>): boolean => 'filter' in cards && areasOf(cards.filter).join() === 'graveyard';

/** "You can choose 1 card from your GY instead" leaves out what is done with it. */
const picksInVain = ({ action }: Step): boolean =>
  walk('action', action, {
    action: (each) =>
      each.do === 'either' &&
      each.options.some(([only, next]) => !next && only?.action.do === 'show' && isFromGraveyard(only.action.cards)),
  });

/** In "banish 1 card. If it has no material, …", a card that has left holds nothing, so "it" is another card. */
function asksWhatLeftHolds({ action }: Step, before: Step): boolean {
  if (action.do !== 'if' || (before.action.do !== 'banish' && before.action.do !== 'destroy')) return false;
  return walk('condition', action.condition, { trait: (trait) => trait.is === 'attached-to' && holdsResult('trait', trait, before.id) });
}

/** "Destroy it, and if you do, and X, banish it" is one move on some cards, so that the card never reaches the GY. */
function banishesLate({ action, joined }: Step, { action: before, id }: Step): boolean {
  const next = action.do === 'if' && joined?.by === 'and-if-you-do' ? action.then[0] : undefined;
  return before.do === 'destroy' && next?.action.do === 'banish' && !next.optional && holdsResult('step', next, id);
}

/** In "it loses 500 ATK and its effects are negated until the end of this turn", the duration may be for both. */
function mayShareDuration({ action, joined }: Step, before: Action | undefined): boolean {
  if (joined?.by !== 'and' || action.do !== 'apply' || before?.do !== 'apply') return false;
  const cardsOf = ({ standings: [first] }: typeof action): Cards | undefined => (first && 'cards' in first ? first.cards : undefined);
  return (
    before.until === 'indefinite' &&
    action.until !== 'indefinite' &&
    cardsOf(action) !== undefined &&
    equal(cardsOf(action), cardsOf(before))
  );
}

/**
 * So it may in "it cannot attack, also its ATK becomes 0 until the end of this turn". A gain of ATK often lasts, as does what is
 * said of a monster just Summoned.
 */
function lastsVaguely({ action, joined }: Step, next: Step | undefined): boolean {
  if (joined || action.do !== 'apply' || action.until !== 'indefinite' || next?.joined?.by !== 'also') return false;
  const isStatus = action.standings.every((each) => 'change' in each && (each.change.it === 'negated' || !altersCard(each.change)));
  return isStatus && next.action.do === 'apply' && typeof next.action.until === 'object' && 'moment' in next.action.until;
}

const tallyOf = (action: Action): Amount | undefined =>
  action.do === 'draw' ? action.count : action.do === 'damage' || action.do === 'gain-lp' ? action.amount : undefined;

/** In "gain 500 LP and inflict 500 damage for each …", the last words may be for both. */
function mayShareCount({ action, joined }: Step, { action: before }: Step): boolean {
  const tally = tallyOf(action);
  return joined?.by === 'and' && typeof tallyOf(before) === 'number' && walk('amount', tally, { amount: ({ n }) => n === 'count' });
}

/** In "You can X. If you do, Y. If you do not, Z", Z may be for leaving out X. */
function asksOfWrongStep({ action, joined }: Step, before: Step): boolean {
  const asked = action.do === 'if' && joined?.by === 'sentence' && action.condition.if === 'not' ? action.condition.condition : undefined;
  return asked?.if === 'did' && asked.step === before.id && before.joined?.by === 'and-if-you-do' && !before.optional;
}

/** In "each player gains 500 LP for each card in their hand", "their" is whoever gains, and the model has it be the opponent. */
function differsByPlayer({ action }: Step): boolean {
  const isTheirs = (node: object): boolean => 'side' in node && node.side === 'opponent';
  return (
    'who' in action && action.who !== 'you' && action.who !== 'opponent' && walk('action', action, { trait: isTheirs, amount: isTheirs })
  );
}

/** In "it can attack again, and if it does, …", what follows waits for that attack. */
function awaitsLeave({ joined }: Step, { action: before }: Step): boolean {
  const isLeave = ({ it }: Visited<'change'>): boolean =>
    it === 'can' || it === 'attacks' || it === 'attacks-again' || it === 'extra-attack';
  return (
    joined?.by === 'and-if-you-do' && before.do === 'apply' && before.standings.every((each) => 'change' in each && isLeave(each.change))
  );
}

/** In "take control of it until the End Phase, but it cannot attack", the ban may end with the control. */
function mayEndWithControl(step: Step, { action: before }: Step): boolean {
  const isEndless = ({ action }: Step): boolean => action.do === 'apply' && action.until === 'indefinite';
  return (
    step.joined?.by === 'but' &&
    before.do === 'control' &&
    typeof before.until === 'object' &&
    'moment' in before.until &&
    findStep([step], isEndless) !== undefined
  );
}

function clash(step: Step, before: Step): boolean {
  return (
    cannotBeRehearsed(step, before) ||
    actsOnFormerHost(step, before) ||
    bansByOutcome(step, before) ||
    readsAhead(step, before) ||
    passesMaterial(step, before) ||
    asksTooLate(step, before) ||
    asksWhatLeftHolds(step, before) ||
    countsBlind(step, before) ||
    undoesBanishing(step, before) ||
    banishesLate(step, before) ||
    mayShareCount(step, before) ||
    mayEndWithControl(step, before) ||
    asksOfWrongStep(step, before)
  );
}

/** Where an effect can move several at once, "that monster's Level" is that of any one of them, which the model cannot say. */
function readsOneOfMany(happening: Happening | undefined, steps: readonly Step[]): boolean {
  if (happening?.on !== 'moved' || isSelf(happening.card) || happening.cause?.by?.join() === 'battle') return false;
  const isOfEvent = (node: object): boolean => 'of' in node && refersTo(node.of, 'event');
  return walk('step', steps, { amount: isOfEvent, change: isOfEvent, ref: isOfEvent });
}

/** After "a player activates …", "they" is whoever did, which the model cannot name. */
export const meansAnyPlayer = (notes: ReadonlySet<Note>): boolean => notes.has('any-player') && notes.has('they');

/** What is known of an effect beside its steps. `fast`: a Quick Effect, or the activation of a card. */
export interface Setting {
  readonly trigger: Trigger | undefined;
  readonly condition: Condition | undefined;
  readonly notes: ReadonlySet<Note>;
  readonly afterComma: readonly number[];
  /** It has a cost, or a semicolon that would have ended one. */
  readonly isPaid: boolean;
  readonly fast: boolean;
  readonly activation: boolean;
  readonly box: Box;
}

const destroysItselfLater = ({ action }: Step): boolean =>
  action.do === 'later' && action.steps.some((step) => step.action.do === 'destroy' && refersTo(step.action.cards, 'self'));

const looksAhead = (action: Action): boolean =>
  action.do === 'later' ||
  action.do === 'skip' ||
  ('until' in action && typeof action.until === 'object' && 'moment' in action.until && !equal(action.until, { moment: 'end' }));

/** The steps as a whole do not fit what sets them off. */
function misfits(steps: readonly Step[], { trigger, condition, notes, activation, fast, box }: Setting): boolean {
  const happening = trigger?.happening;
  const awaits = (test: (each: Happening) => unknown): boolean => walk('happening', happening, { happening: test });
  return (
    // On a card that only answers, "you can negate" is the choice to activate it, and no choice as it resolves.
    (activation && steps[0]?.optional === true && steps[0].action.do === 'negate') ||
    // A change made as an attack is declared would begin before the Damage Step that it is kept for.
    (notes.has('damage-step-only') && awaits(({ on }) => on === 'attack')) ||
    (notes.has('that-turn') && walk('step', steps, { action: looksAhead })) ||
    // A face-down monster can answer only in the chain.
    (!fast && answersWhileSet(happening)) ||
    // A card that acts on "any" monsters as it is activated may need none, and an effect on all of them needs one.
    (activation && notes.has('any-cards') && !isOneShot(box.kinds)) ||
    // "Its owner" is the effect's own player only where this card has just left for the GY.
    (notes.has('its-owner') && !(happening?.on === 'moved' && isSelf(happening.card))) ||
    // Where an effect opens so, it may be that player who activates it.
    (notes.has('offered-to-player') && !activation && steps[0]?.action.do === 'if') ||
    // A monster that is used as Xyz Material lies under the Xyz Monster, where it has no effects.
    awaits((each) => each.on === 'moved' && isSelf(each.card) && each.how === 'material' && each.methods?.includes('xyz')) ||
    // What has lost a battle is destroyed already, so the other monster may be meant.
    (happening?.on === 'destroys' && steps.some(({ action }) => action.do === 'destroy' && refersTo(action.cards, 'event'))) ||
    // An effect cannot wait for what befalls its own target.
    holdsRef('happening', happening, 'target') ||
    readsOneOfMany(happening, steps) ||
    meansAnyPlayer(notes) ||
    outlastsItsCard(condition) ||
    steps.some(({ action }) => action.do === 'if' && outlastsItsCard(action.condition)) ||
    // A card that is to destroy itself later must stay on the field until then, which its type does not allow.
    (activation && isOneShot(box.kinds) && steps.some(destroysItselfLater)) ||
    altersMaterials(steps)
  );
}

/** Where each of these verbs cannot take a card from. */
const OUT_OF_REACH: Readonly<Partial<Record<Action['do'], readonly Area[]>>> = {
  discard: ['deck', 'extra', 'graveyard', 'banished', ...FIELD_AREAS],
  tribute: ['graveyard', 'banished'],
  destroy: ['graveyard', 'banished'],
};

/** "Tribute 1 monster in your GY": the designer means some other move, or a rule of their own. */
export function outOfReach(steps: readonly Step[]): Step | undefined {
  return nodesIn('step', steps, 'step').find(({ action }) => {
    if (action.do === 'fusion-summon') return action.disposal === 'send' && areasOf(action.using).includes('graveyard');
    const barred = OUT_OF_REACH[action.do];
    const areas = barred && 'cards' in action && 'min' in action.cards ? areasOf(action.cards.filter) : [];
    return areas.length > 0 && areas.every((area) => barred?.includes(area));
  });
}

/** A card that is resolving is on the field, so "If this card is in your GY, …" opens another effect, which lacks its colon. */
function asksIfInGraveyard({ action, joined }: Step): boolean {
  return joined?.by === 'sentence' && action.do === 'if' && homeIn(action.condition)?.join() === 'graveyard';
}

/** Nobody has been shown the opponent's hand, so the card may be one at random or one of their choice. */
function picksUnseen(steps: readonly Step[]): Step | undefined {
  const step = findStep(steps, ({ action, actor }) => {
    const cards = 'cards' in action && 'min' in action.cards && !action.cards.by ? action.cards : undefined;
    return action.do === 'show' || (!actor && sideOf(cards?.filter ?? []) === 'opponent' && areasOf(cards?.filter ?? []).join() === 'hand');
  });
  return step?.action.do === 'show' ? undefined : step;
}

/** The first step that does not go with those before it, in the effect or in one of its branches. */
function stepAtFault(steps: readonly Step[], dated: boolean): Step | undefined {
  return steps.find(
    (step, index) =>
      followsPutOff(step, steps[index - 1], dated) ||
      mayShareDuration(step, steps[index - 1]?.action) ||
      (index > 0 && awaitsLeave(step, steps[index - 1] as Step)) ||
      shieldsVaguely(step) ||
      picksInVain(step) ||
      followsBothPlayers(step, index, steps) ||
      steps.some((before, at) => at < index && clash(step, before)) ||
      branchesOf(step.action).some((branch) => stepAtFault(branch, dated)),
  );
}

export function doubtInSteps(steps: readonly Step[], setting: Setting): Unsettled | undefined {
  const older = doubtInOldWording(steps, setting);
  if (older) return older;
  if (steps[0] && !setting.isPaid && opensWithPrice(steps, setting.afterComma)) return { code: 'cost-or-effect', words: steps[0].at };
  const stray = setting.activation ? steps.find(asksIfInGraveyard) : undefined;
  if (stray) return { code: 'chain-or-not', words: stray.at };
  const endless = steps.find((step, index) => lastsVaguely(step, steps[index + 1]));
  if (endless) return { code: 'no-duration', words: endless.at };
  const blind = picksUnseen(steps);
  if (blind) return { code: 'who-picks', words: blind.at };
  const uneven = findStep(steps, differsByPlayer);
  if (uneven) return { code: 'each-player', words: uneven.at };
  const faulty = misfits(steps, setting) ? steps[0] : stepAtFault(steps, setting.box.dated);
  return faulty && { code: 'steps', words: faulty.at };
}

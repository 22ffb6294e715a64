import type { AbilityKind } from '../../../core/reading';
import {
  type Area,
  type Body,
  type Cards,
  type Condition,
  type Effect,
  type FollowUp,
  holdsRef,
  type Step,
  type Trait,
  type Trigger,
  walk,
} from '../../model';
import { allOf, among, areasOf, filterOf, includesSelf, isSelf, refersTo, SELF } from '../syntax/nodes';
import { movesCards } from '../bind/mentions';
import { EVERYWHERE } from '../syntax/nodes/filters';
import { isOneShot, type Passage, rangeOfPassage } from '../syntax/outline';
import { type Sentence } from '../syntax/sentences';
import { evidentKind, type Gist, gistOf, kindOf, trapAnswers } from '../syntax/gist';
import { rangeOf } from '../syntax/tokens';
import { actsOnSelf, answersWhileSet, isCoherent, stacksOddly } from '../validate/effect';
import type { Attempt, Box } from './attempt';
import { bodyOf, BodyReader, checkTargets } from './body';
import { readBullets, readGained, readModes, readTossed } from './bullets';
import { NO_HEAD } from './head';
import { within } from './homes';
import { readLent } from './lending';
import { UNION_HOMES, unionChoices } from './old-unions';
import { olderReading, stillFitting } from './old-targets';

/** An effect as far as it could be read. It is sound only if its attempt has no faults. */
export interface ReadEffect {
  readonly effect: FollowUp;
  readonly kind: AbilityKind;
  readonly words: Gist;
  /** Only if the head was read. */
  readonly trigger?: Trigger;
  readonly coherent: boolean;
  /** "When you do:" */
  readonly afterProcedure: boolean;
}

const normalSummonsSelf = (step: Step | undefined): boolean =>
  step?.action.do === 'summon-after' && step.action.method === 'normal' && isSelf(step.action.monster);

/** The step without its "you can", also where it is put off: "You can add 1 card to your hand during the End Phase". */
function required(step: Step): Step {
  const { action } = step;
  if (action.do === 'later' && action.steps[0])
    return { ...step, action: { ...action, steps: action.steps.with(0, required(action.steps[0])) } };
  return step.optional ? { ...step, optional: undefined, compelled: undefined } : step;
}

/** An older Flip effect is not optional as a whole: a sentence that follows its "You can …" and owes nothing to it is done either way. */
const isOrderOfItsOwn = (step: Step): boolean =>
  step.joined?.by === 'sentence' && !step.optional && !holdsRef('step', step, 'result', 'target', 'equipped');

const withOwnOrder = (step: Step): Step =>
  step.joined && isOrderOfItsOwn(step) ? { ...step, joined: { ...step.joined, ownOrder: true } } : step;

const equipsSelf = ({ action }: Step): boolean => action.do === 'equip' && includesSelf(action.cards);

function sparing(cards: Cards, from: readonly Area[]): Cards {
  if ('parts' in cards) return { ...cards, parts: cards.parts.map((part) => sparing(part, from)) };
  if (!('min' in cards) || !areasOf(cards.filter).some((area) => from.includes(area))) return cards;
  return { ...cards, filter: [...cards.filter, { is: 'not', filter: among(SELF) }] };
}

/** A card that is to Summon itself from the hand or GY cannot be among those given up there to pay for it. */
export function sparingSelf(costs: readonly Step[], from: readonly Area[]): Step[] {
  return costs.map((step) => {
    const { action } = step;
    if (action.do === 'either') return { ...step, action: { ...action, options: action.options.map((each) => sparingSelf(each, from)) } };
    // One that comes from the hand or GY alike can be what is discarded.
    if ((action.do === 'discard' || action.do === 'send') && from.includes('hand') && from.includes('graveyard')) return step;
    return 'cards' in action && 'pick' in action.cards && (movesCards(action.do) || action.do === 'show')
      ? { ...step, action: { ...action, cards: sparing(action.cards, from) } }
      : step;
  });
}

const goesOnToSelf = (step: Step | undefined): boolean =>
  step?.action.do === 'special-summon' &&
  isSelf(filterOf(step.action.cards)) &&
  !step.optional &&
  ['then', 'and', 'and-if-you-do'].includes(step.joined?.by ?? '');

/** Nor can it be what "discard 1 card, and if you do, Special Summon this card" takes, or the target that is moved there. */
function leadsToSelf(body: Pick<Body, 'steps' | 'targets'>, from: readonly Area[]): Pick<Body, 'steps' | 'targets'> {
  const { steps, targets } = body;
  if (steps.length < 2 || from.length !== 1 || (from[0] !== 'hand' && from[0] !== 'graveyard')) return body;
  const leading = steps.filter((_, index) => goesOnToSelf(steps[index + 1]));
  const movesTarget = leading.some(({ action }) => movesCards(action.do) && 'cards' in action && refersTo(action.cards, 'target'));
  return {
    steps: steps.flatMap((step) => (leading.includes(step) ? sparingSelf([step], from) : step)),
    targets: movesTarget ? targets.map((target) => ({ ...target, cards: sparing(target.cards, from) })) : targets,
  };
}

const offersOneTarget = ({ costs, targets, head }: BodyReader): boolean => costs.length === 0 && targets.length === 1 && !head.condition;

const isHistory = ({ is }: Trait): boolean => is === 'summoned' || is === 'this-turn' || is === 'came' || is === 'made-with';

/** The parts of a condition that say how things stand, and so may stop being true while a chain resolves. */
function ofTheBoard(condition: Condition | undefined): Condition | undefined {
  const parts = (condition?.if === 'all' ? condition.of : condition ? [condition] : []).filter(
    (part) =>
      (part.if === 'compare' || part.if === 'matches') && !walk('condition', part, { trait: isHistory, ref: ({ ref }) => ref !== 'self' }),
  );
  return parts.length > 0 ? allOf(parts) : undefined;
}

function speedOf(kind: AbilityKind, { kinds }: Box): 1 | 2 | 3 {
  if (kind === 'activation' && kinds.includes('counter')) return 3;
  return kind === 'quick' || kinds.includes('trap') || (kind === 'activation' && kinds.includes('quick-play')) ? 2 : 1;
}

function flipTrigger({ tokens }: Sentence): Trigger {
  return { word: 'if', at: rangeOf(tokens.slice(0, 1)), happening: { on: 'flipped', card: among(SELF) } };
}

export function readEffect(passage: Passage, attempt: Attempt, key: string, granted: Condition | undefined, follows: boolean): ReadEffect {
  const { box, binder } = attempt;
  const sentence = passage.sentences[0];
  let words = gistOf(passage);
  const evident = evidentKind(words);
  const fast = evident ? evident !== 'flip' : trapAnswers(words, box.kinds);
  const reader = new BodyReader(attempt, fast, passage.activation);
  const bullet = passage.bullets[0]?.[0];
  let bulletsRead = false;
  binder.listed = bullet && {
    steps: (basis, lent) => ((bulletsRead = true), (lent ? readGained : readBullets)(passage, attempt, basis)),
    abilities: (asEquip) => ((bulletsRead = true), readLent(passage.bullets, attempt, asEquip)),
    intents: () => ((bulletsRead = true), passage.bullets.flat().flatMap((each) => attempt.parse('ListedIntent', each, each.tokens) ?? [])),
  };
  if (passage.activation) binder.home = [];
  reader.read(passage.sentences);
  const modes = reader.modes.modes && readModes(passage, attempt, reader, key);
  if (!modes && bullet && !bulletsRead && reader.steps.at(-1)?.action.do === 'coin') {
    bulletsRead = true;
    reader.steps = [...reader.steps, ...readTossed(passage, attempt)];
  }
  if (!modes) for (const closing of passage.closing) reader.continuation(closing);
  if (modes ? modes.options.length < 2 : bullet && !bulletsRead) attempt.doubt('bullets', bullet ?? sentence);
  if (!passage.activation || reader.steps.length > 0 || reader.costs.length > 0) checkTargets(attempt, sentence, reader, 0);

  const { head } = reader;
  // However a head without a colon is worded, a "you can" straight after it makes the effect optional.
  const isOffered = reader.steps[0]?.optional && reader.steps.every(({ actor }) => !actor);
  if (head.trigger && !sentence.head && !sentence.setup && isOffered) words = { ...words, optional: true };
  // Nor does an older card make its player pay: "During your Standby Phase, send this card to the GY to …".
  if (head.trigger?.word === 'at' && box.dated && !sentence.head && reader.costs.length > 0) words = { ...words, optional: true };
  const event = reader.headRead && (sentence.head || head !== NO_HEAD) && !fast ? head.trigger !== undefined : undefined;
  const kind = evident ?? kindOf(words, box.kinds, event);
  const trigger = kind === 'flip' ? flipTrigger(sentence) : (head.trigger ?? modes?.trigger);
  const asEquip = binder.saidEquipped && !reader.steps.some(equipsSelf);
  const equipped = asEquip && box.kinds.includes('monster') && box.face === 0 ? (['spell-trap'] as const) : undefined;
  const homes = modes
    ? [...new Set(modes.homes.flatMap((home) => within(home, box.usual)))]
    : within(binder.home ?? equipped ?? (normalSummonsSelf(reader.steps[0]) ? ['hand'] : undefined), box.usual);
  const from = passage.activation ? [] : follows ? EVERYWHERE : homes;
  if (
    kind === 'activation' &&
    words.optional &&
    head.marks.includes('card-activated') &&
    !isOneShot(box.kinds) &&
    offersOneTarget(reader)
  ) {
    reader.offerTarget();
    words = { ...words, optional: false };
  }
  const empty = reader.steps.length === 0 && !modes && !passage.activation;
  if (binder.notes.has('adds-itself') && !binder.home && from === box.usual) attempt.doubt('where-it-works', sentence);
  if (binder.notes.has('bracketed-place') && kind === 'ignition') attempt.doubt('summon-or-effect', sentence);
  if (stacksOddly(reader.steps)) attempt.doubt('combination', sentence);
  const coherent = isCoherent(kind, reader, words, from, box) && !(kind === 'flip' && head.trigger);
  const unfit = sentence.head || sentence.setup ? 'kind-of-effect' : 'chain-or-not';
  if (empty || !coherent) attempt.doubt(unfit, sentence);
  if (!follows && (head.marks.includes('this-turn') || head.marks.includes('next-turn'))) attempt.doubt('occasion', sentence);

  if (kind === 'flip' && box.dated && !words.optional && reader.costs.length > 0) attempt.doubt('cost-or-effect', sentence);
  if (kind === 'flip' && box.dated && words.optional && reader.steps.some(isOrderOfItsOwn)) {
    words = { ...words, optional: false };
    reader.leaveTargetsOpen();
    reader.steps = reader.steps.map(withOwnOrder);
  }
  // The "You can" that opens an effect is the choice to activate it. On a card's activation it is a choice made as it resolves.
  const first = reader.steps[0];
  if (first && words.optional && !passage.activation && !sentence.setup && reader.costs.length === 0)
    reader.steps = reader.steps.with(0, required(first));
  const body = bodyOf(reader, rangeOfPassage(passage), key, granted);
  const union = kind === 'ignition' && !modes ? unionChoices(body) : undefined;
  const { steps, targets } = leadsToSelf(box.dated || box.undated ? { ...body, steps: stillFitting(body.steps, trigger) } : body, from);
  const effect: FollowUp = {
    kind: kind.startsWith('trigger') ? 'trigger' : (kind as Effect['kind']),
    face: box.face,
    from: union ? UNION_HOMES : from,
    speed: speedOf(kind, box),
    optional: words.optional || kind === 'activation' || kind === 'ignition' || (kind === 'quick' && !trigger),
    trigger,
    at: body.at,
    condition: body.condition,
    perhapsThroughout: sentence.head || passage.activation || body.costs.length > 0 ? undefined : ofTheBoard(head.condition),
    limits: body.limits,
    costs: first?.action.do === 'special-summon' && actsOnSelf(first) ? sparingSelf(body.costs, from) : body.costs,
    targets,
    steps: union ? [] : steps,
    older: box.undated && passage.activation ? olderReading(body) : undefined,
    modes: union ? { options: union } : modes && { options: modes.options, automatic: reader.modes.modes === 'automatic' || undefined },
    damageStep: head.damageStep,
    eitherPlayer: reader.eitherPlayer || undefined,
    whileSet: (kind === 'quick' && answersWhileSet(trigger?.happening)) || undefined,
    thisTurn: head.marks.includes('this-turn') || undefined,
    nextTurn: head.marks.includes('next-turn') || undefined,
    regardless: (follows && head.regardless) || undefined,
    whose: head.whose,
    number: undefined,
  };
  const afterProcedure = head.marks.includes('after-procedure');
  return { effect, kind, words, afterProcedure, coherent: coherent && reader.headRead, trigger: reader.headRead ? trigger : undefined };
}

/** The activation of a Spell or Trap whose text does not spell one out. An Equip Spell's targets a monster and equips to it. */
export function bareActivation(box: Box, equips: Effect['targets'][number] | undefined): Effect {
  const at = equips?.at ?? { start: 0, end: 0 };
  const equip: Step[] = equips
    ? [{ id: (box.card.steps += 1), at, action: { do: 'equip', cards: SELF, to: { ref: 'target', group: 0, recheck: true } } }]
    : [];
  return {
    kind: 'activation',
    face: box.face,
    at,
    from: [],
    speed: speedOf('activation', box),
    optional: true,
    limits: [],
    costs: [],
    targets: equips ? [equips] : [],
    steps: equip,
  };
}

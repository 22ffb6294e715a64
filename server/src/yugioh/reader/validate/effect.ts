// Whether the parts of an effect belong together.
import type { AbilityKind } from '../../../core/reading/index';
import { type Action, type Area, befallsSelf, type Condition, type Happening, isSelf, type Step, type Target, walk } from '../../model';
import type { Box } from '../lower/attempt';
import { BodyReader } from '../lower/body';
import type { Head } from '../lower/head';
import { type Gist, saysQuick } from '../syntax/gist';
import { filterOf, includesSelf, refersTo } from '../syntax/nodes/cards';
import type { Period } from '../syntax/nodes/clauses';
import { areasOf } from '../syntax/nodes/filters';
import { isActivation } from '../syntax/nodes/happenings';
import { isOneShot } from '../syntax/outline';
import { FIELD_AREAS } from '../syntax/nodes';

const NO_BRANCHES: readonly (readonly Step[])[] = [];

export function branchesOf(action: Action): readonly (readonly Step[])[] {
  if (action.do === 'if') return [action.then, action.otherwise ?? []];
  return action.do === 'either' ? action.options : action.do === 'later' ? [action.steps] : NO_BRANCHES;
}

/** The first step at any depth that passes the test. */
export function findStep(steps: readonly Step[], test: (step: Step) => boolean): Step | undefined {
  for (const step of steps) {
    if (test(step)) return step;
    for (const list of branchesOf(step.action)) {
      const found = findStep(list, test);
      if (found) return found;
    }
  }
  return undefined;
}

/** "When a card is activated that targets this face-down monster". */
export const answersWhileSet = (happening: Happening | undefined): boolean =>
  walk('happening', happening, {
    happening: (each) =>
      each.on === 'activated' && each.targeting && isSelf(each.targeting) && each.targeting.some(({ is }) => is === 'face-down'),
  });

const stacksUnlikeXyz = ({ action }: Step): boolean => action.do === 'special-summon' && action.onto !== undefined && action.as !== 'xyz';
export const actsOnSelf = ({ action }: Step): boolean => 'cards' in action && includesSelf(action.cards);

/** A Summon on top of a monster is always an Xyz Summon. */
export const stacksOddly = (steps: readonly Step[]): boolean => findStep(steps, stacksUnlikeXyz) !== undefined;

/** A target that nothing is done to means that a pronoun was taken for something else. `first` is the number of the first group. */
export function idleTarget(targets: readonly Target[], used: readonly (number | undefined)[], first: number): Target | undefined {
  return used.includes(undefined) ? undefined : targets.find(({ cards }, index) => 'pick' in cards && !used.includes(first + index));
}

/** A monster on the field cannot be Summoned, so the text has left out where it is, or given the wrong place. */
export function misplacedTarget(targets: readonly Target[], steps: readonly Step[], first: number): Target | undefined {
  const action = steps[0]?.action;
  if (action?.do !== 'special-summon' || !('ref' in action.cards) || action.cards.ref !== 'target') return undefined;
  const target = action.cards.group === undefined ? undefined : targets[action.cards.group - first];
  const filter = target && 'filter' in target.cards ? target.cards.filter : [];
  const kinds = filter.flatMap((trait) => (trait.is === 'kind' ? [trait.kind] : []));
  const isMonster = kinds.includes('monster') && !kinds.includes('equip') && !kinds.includes('continuous');
  return isMonster && areasOf(filter).join() === 'field' ? target : undefined;
}

const isCalculation = ({ moments }: Period): boolean => moments.includes('calculation');
const isInBattlePhase = ({ moments }: Period): boolean =>
  moments.some((each) => each === 'battle' || each === 'battle-start' || each === 'battle-step' || each === 'battle-end');
export const isOutsideMainPhase = ({ periods }: Head): boolean =>
  periods.some(({ moments, side }) => side === 'opponent' || moments.some((each) => !each.startsWith('main')));

const asksIfTrap = ({ condition }: Head): boolean =>
  walk('condition', condition, {
    condition: (each) =>
      each.if === 'matches' && each.cards.ref === 'self' && each.filter.some((trait) => trait.is === 'kind' && trait.kind === 'trap'),
  });
const inflictsBattleDamage = (happening: Happening): boolean =>
  happening.on === 'damage' && happening.cause?.source !== undefined && happening.cause.by?.join() === 'battle';

/** Off a Trap, an effect is fast only if it says so, or could not work otherwise. */
function isPlainlyQuick({ head }: BodyReader, words: Gist, { kinds }: Box): boolean {
  if (kinds.includes('trap') || saysQuick(words) || asksIfTrap(head)) return true;
  return kinds.includes('monster') && (head.trigger?.word === 'when' || (!head.trigger && head.periods.some(isInBattlePhase)));
}

/** Where the head and the effect disagree with the kind of effect, the wording is at fault or beyond the model. */
export function isCoherent(kind: AbilityKind, reader: BodyReader, words: Gist, from: readonly Area[], box: Box): boolean {
  const { trigger } = reader.head;
  const offered =
    words.optional || reader.costs.length + reader.targets.length + reader.head.limits.length > 0 || reader.modes.modes !== undefined;
  if (kind === 'ignition' && !offered) return false;
  // A card that leaves once it has resolved is never on the field to use a second effect.
  if (kind === 'ignition' && from === box.usual && isOneShot(box.kinds) && !box.card.becomesMonster && !box.card.implied) return false;
  // "If you control X when you activate this card, you can …" offers something more, and is not what the card needs.
  if (words.optional && walk('condition', reader.head.condition, { condition: (each) => each.if === 'at-activation' })) return false;
  // A Quick Effect for one moment that offers nothing may be one that its player must activate.
  if (kind === 'quick' && !offered && !trigger && box.kinds.includes('monster') && reader.head.periods.some(isCalculation)) return false;
  // A bare "If you do:" may follow at once, or at any time that turn.
  if (kind === 'ignition' && reader.head.marks.includes('this-turn') && reader.head.periods.length === 0) return false;
  // What waits for its own card to move is no activation of that card.
  if (kind === 'activation' && walk('happening', trigger?.happening, { happening: (each) => each.on === 'moved' && isSelf(each.card) }))
    return false;
  // In "Special Summon both this card and 1 monster from your GY", a card in a Pendulum Zone is not in the GY.
  if (box.face === 1 && from.includes('graveyard') && !(trigger && befallsSelf(trigger.happening))) return false;
  if (kind === 'ignition' && (isOutsideMainPhase(reader.head) || onlyRecallsSummon(reader.head.condition))) return false;
  if ((kind.startsWith('trigger') && !trigger) || (kind === 'quick' && !isPlainlyQuick(reader, words, box))) return false;
  // Older text does not mark a Quick Effect, but one that destroys a card as it is activated can be nothing else, and one
  // that is offered when a card is targeted often is.
  const answers = kind.startsWith('trigger') && !box.modern && trigger?.happening.on === 'activated';
  if (answers && words.optional && 'targeting' in trigger.happening) return false;
  if (answers && walk('step', reader.steps, { action: (action) => 'cards' in action && refersTo(action.cards, 'event') })) return false;
  // Without a colon, what must happen "each time" starts a chain on some cards and not on others. Only a battle's always does.
  const unpunctuated =
    kind === 'trigger-mandatory' &&
    !box.modern &&
    trigger?.happening.on !== 'destroys' &&
    !walk('happening', trigger?.happening, { happening: inflictsBattleDamage });
  if (unpunctuated && (trigger?.word === 'each-time' || (trigger && isActivation(trigger.happening)))) return false;
  // A monster is Summoned on top of one that is on the field.
  const stacksOnSelf = ({ action }: Step): boolean => action.do === 'special-summon' && action.onto?.ref === 'self';
  if (!from.some((area) => FIELD_AREAS.includes(area)) && reader.steps[0] && stacksOnSelf(reader.steps[0])) return false;
  const first = findStep(reader.costs, actsOnSelf) ?? findStep(reader.steps, actsOnSelf);
  // A Trap that is flipped face-up as a cost is being activated, which this reading does not say.
  if (!box.kinds.includes('monster') && reader.costs.some(({ action }) => action.do === 'position' && isSelf(filterOf(action.cards))))
    return false;
  // A card that stays can be activated without the target or cost that it only offers.
  if (kind === 'activation' && words.optional && words.hasHead && !isOneShot(box.kinds) && reader.costs.length + reader.targets.length > 0)
    return false;
  // In "When this card is activated, if X: You can", X may be needed for the card or only for what it offers.
  if (words.optional && reader.head.condition && !isOneShot(box.kinds) && reader.head.marks.includes('card-activated')) return false;
  // What is used in a Main Phase is over before any damage calculation.
  const isForCalculation = ({ action }: Step): boolean =>
    action.do === 'apply' && typeof action.until === 'object' && 'moment' in action.until && action.until.moment === 'calculation';
  if (kind === 'ignition' && reader.steps.some(isForCalculation)) return false;
  // A card in the GY cannot be destroyed, so another is meant.
  if (first?.action.do === 'destroy' && from.includes('graveyard') && !from.some((area) => FIELD_AREAS.includes(area))) return false;
  // A card that leaves once it resolves does not Set itself from the field, and the text has named no other place.
  if (first?.action.do === 'set' && isOneShot(box.kinds) && from === box.usual) return false;
  if (first?.action.do !== 'special-summon') return true;
  // Some Traps leave out the "You can" of coming back from the GY as a monster.
  if (first.action.asMonster && from.includes('graveyard') && !words.optional) return false;
  return (
    (box.card.printed.kinds.includes('monster') || first.action.asMonster !== undefined) && !(from.length === 1 && from[0] === 'monster')
  );
}

/** "If this card was Link Summoned:" may be a slip for the trigger, which says "is". */
function onlyRecallsSummon(condition: Condition | undefined): boolean {
  return (
    condition?.if === 'matches' &&
    includesSelf(condition.cards) &&
    condition.filter.every((trait) => trait.is === 'summoned' && !trait.from && !trait.source)
  );
}

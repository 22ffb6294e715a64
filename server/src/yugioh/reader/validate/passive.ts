// Whether a sentence that starts no chain says whom it holds for, and for how long.
import {
  type Ability,
  type Area,
  type Change,
  type Condition,
  type Filter,
  holdsRef,
  excludesSelf,
  isSelf,
  type Kind,
  type Moment,
  type Reflex,
  type Standing,
  type Step,
  type Trait,
  walk,
} from '../../model';
import type { Box } from '../lower/attempt';
import type { Entry } from '../lower/entry';
import { refersTo, SELF } from '../syntax/nodes/cards';
import { hintOf, type Note, type Verb } from '../syntax/nodes/hint';
import type { Statement } from '../syntax/nodes/standings';
import { meansAnyPlayer } from './steps';
import type { Passive } from '../syntax/nodes';

function isChosen(standing: Standing): boolean {
  return 'cards' in standing && 'pick' in standing.cards && standing.cards.pick !== 'all';
}

/** The engine settles what is negated before it works out ATK and DEF. */
function negatesByBattleStats(standing: Standing): boolean {
  if (!('change' in standing) || standing.change.it !== 'negated') return false;
  return walk('cards', standing.cards, {
    trait: (trait) => 'stat' in trait && (trait.stat === 'atk' || trait.stat === 'def') && !('original' in trait && trait.original),
  });
}

const OF_MONSTERS: readonly Change['it'][] = ['stat', 'can', 'cannot', 'attacks'];

/** `standings` are those of the statement, bound. */
export function lacksSubject(statement: Statement, standings: readonly Standing[], kinds: readonly Kind[]): boolean {
  const hint = hintOf(statement);
  if (hint?.unclear || standings.some(isChosen) || standings.some(negatesByBattleStats)) return true;
  // On a Spell or Trap, a predicate with no subject cannot be about the card itself.
  const isMisplaced = (each: Standing): boolean =>
    'cards' in each &&
    each.cards === SELF &&
    (each.change.it === 'gains' || (hint?.subjectless === true && OF_MONSTERS.includes(each.change.it)));
  return !kinds.includes('monster') && standings.some(isMisplaced);
}

export const isInBattlePhase = (condition: Condition | undefined): boolean =>
  walk('condition', condition, { condition: (each) => each.if === 'during' && each.moments.includes('battle') });

/** An extra Normal Summon outlasts the monster that gave it, and an Equip Card is gone by the time its monster "was destroyed". */
export function outlastsItsCard(condition: Condition | undefined, standings: readonly Standing[] = []): boolean {
  const givesSummon = standings.some((each) => 'rule' in each && each.rule.they === 'extra-summon');
  return walk('condition', condition, {
    trait: ({ is }) => givesSummon && is === 'this-turn',
    condition: (each) => each.if === 'happened' && each.happening.on === 'moved' && holdsRef('trait', each.happening.card, 'equipped'),
  });
}

/** Nothing fights in the Standby Phase, so "gains 500 ATK during your Standby Phase" is more likely a gain that stays. */
export function mayAddUp(condition: Condition | undefined, standings: readonly Standing[] = []): boolean {
  const isQuiet = (moment: Moment): boolean => moment === 'draw' || moment === 'standby' || moment === 'end';
  return (
    walk('condition', condition, { condition: (each) => each.if === 'during' && each.moments.every(isQuiet) && each.moments.length > 0 }) &&
    standings.some((each) => 'change' in each && each.change.it === 'stat')
  );
}

const TIDYING: readonly Verb[] = ['destroy', 'banish', 'send'];

/** It only takes away this card, or one whose fate is tied to it. */
const endsTie = (step: Step): boolean => TIDYING.includes(step.action.do) && holdsRef('step', step, 'self', 'remembered', 'equipped');

/** Without a colon, only a few things can be trusted to mean "with no chain". */
export function mayStartChain({ happening, steps }: Reflex, likeTrigger: boolean, notes: ReadonlySet<Note>, { modern }: Box): boolean {
  const atOnce = notes.has('immediately');
  const movesSelf = happening.on === 'moved' && isSelf(happening.card);
  const [first] = steps;
  const isTie = first && (happening.on === 'moved' || happening.on === 'position-changed') && endsTie(first);
  const tidiesUp = steps.every(({ action, optional }) => !optional && (action.do === 'skip' || (isTie && TIDYING.includes(action.do))));
  if ((movesSelf || (likeTrigger && !atOnce)) && !tidiesUp) return true;
  if (likeTrigger && !atOnce && happening.on === 'destroys') return true;
  // What waits for this card to arrive somewhere works from there, and not from the field.
  if (movesSelf && happening.after && !happening.how && happening.card.length === 1 && !walk('step', steps, { ref: () => true }))
    return true;
  // Where a card that leaves the field goes instead is a replacement: it never reaches the first place.
  if (movesSelf && steps.some(({ action }) => 'cards' in action && action.cards === SELF)) return true;
  // An older card that has a player pick something or make a Token mostly starts a chain for it.
  if (!modern && !atOnce && steps.some(({ action }) => action.do === 'token' || ('cards' in action && 'min' in action.cards))) return true;
  // Older cards that inflict damage or give LP without a colon mostly start a chain for it, and do not say so.
  return (
    (!modern && !atOnce && steps.some(({ action }) => action.do === 'damage' || (action.do === 'gain-lp' && happening.on === 'moved'))) ||
    meansAnyPlayer(notes)
  );
}

/** An older card that comes from the GY mostly does so by an effect. On a later card, so does "You can X to Special Summon this card". */
export function mayBeActivated(way: Extract<Passive, { form: 'procedure' }>, from: readonly Area[], { dated }: Box): boolean {
  const isRevived = from.includes('graveyard');
  return hintOf(way)?.onlyDated ? !dated || isRevived : dated && isRevived && way.costs.length === 0;
}

const groupsIn = (abilities: readonly Ability[]): Filter[] =>
  abilities.flatMap((ability) =>
    ability.kind === 'continuous'
      ? ability.standings.flatMap((each) => ('cards' in each && 'filter' in each.cards ? [each.cards.filter] : []))
      : [],
  );

const isNarrowing = (trait: Trait): boolean => trait.is === 'archetype' || trait.is === 'race' || trait.is === 'attribute';

/** After a sentence about some kind of monster, "other monsters" may be those that are not of that kind. */
export function mayBeTheRest(abilities: readonly Ability[], before: Entry | undefined): boolean {
  const isOfKind = (filter: Filter): boolean => walk('trait', filter, { trait: isNarrowing });
  return (
    groupsIn(before?.abilities ?? []).some((filter) => isOfKind(filter) && !excludesSelf(filter)) &&
    groupsIn(abilities).some((filter) => excludesSelf(filter) && !isOfKind(filter))
  );
}

/** Straight after an effect, "This card gains 500 ATK" and "During the End Phase, destroy this card" are as likely to be the rest of it. */
export function mayEndEffect(abilities: readonly Ability[], before: Entry | undefined): boolean {
  const isFlat = (standing: Standing): boolean =>
    'change' in standing && refersTo(standing.cards, 'self') && standing.change.it === 'stat' && typeof standing.change.amount === 'number';
  const isBare = (ability: Ability): boolean =>
    ability.kind === 'continuous' &&
    (ability.selfDestructs ? ability.condition?.if === 'during' : !ability.condition && ability.standings.some(isFlat));
  return before?.passage?.role === 'effect' && abilities.some(isBare);
}

// Whether a rider can be meant for the effect that it seems to be about.
import { nameKey } from '../../../core/text';
import { type Ability, holdsRef, type Standing } from '../../model';
import type { CardContext } from '../bind/discourse';
import type { Box } from '../lower/attempt';
import { type Entry, isEffect } from '../lower/entry';
import type { Rider } from '../syntax/nodes/clauses';
import type { Note } from '../syntax/nodes/hint';
import { isOffered, opensWithSetup } from '../syntax/skim';

function summonsItself(ability: Ability): boolean {
  const action = isEffect(ability) ? ability.steps[0]?.action : undefined;
  return action?.do === 'special-summon' && 'ref' in action.cards && action.cards.ref === 'self';
}

const singlesOut = (ability: Ability): boolean =>
  isEffect(ability) && (ability.targets.length > 0 || holdsRef('step', ability.steps, 'equipped'));

/** There, "other" is other than those that the effect Summons. */
const isSummonBan = (oath: Standing): boolean => 'rule' in oath && oath.rule.they === 'cannot-summon';

export function suitsBadly(
  { vows, oaths = vows, limit, scope }: Rider,
  { abilities, kind, passage }: Entry,
  notes: ReadonlySet<Note>,
  { kinds }: Box,
): boolean {
  // After an effect with a target, "other monsters" may be other than that one.
  if (oaths?.some((oath) => !isSummonBan(oath)) && notes.has('other') && abilities.some(singlesOut)) return true;
  // An oath is taken as the effect is activated, before it has acted on any card.
  if (holdsRef('standing', oaths, 'remembered')) return true;
  // On a card that stays, "this effect" after "Tribute …; …" suggests one that is used later, and not the card's activation.
  if (limit && scope === 'this' && kind === 'activation' && kinds.includes('continuous') && passage && opensWithSetup(passage.sentences[0]))
    return true;
  // A copy's allowance starts afresh when it moves, so on an effect that Summons its own card this limit must mean something else.
  return limit?.scope === 'copy' && limit.per === 'turn' && abilities.some(summonsItself);
}

/** A limit by name binds only cards of that name. */
export function namesItsCard({ limit }: Rider, { printed, countsAs }: CardContext): boolean {
  const name = limit?.name;
  return name === undefined || [printed.name, countsAs].some((own) => own && nameKey(own) === nameKey(name));
}

/** Nobody "uses" what applies by itself, so where two other effects are there to be meant, "each effect" may be just those. */
export function mayOverreach({ limit, scope }: Rider, entries: readonly Entry[]): boolean {
  const automatic = entries.filter(({ passage }) => passage?.role === 'passive' && !isOffered(passage.sentences[0]));
  return limit !== undefined && scope === 'each' && automatic.length > 0 && entries.length - automatic.length > 1;
}

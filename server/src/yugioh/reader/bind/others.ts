// What "other" and "another" leave out.
import { type Binding, resolve } from '../../../core/reading/binding';
import { equal } from '../../../core/tree';
import { type Area, type Filter, walk } from '../../model';
import { type Mention, SELF, sideOf, type Verb } from '../syntax/nodes';
import { areasOf, inArea, isMonsterKind } from '../syntax/nodes/filters';
import { is, isCard, isMonster, isOther, isType, offField, THIS_CARD } from './mentions';
import type { Scene } from './pronouns';

/** What is known of this card where the word stands. */
interface Standpoint {
  readonly mayBeMonster: boolean;
  /** Absent while the text has not said, which leaves the field. */
  readonly home: readonly Area[] | undefined;
  readonly hasMoved: boolean;
  /** The rest of a condition may yet say where it is. */
  readonly inCondition: boolean;
}

/** Whether a description asks for monsters, another place or the opponent's cards, where this card is none of those. */
export function leavesOut(described: Filter, { mayBeMonster, home, hasMoved, inCondition }: Standpoint): boolean {
  if (!mayBeMonster && described.some(isMonsterKind)) return true;
  const areas = areasOf(described);
  const isElsewhere = home && offField(inArea(home)) ? !areas.some((area) => home.includes(area)) : offField(described) && !inCondition;
  return !hasMoved && areas.length > 0 && (isElsewhere || sideOf(described) === 'opponent');
}

const DESTINATIONS: Readonly<Partial<Record<Verb, Area>>> = {
  'destroy': 'graveyard',
  'send': 'graveyard',
  'discard': 'graveyard',
  'tribute': 'graveyard',
  'detach': 'graveyard',
  'banish': 'banished',
  'draw': 'hand',
  'to-hand': 'hand',
  'to-deck': 'deck',
  'attach': 'attached',
};

/** Whether those cards may be, by now, in a place that a description names. */
function mayLieIn({ verb, gone, filter, side }: Mention, described: Filter): boolean {
  if (side && side !== (sideOf(described) ?? side)) return false;
  if (!gone) return !offField(described);
  const destination = verb && DESTINATIONS[verb];
  return areasOf(described).some((area) => (destination ? area === destination : areasOf(filter).includes(area)));
}

/** What "other" is other than. Where that cannot be this card, it is a card that has been spoken of and may lie there. */
export function other(scene: Scene): Binding<Mention> {
  const binding = otherAmongRivals(scene);
  if (!scene.isOutsider || !('one' in binding) || !isCard(binding.one)) return binding;
  const there = scene.mentions.filter(
    (mention, index, all) =>
      isOther(mention) &&
      !mention.unnamed &&
      !mention.branched &&
      mayLieIn(mention, scene.described) &&
      !all.slice(index + 1).some((later) => equal(later.cards, mention.cards) || (mention.role === 'target' && is(later, 'target'))),
  );
  return there.length === 0 ? binding : resolve(there, []);
}

function otherAmongRivals({ mentions, named, described }: Scene): Binding<Mention> {
  const inGraveyard = areasOf(described).join() === 'graveyard';
  const ofSpells =
    !walk('trait', described, { trait: isMonsterKind }) &&
    described.some((trait) => isType(trait) || (trait.is === 'kind' && trait.kind === 'equip'));
  const last = mentions.findLast(({ role, branched }) => role === 'step' && !branched);
  // Their target is none of your cards, unless a step has made it one.
  const mayBeTheirs = last !== undefined || sideOf(described) !== 'you';
  const rivals = mentions.filter(
    (mention) =>
      isOther(mention) &&
      !mention.branched &&
      !mention.gone &&
      !mention.answered &&
      mention.verb !== 'negate' &&
      mention.role !== 'cost' &&
      !mention.unnamed &&
      (mention.side !== 'opponent' || (mention.role === 'target' && mayBeTheirs)),
  );
  const isSingledOut = (mention: Mention): boolean =>
    is(mention, 'target') || is(mention, 'equipped') || (is(mention, 'event') && mention.verb === 'destroy');
  if (named.includes(SELF)) return { one: THIS_CARD };
  if (inGraveyard && rivals.every((mention) => mention.role === 'head'))
    return { one: THIS_CARD, by: 'what is on the field is not in a GY' };
  const isInDeck = (filter: Filter): boolean => areasOf(filter).join() === 'deck';
  if (isInDeck(described) && rivals.every(({ filter, verb }) => verb === 'set' && !isInDeck(filter)))
    return { one: THIS_CARD, by: 'what was Set is not in the Deck' };
  if (ofSpells && rivals.every(({ filter }) => isMonster(filter))) return { one: THIS_CARD, by: 'a monster is no Spell or Trap' };
  if (last?.verb === 'special-summon' && isOther(last)) return { one: last, by: 'other than what was just Summoned' };
  if (last?.verb === 'show' && last.plural === false && !last.gone && rivals.length === 1)
    return { one: last, by: 'other than what was just chosen' };
  return resolve(
    [THIS_CARD, ...rivals],
    [
      {
        name: 'other than the one that the effect singles out',
        keeps: () =>
          rivals.every(isSingledOut) && !mentions.some((mention) => isCard(mention) && mention.role === 'step') ? rivals.slice(0, 1) : [],
      },
    ],
  );
}

// Whether it makes sense to do a thing to the cards that a pronoun might mean.
import { equal } from '../../../core/tree';
import type { Mention, Verb } from '../syntax/nodes';
import { areasOf, isMonsterKind, isPlace } from '../syntax/nodes/filters';
import { isCard } from './mentions';

/** What is done to the cards that a pronoun stands for. `stat`: their ATK or DEF is changed. `putOff`: not until later. */
export interface Act {
  readonly verb: Verb | 'stat';
  readonly putOff: boolean;
}

const TO_GRAVEYARD: readonly Verb[] = ['destroy', 'send', 'discard', 'tribute', 'detach'];
const GIVES_UP: readonly Verb[] = [...TO_GRAVEYARD, 'banish'];
const REMOVES: readonly Act['verb'][] = ['destroy', 'send', 'banish', 'to-hand', 'to-deck'];

/** In "discard 1 card, and if you do, destroy it", the card in the GY is not what is destroyed. */
export function isImpossible({ verb: act }: Act, { role, verb, filter }: Mention): boolean {
  if ((role !== 'step' && role !== 'cost') || !verb) return false;
  const isSpell = filter.some((trait) => trait.is === 'kind' && trait.kind === 'spell') && !filter.some(isMonsterKind);
  if (act === 'special-summon') return isSpell;
  if (act === 'stat') return isSpell || verb === 'equip' || verb === 'attach';
  if (act === 'destroy') return GIVES_UP.includes(verb);
  return act === 'to-hand' && verb === 'draw';
}

/** Any card that you draw, or give up from your hand, is seldom what the effect is about. */
function isInPassing({ verb, filter, side }: Mention): boolean {
  const isFromHand = side === 'you' && filter.every(isPlace) && areasOf(filter).includes('hand');
  return verb === 'draw' || (verb !== undefined && GIVES_UP.includes(verb) && isFromHand);
}

/**
 * Those of the earlier mentions that are as likely to be meant as what a step or cost has just moved. Either that card came up only in
 * passing, as in "discard 1 card, and if you do, banish it", or the act would undo the move.
 */
export function asLikelyAs(moved: Mention, { verb: act, putOff }: Act, earlier: readonly Mention[]): Mention[] {
  const { verb, actor, plural } = moved;
  if (!verb || plural !== false || actor || act === 'stat') return [];
  const named = earlier.filter(({ unnamed, cards }) => !unnamed && !equal(cards, moved.cards));
  const opening = named.filter(({ role }) => role === 'head' || role === 'self');
  if (verb === 'special-summon') return !putOff && REMOVES.includes(act) ? opening.filter((each) => !isCard(each) && !each.gone) : [];
  if (verb === 'draw') return named.filter((each) => each.role === 'step' && !each.gone && REMOVES.includes(act));
  if (!GIVES_UP.includes(verb) || isCard(moved)) return [];
  if (isInPassing(moved)) return named.filter((each) => each.role !== 'cost' && !isInPassing(each));
  return !putOff && (act === 'special-summon' || act === 'to-hand') ? opening.filter((each) => isCard(each) || each.gone) : [];
}

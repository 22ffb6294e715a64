// Phrases whose meaning turns on one fact about the rest of the ability.
import { equal } from '../../../core/tree';
import {
  type Action,
  type Amount,
  type Cards,
  type Change,
  type Condition,
  type Standing,
  type Filter,
  type Happening,
  type Materials,
  type Printed,
  type Step,
  walk,
} from '../../model';
import { type Mention, areasOf, filterOf, inArea, type Pronoun } from '../syntax/nodes';
import { hintOf } from '../syntax/nodes/hint';
import { describe, offField } from './mentions';

export type Count = Extract<Amount, { n: 'count' }>;

/** "For each monster destroyed" counts a Token too, though it is no longer anywhere. */
export function countOf(amount: Count, counted: Mention | undefined): Amount {
  const [first, ...rest] = amount.filter;
  if (first?.is !== 'among' || first.cards.ref !== 'result' || amount.distinct) return amount;
  return rest.every((trait) => walk('trait', counted?.filter, { trait: (known) => equal(known, trait) }))
    ? { n: 'result', of: first.cards.of }
    : amount;
}

/** "The above cards": one pick from that place for each term of the materials line. */
export function materialsFrom(place: Filter, materials: Materials | 'unread' | undefined): Cards | undefined {
  if (!materials || materials === 'unread' || materials.including) return undefined;
  return { pick: 'each', parts: materials.terms.map((term) => ({ pick: 'choose', ...term, filter: [...place, ...term.filter] })) };
}

/** In "1 of those monsters", what is known of those is known of the one. */
export function describeAmong(cards: Cards, those: Mention | undefined): Omit<Mention, 'cards' | 'role'> {
  const known = describe(cards);
  if (!those || !known.filter.some(({ is }) => is === 'among')) return known;
  return { ...known, filter: [...known.filter, ...those.filter], gone: those.gone, side: known.side ?? those.side };
}

/** A card banished from the hand "until the End Phase" goes back there, not to the field. */
export function cameFromField(banished: Mention | undefined): boolean {
  const filter = banished?.filter ?? [];
  return !offField(filter) || areasOf(filter).includes('banished');
}

function kindsOf(happening: Happening | undefined): string[] {
  return happening?.on === 'any' ? happening.of.flatMap(kindsOf) : [happening?.on ?? ''];
}

/** "Negate the activation" means nothing unless an activation is what the effect answers. */
export function canNegate(what: Extract<Action, { do: 'negate' }>['what'], answered: Happening | undefined): boolean {
  const wanted = what === 'summon' ? ['would-summon'] : what === 'answered' ? ['would-summon', 'activated'] : ['activated'];
  return what === 'attack' || what === 'next-attack' || what === 'own-effect' || kindsOf(answered).every((on) => wanted.includes(on));
}

/** "Target that monster" is one of them, where several were destroyed or Summoned at once. */
export function oneOfSeveral(cards: Cards, words: Pronoun | undefined, answered: Happening | undefined): Cards {
  const several = answered?.on === 'moved' || (answered?.on === 'summoned' && answered.methods.includes('special'));
  if (!several || words?.plural !== false || !('ref' in cards) || cards.ref !== 'event') return cards;
  return { pick: 'choose', filter: [{ is: 'among', cards }], min: 1, max: 1 };
}

/** Only a Trap comes "as a monster", and "with ATK equal to …" after that says what it will have, not which card is meant. */
export function becomesMonster(cards: Cards, { kinds }: Printed): boolean {
  return kinds.includes('trap') && !walk('cards', cards, { trait: ({ is }) => is === 'stat' });
}

/** In "neither player can activate cards with the name of one in their GY", "their" is each player's own, and the model has it be the opponent's. */
export function speaksOfTheirs(standing: Standing): boolean {
  const isTheirs = (node: object): boolean => 'side' in node && node.side === 'opponent';
  return walk('standing', standing, { trait: isTheirs, amount: isTheirs });
}

/** "1 of those monsters" is not chosen from the one card that paid the cost. */
export function picksFromOne(cards: Cards, those: Mention | undefined): boolean {
  return those?.role === 'cost' && those.plural === false && 'min' in cards && cards.filter.some(({ is }) => is === 'among');
}

/** After a card name is declared, "that card" is any card of that name. */
export const isDeclared = (cards: Cards): boolean => 'filter' in cards && cards.filter.length === 1 && cards.filter[0]?.is === 'declared';

/** Older cards "discard" what they have shown from the Deck. */
export function asMeant(action: Action, about: Mention | undefined): Action {
  return action.do === 'discard' && about?.verb !== 'draw' && areasOf(about?.filter ?? []).join() === 'deck'
    ? { do: 'send', cards: action.cards }
    : action;
}

/** In "both that monster and that opponent's monster", two phrases have been taken for the same card. */
export function namesOneTwice(node: Partial<Record<string, unknown>>): boolean {
  const parts =
    node.pick === 'each'
      ? (node.parts as Cards[])
      : node.do === 'attach' || node.do === 'equip'
        ? ([node.cards, node.to] as Cards[])
        : node.is === 'any'
          ? (node.of as Filter[]).map(([only, more]) => !more && only?.is === 'among' && only.cards)
          : [];
  return parts.some((part, index) => part && 'ref' in part && parts.slice(index + 1).some((other) => equal(part, other)));
}

/** "1 monster from your hand and Deck", "if you have a monster in your hand and GY". */
export function mayBeOneOfEach(node: Partial<Record<string, unknown>>): boolean {
  const one = node.pick === 'choose' && node.max === 1 ? node : node.if === 'compare' && node.right === 1 ? node.left : undefined;
  return (one as { filter?: Filter } | undefined)?.filter?.some((trait) => hintOf(trait)?.anded) ?? false;
}

/** "If there are 3 or more monsters in either GY". */
export function mayBeOneSide(node: Partial<Record<string, unknown>>): boolean {
  if (node.if !== 'compare' || node.right === 0 || (node.right === 1 && node.compare === '>=')) return false;
  return (node.left as { filter?: Filter }).filter?.some((trait) => hintOf(trait)?.eitherOne) ?? false;
}

/** Whether a change is plainly to the good of the monster that gets it. */
export function isBoon(change: Change | undefined): boolean {
  if (change?.it === 'battle-damage') return change.to === 'opponent' && change.times === 2;
  if (change?.it !== 'stat') return change?.it === 'can' || change?.it === 'indestructible';
  const isLoss = (amount: Amount): boolean => (typeof amount === 'number' ? amount < 0 : amount.n === 'product' && amount.of.some(isLoss));
  return change.how === 'add' && !isLoss(change.amount);
}

/** After "while this card is equipped with an Equip Spell", those cards. */
export function equipsOf(holder: Cards, filter: Filter): Filter | undefined {
  const worn = filter.find((trait) => trait.is === 'equipped-with');
  if (worn?.is !== 'equipped-with') return undefined;
  return [...inArea(['spell-trap']), ...worn.filter, { is: 'equipped-to', filter: filterOf(holder) }];
}

export type Comparing = Extract<Condition, { if: 'compare' }>;

export const countedBy = ({ left, compare, right }: Comparing): Filter | undefined =>
  typeof left === 'object' && left.n === 'count' && compare === '>=' && typeof right === 'number' ? left.filter : undefined;

/** The choice takes the step's place in the sentence, and the step hangs on it. */
export function afterChoice(choice: Step, { joined: by, optional, ...step }: Step): Step[] {
  return [
    { ...choice, joined: by, optional },
    { ...step, joined: { by: 'and-if-you-do', at: { start: step.at.start, end: step.at.start } } },
  ];
}

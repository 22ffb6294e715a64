// Where Yu-Gi-Oh! cards are put so that an effect has something to work on.
import type { Card } from '../../core/card';
import type { Player, Zone } from '../../core/move';
import { type Ability, type Area, type CardModel, type Filter, nodesIn, type Side, knownOf } from '../../yugioh/model';
import { prop, type Prop } from '../sketch';
import type { Subject } from '../subject';
import { type Cast, extraKindOf, kind, MAIN_DECK, unlike } from './cast';

const MOST_ALIKE = 3;

/** A is the player whose card is looked at. */
export const playerOf = (side: Side): Player => (side === 'you' ? 'A' : 'B');

const ZONES: Readonly<Partial<Record<Area, Zone>>> = {
  'hand': 'hand',
  'deck': 'deck',
  'extra': 'extra',
  'graveyard': 'graveyard',
  'banished': 'banished',
  'field': 'field',
  'monster': 'field',
  'main-monster': 'field',
  'spell-trap': 'field',
  'field-zone': 'field',
  'pendulum': 'field',
};

/** What a card has to be in order to be in an area. */
const AT_HOME: Readonly<Partial<Record<Area, Filter>>> = {
  'hand': MAIN_DECK,
  'deck': MAIN_DECK,
  'extra': [kind('monster'), unlike(...MAIN_DECK)],
  'monster': [kind('monster')],
  'main-monster': [kind('monster')],
  'attached': [kind('monster')],
  'spell-trap': [unlike(kind('monster'))],
  'field-zone': [kind('spell'), kind('field')],
};

export const zonesOf = (areas: readonly Area[]): Zone[] => [...new Set(areas.flatMap((area) => ZONES[area] ?? []))];

/** Where a filter looks, and on whose side. */
export function placeOf(filter: Filter = []): { readonly areas?: readonly Area[]; readonly side?: Side } {
  const place = filter.find((trait) => trait.is === 'in');
  return place ?? filter.flatMap((trait) => (trait.is === 'any' ? trait.of.map(placeOf) : [])).find(({ areas }) => areas) ?? {};
}

/** A card of A's or B's in a place, if it can be there. A Spell or Trap that does not stay face-up is Set. */
export function placed(player: Player, zone: Zone, card: Card, cast: Cast, marks?: string): Prop | undefined {
  const model = cast.model(card);
  if ((model.extra ?? extraKindOf(model)) && (zone === 'hand' || zone === 'deck')) return undefined;
  const stays = model.kinds.some((each) => each === 'monster' || each === 'continuous' || each === 'field');
  return prop(player, zone, card.name, zone !== 'field' ? undefined : stays ? marks : 'set');
}

/** The Xyz Monster whose materials a filter of the subject's asks for. */
function hostFor(filter: Filter, { card }: Subject, cast: Cast): Card | undefined {
  const wanted = filter.flatMap((trait) => (trait.is === 'attached-to' ? trait.filter : []));
  return cast.model(card).kinds.includes('xyz') ? card : cast.fitting([kind('xyz'), ...wanted]);
}

/** Some cards as materials that pass a filter, after their Xyz Monster unless that is the subject. */
export function asMaterials(cards: readonly Card[], filter: Filter, subject: Subject, cast: Cast): Prop[] {
  const host = hostFor(filter, subject, cast);
  if (!host || cards.includes(host)) return [];
  const materials = cards.map(({ name }): Prop => ({ ...prop('A', 'field', name), host: host.name }));
  return host === subject.card ? materials : [prop('A', 'field', host.name), ...materials];
}

export function abilityOf({ card, frame }: Subject, cast: Cast): Ability | undefined {
  const { abilities } = cast.model(card);
  if (frame.number !== undefined) return abilities.find((each) => 'number' in each && each.number === frame.number);
  // "Must be Special Summoned by…" is a rule and a procedure.
  const within = abilities.filter(({ face, at }) => face === frame.face && at.start < frame.end && frame.start < at.end);
  return within.find((each) => each.kind === 'procedure') ?? within[0];
}

type Need = readonly [filter: Filter, count: number];

/** The cards that some abilities pick, change or ask to be there. */
function needsOf(abilities: readonly (Ability | undefined)[]): Need[] {
  const picks = nodesIn('ability', abilities, 'cards').flatMap((cards): Need[] =>
    'filter' in cards ? [[cards.filter, 'min' in cards && typeof cards.min === 'number' ? cards.min : 1]] : [],
  );
  const summons = nodesIn('ability', abilities, 'action').flatMap((action): Need[] =>
    'monster' in action
      ? [
          [action.monster, 1],
          [action.using ?? [], 2],
        ]
      : [],
  );
  const asked = nodesIn('ability', abilities, 'condition').flatMap((each): Need[] =>
    each.if === 'compare' && each.compare.includes('>') && typeof each.left === 'object' && each.left.n === 'count'
      ? [[each.left.filter, typeof each.right === 'number' ? each.right + Number(each.compare === '>') : 1]]
      : [],
  );
  return [...asked, ...picks, ...summons];
}

/** The cards without which a card destroys itself. */
const keepersOf = ({ abilities }: CardModel): Need[] =>
  abilities.flatMap((each): Need[] => {
    const lack = each.kind === 'continuous' && each.selfDestructs ? each.condition : undefined;
    const counted = lack?.if === 'compare' && lack.right === 0 && lack.compare === '=' ? lack.left : undefined;
    return typeof counted === 'object' && counted.n === 'count' ? [[counted.filter, 1]] : [];
  });

/** Cards for an ability's conditions, costs, targets and searches. */
export function sparesFor(subject: Subject, cast: Cast): Prop[] {
  const ability = abilityOf(subject, cast);
  // A trigger on its card's own way of being Summoned needs what that way takes as well.
  const ownWay = nodesIn('ability', ability, 'happening').some((each) => 'ownWay' in each);
  const ways = ownWay ? cast.model(subject.card).abilities.filter((each) => each.kind === 'procedure') : [];
  return [...keepersOf(cast.model(subject.card)), ...needsOf([...ways, knownOf(ability)])].flatMap(([filter, count]) => {
    const { areas: [area] = [], side } = placeOf(filter);
    const [zone] = zonesOf(area ? [area] : []);
    if (!area || (!zone && area !== 'attached')) return [];
    const cards = [subject.card];
    for (let left = Math.min(Math.max(count, 1), MOST_ALIKE); left > 0; left--) {
      const card = cast.fitting([...filter, ...(AT_HOME[area] ?? [])], cards);
      if (card) cards.push(card);
    }
    if (!zone) return asMaterials(cards.slice(1), filter, subject, cast);
    const marks = filter.some(({ is }) => is === 'face-down')
      ? 'set'
      : filter.some(({ is }) => is === 'defense-position')
        ? 'defense'
        : undefined;
    const player = playerOf(side ?? (zone === 'field' ? 'opponent' : 'you'));
    return cards.slice(1).flatMap((card) => placed(player, zone, card, cast, marks) ?? []);
  });
}

// Whether something that one card does could be what another card's trigger waits for, going by their models alone.
// It errs towards yes: only playing the two can tell.
import type { Card, Keyword } from '../core/card';
import { alternatives } from './engine';
import {
  type Action,
  type Area,
  befallsSelf,
  type CardModel,
  type Cards,
  type Effect,
  type Happening,
  type Many,
  nodesIn,
  type Step,
} from './model';
import { mayPass } from './printed';
import { modelOf } from './reader';

/** One ability of a card, by its number. */
export interface Part {
  readonly card: Card;
  readonly number: number | undefined;
}

/** The part of an ability whose events something else comes after. */
export type Burial = 'cost' | 'then' | 'summon';

/** Something that is done to cards. Without `to`, to any. */
interface Deed {
  readonly verb: Action['do'] | 'material';
  readonly to?: Cards;
}

function deedsOf(model: CardModel, number: number | undefined, burial: Burial): Deed[] {
  const effect = model.abilities.find(
    (ability): ability is Effect => 'costs' in ability && 'number' in ability && ability.number === number,
  );
  const bodies = effect ? [effect, ...(effect.modes?.options ?? [])] : [];
  const targets: Cards = { pick: 'each', parts: bodies.flatMap((body) => body.targets.map(({ cards }) => cards)) };
  const doneBy = (steps: Many<Step>): Deed[] =>
    nodesIn('step', steps, 'action').map((action): Deed => {
      if (action.do === 'fusion-summon' || action.do === 'ritual-summon') return { verb: burial === 'summon' ? 'material' : action.do };
      const cards = 'cards' in action ? action.cards : undefined;
      return { verb: action.do, to: cards && 'ref' in cards && cards.ref === 'target' ? targets : cards };
    });
  const beforeThen = (steps: readonly Step[]): readonly Step[] => {
    const last = steps.findLastIndex(({ joined }) => joined?.by === 'then' || joined?.by === 'also-after');
    return last < 0 ? steps : steps.slice(0, last);
  };
  if (burial === 'cost') return doneBy(bodies.map(({ costs }) => costs));
  if (burial === 'then') return doneBy(bodies.map(({ steps }) => beforeThen(steps)));
  if (effect) return doneBy(bodies.map(({ steps }) => steps)).filter(({ verb }) => verb === 'material');
  const terms = typeof model.materials === 'object' ? model.materials.terms : [];
  return [
    ...terms.map(({ filter }): Deed => ({ verb: 'material', to: { pick: 'all', filter } })),
    ...doneBy(model.abilities.map((ability) => (ability.kind === 'procedure' ? ability.costs : []))),
  ];
}

const TO_GRAVEYARD: readonly Deed['verb'][] = [
  'destroy',
  'send',
  'discard',
  'tribute',
  'detach',
  'material',
  'fusion-summon',
  'ritual-summon',
];
const ARRIVES: Readonly<Partial<Record<Area, readonly Deed['verb'][]>>> = {
  graveyard: TO_GRAVEYARD,
  banished: ['banish', 'destroy', 'material', 'fusion-summon'],
  hand: ['to-hand', 'draw'],
  deck: ['to-deck'],
  extra: ['to-deck', 'to-hand', ...TO_GRAVEYARD],
};
const MOVES = Object.values(ARRIVES).flat();
const MANNERS: Readonly<Partial<Record<string, readonly Deed['verb'][]>>> = {
  destroyed: ['destroy'],
  discarded: ['discard'],
  tributed: ['tribute', 'material', 'ritual-summon'],
  drawn: ['draw'],
  detached: ['detach'],
  material: ['material', 'tribute', 'fusion-summon', 'ritual-summon'],
};

function isOfKind({ verb }: Deed, wanted: Happening, burial: Burial): boolean {
  switch (wanted.on) {
    case 'moved': {
      const { how = '', cause, after = [] } = wanted;
      const places = after.flatMap((trait) => (trait.is === 'in' ? trait.areas : []));
      if (cause?.by && !cause.by.includes(burial === 'cost' ? 'cost' : 'effect')) return false;
      const arrives = places.length === 0 || places.some((area) => ARRIVES[area]?.includes(verb) ?? true);
      return arrives && (MANNERS[how] ?? MOVES).includes(verb);
    }
    case 'summoned':
      return (
        verb === 'summon-after' ||
        (['special-summon', 'token'].includes(verb) ? wanted.methods.includes('special') : verb.endsWith('-summon'))
      );
    case 'damage':
      return verb === 'damage';
    case 'negated':
      return verb === 'negate';
    case 'lp-gained':
      return verb === 'gain-lp';
    case 'flipped':
    case 'position-changed':
    case 'set':
      return verb === 'position' || verb === 'set';
    default:
      return false;
  }
}

/** What one trigger waits for. It is worked out once, since every culprit of a set is held against every trigger. */
export interface Awaiting {
  readonly card: Card;
  readonly model: CardModel;
  readonly events: readonly { readonly wanted: Happening; readonly isOwn: boolean }[];
}

export function awaiting({ card, number }: Part, keywords: readonly Keyword[]): Awaiting {
  const model = modelOf(card, keywords);
  const ability = model.abilities.find((each) => 'number' in each && each.number === number);
  const trigger = ability && 'trigger' in ability ? ability.trigger : undefined;
  return { card, model, events: alternatives(trigger?.happening).map((wanted) => ({ wanted, isOwn: befallsSelf(wanted) })) };
}

/** For one part of a culprit: a test of the triggers that it could raise. */
export function mayRaise(culprit: Part, burial: Burial, keywords: readonly Keyword[]): (victim: Awaiting) => boolean {
  const deeds = deedsOf(modelOf(culprit.card, keywords), culprit.number, burial);
  const reaches = (cards: Cards | undefined, victim: Awaiting): boolean => {
    if (cards && 'parts' in cards) return cards.parts.some((part) => reaches(part, victim));
    if (cards && 'ref' in cards) return cards.ref !== 'self' || victim.card === culprit.card;
    return !cards || !('filter' in cards) || mayPass(victim.model, cards.filter);
  };
  return (victim) => {
    for (const { wanted, isOwn } of victim.events)
      for (const deed of deeds)
        if (isOfKind(deed, wanted, burial) && (!isOwn || (deed.verb !== 'token' && reaches(deed.to, victim)))) return true;
    return false;
  };
}

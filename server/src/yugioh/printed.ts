// What a card's print alone says about whether it passes a filter.
import { remembered } from '../core/memo';
import { nameKey } from '../core/text';
import { compare } from './engine';
import type { CardModel, Filter, Trait } from './model';

// Every card of a set is held against a filter.
const keyOf = remembered(({ name }: { readonly name: string }) => nameKey(name));
const keysOf = remembered(({ name, countsAs, alsoNamed }: CardModel) => ({
  name: nameKey(countsAs ?? name),
  all: [name, ...alsoNamed].map(nameKey).join('\n'),
}));

/** Nothing where what is printed on the card does not decide it. */
function hasTrait(model: CardModel, trait: Trait): boolean | undefined {
  switch (trait.is) {
    case 'kind':
      return model.kinds.includes(trait.kind);
    case 'race':
      return model.race === trait.race;
    case 'attribute':
      return model.attribute === trait.attribute;
    case 'named':
      return keysOf(model).name === keyOf(trait);
    case 'archetype':
      return keysOf(model).all.includes(keyOf(trait));
    case 'stat':
      return typeof trait.to === 'number' ? compare(model[trait.stat] ?? NaN, trait.compare, trait.to) : undefined;
    case 'any': {
      const each = trait.of.map((filter) => hasAll(model, filter));
      return each.includes(true) || (each.includes(undefined) ? undefined : false);
    }
    case 'not': {
      const has = hasAll(model, trait.filter);
      return has === undefined ? has : !has;
    }
    default:
      return undefined;
  }
}

function hasAll(model: CardModel, filter: Filter): boolean | undefined {
  let sure: true | undefined = true;
  for (const trait of filter) {
    const has = hasTrait(model, trait);
    if (has === false) return false;
    sure &&= has;
  }
  return sure;
}

export const mayPass = (model: CardModel, filter: Filter): boolean => hasAll(model, filter) !== false;

/** The names that a card has, as one text. It can pass a filter only if this holds the filter's `archetypeKey`. */
export const namesKey = (model: CardModel): string => keysOf(model).all;

export function archetypeKey(filter: Filter): string {
  const trait = filter.find(({ is }) => is === 'archetype');
  return trait?.is === 'archetype' ? keyOf(trait) : '';
}

// What a card's print alone says about whether it passes a filter.
import { nameKey } from '../core/text';
import { compare } from './engine';
import type { CardModel, Filter, Trait } from './model';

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
      return nameKey(model.countsAs ?? model.name) === nameKey(trait.name);
    case 'archetype':
      return [model.name, ...model.alsoNamed].some((name) => nameKey(name).includes(nameKey(trait.name)));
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

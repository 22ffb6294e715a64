// Where a card must be for one of its abilities to work.
import { type Area, type Condition, type Happening, isSelf } from '../../model';
import { areasOf } from '../syntax/nodes/filters';

/** Where a condition requires this card to be. */
export function homeIn(condition: Condition | undefined): readonly Area[] | undefined {
  if (condition?.if === 'all') return condition.of.map(homeIn).find(Boolean);
  const areas = condition?.if === 'matches' && condition.cards.ref === 'self' ? areasOf(condition.filter) : [];
  return areas.length > 0 ? areas : undefined;
}

/** Where this card may be after a happening that moves it; for any other happening, nothing. */
export function homeAfter(happening: Happening, usual: readonly Area[]): readonly Area[] | undefined {
  if (happening.on === 'any') {
    const homes = happening.of.map((each) => homeAfter(each, usual));
    return homes.some(Boolean) ? [...new Set(homes.flatMap((home) => home ?? usual))] : undefined;
  }
  if (happening.on === 'summoned' && isSelf(happening.card)) return ['monster'];
  if (happening.on === 'placed' && isSelf(happening.card)) return areasOf(happening.card);
  const isGivenUp = happening.on === 'summoned' && happening.card.some((trait) => trait.is === 'made-with' && isSelf(trait.filter));
  if (isGivenUp) return ['graveyard', 'banished', 'extra'];
  if (happening.on !== 'moved' || !isSelf(happening.card)) return undefined;
  const named = areasOf(happening.after ?? []);
  if (named.length > 0) return named;
  if (areasOf(happening.card).join() === 'graveyard') return [...usual, 'hand', 'banished', 'extra'];
  if (happening.how === 'drawn') return ['hand'];
  return happening.how === 'left-field' ? ['graveyard', 'banished', 'extra', 'hand'] : ['graveyard', 'banished', 'extra'];
}

/** Turns "the field" into the part of it that the card's text works in. */
export function within(home: readonly Area[] | undefined, usual: readonly Area[]): readonly Area[] {
  if (!home || home.length === 1) return !home || home[0] === 'field' ? usual : home;
  return [...new Set(home.flatMap((area) => (area === 'field' ? usual : [area])))];
}

// The objects and players that a trigger waits for, as patterns.
import type { Selector, Test, Zone } from '../../model';
import { type Description, pattern } from './nouns';
import type { AbilityScope } from './scope';

/** A party to an event is matched wherever the event finds it. */
export function party(this: AbilityScope, named: Selector): Selector {
  const selector = pattern.call(this, named);
  const traits = this.mentions.about(named);
  if (selector.is === 'union')
    return this.mentions.describe(
      { is: 'union', of: (named.is === 'union' ? named : selector).of.map((part) => party.call(this, part)) },
      { ...(traits ?? this.unclear('event')), plural: false },
    );
  // Only a delayed trigger can wait on a target, and "whenever creatures die" may mean once for each or once for all.
  const undelayed = this.kind === 'standing' || (this.kind === 'triggered' && !this.trigger && !this.delayed);
  if (selector.is === 'target') return undelayed ? this.unclear('target') : selector;
  if ((named.is === 'all' && traits?.plural) || (selector.is === 'all' && (selector.filter.zones?.length ?? 0) > 1)) this.unclear('event');
  return selector.is === 'all' && traits
    ? this.mentions.describe({ is: 'all', filter: { tests: selector.filter.tests } }, traits)
    : selector;
}

/** "One or more creatures". */
export function batch(this: AbilityScope, atLeast: number, described: Description): Selector {
  this.counting = { ...this.counting, atLeast };
  return this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, { ...described, plural: true });
}

export function nth(this: AbilityScope, ordinal: number, described: Description | null): Selector | null {
  this.counting = { ...this.counting, nth: ordinal };
  return described && this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, described);
}

export function narrow(scope: AbilityScope, who: Selector, test: Test): Selector {
  const traits = scope.mentions.about(who) ?? scope.unclear('event');
  if (who.is === 'union')
    return scope.mentions.describe(
      { is: 'union', of: who.of.map((part) => (part.is === 'self' ? part : narrow(scope, part, test))) },
      traits,
    );
  if (who.is === 'self') return test.test === 'controller' && test.player.is !== 'you' ? scope.unclear('event') : who;
  return who.is === 'all'
    ? scope.mentions.describe({ is: 'all', filter: { tests: [...who.filter.tests, test] } }, traits)
    : scope.unclear('event');
}

/** Spells, abilities and cards elsewhere can be targeted or deal damage too, so there "a creature" or "a spell" keeps its zone. */
export function inPlace(scope: AbilityScope, party: Selector): Selector {
  const traits = scope.mentions.about(party);
  if (!traits) return party;
  if (party.is === 'union') return scope.mentions.describe({ is: 'union', of: party.of.map((part) => inPlace(scope, part)) }, traits);
  return party.is === 'all' && traits.zone
    ? scope.mentions.describe({ is: 'all', filter: { zones: [traits.zone], tests: party.filter.tests } }, traits)
    : party;
}

/** The place that a party was said to be in or come from, as in "a card from your library". */
export function placeOf(scope: AbilityScope, party: Selector): Zone | undefined {
  if (party.is === 'union') return party.of.some((part) => placeOf(scope, part)) ? scope.unclear('shared-words') : undefined;
  const zone = party.is === 'all' ? scope.mentions.about(party)?.zone : undefined;
  return zone === 'field' || zone === 'stack' ? undefined : zone;
}

export function anyOne(this: AbilityScope, described: Description): Selector {
  return this.mentions.describe({ is: 'all', filter: { tests: described.filter.tests } }, described);
}

/** "A player or planeswalker". */
export function playerOr(this: AbilityScope, players: 'any' | 'opponent', described: Description): Selector {
  const of: Selector[] = [{ is: players === 'any' ? 'players' : 'opponent' }, anyOne.call(this, described)];
  return this.mentions.describe({ is: 'union', of }, { ...described, kind: 'either' });
}

// How a spell was cast, or a permanent came to the battlefield.
import { AbilityScope, SELF, YOU } from './scope';
import type { Condition, Happening, Selector, Test, Zone } from '../../model';
import { both, type Description, ownedBy } from './nouns';
import { allOf, not } from '../vocabulary/words';
import { matches, wasCast } from './conditions';
import { counted } from './amounts';

const castBy = (player: Selector): Test => ({ test: 'cast-by', player });

/** "The second spell you cast this turn". */
export function nthCast(this: AbilityScope, nth: number, { filter, zone }: Description, other: unknown, yours: unknown): Test {
  if (zone !== 'stack') this.unclear('spell-or-permanent');
  const tests = [...filter.tests, ...(other ? [not({ test: 'among', who: SELF })] : []), ...(yours ? [castBy(YOU)] : [])];
  return { test: 'nth-cast', nth, among: { tests } };
}

/** A zone, whose it is, and whether it is the one zone that is ruled out. */
type Origin = readonly [zone: Zone, whose: string, elsewhere: boolean];

const ownership = (scope: AbilityScope, whose: string): Test[] =>
  whose === 'their ' ? scope.unclear('whose') : whose === 'your ' ? [ownedBy(YOU)] : [];

/** "If you cast it from your graveyard". */
export function youCast(this: AbilityScope, what: Selector, origin: Origin | null): Condition {
  const who = this.mentions.asked(what);
  const [zone, whose = 'a ', elsewhere] = origin ?? [];
  if (who.is === 'self' && !elsewhere) return wasCast(zone === 'hand' || zone === 'graveyard' || zone === 'banished' ? zone : null);
  if (this.mentions.about(what)?.plural) this.unclear('number');
  const from = zone && allOf([{ test: 'cast-from', zone }, ...ownership(this, whose)]);
  return { if: 'matches', who, tests: [castBy(YOU), ...(from ? [elsewhere ? not(from) : from] : [])] };
}

/** "If it entered from your graveyard". Only this turn's moves are on record, so it must be what the ability waits for. */
export function enteredFrom(this: AbilityScope, [from, whose, elsewhere]: Origin): Condition {
  if (elsewhere || this.delayed || !this.trigger?.events.every((event) => event.on === 'move' && event.to === 'field'))
    this.unclear('condition');
  const event: Happening = { on: 'move', who: { is: 'all', filter: { tests: [] } }, from, to: 'field' };
  return matches.call(this, allOf([{ test: 'party-to', event, role: 'object' }, ...ownership(this, whose)]));
}

/** What a spell "targets only a single" one of. */
export function singleAim(this: AbilityScope, described: Description, players: 'any' | 'opponent' | null): Selector {
  const objects = counted.call(this, described);
  return players ? both.call(this, [objects, { is: players === 'any' ? 'players' : 'opponent' }]) : objects;
}

import type { Amount, Arrival, Selector, Step, Zone } from '../../model';
import type { Scope } from '../scope';
import { type Description, type Quantity, ownedBy } from './nouns';
import { located, restricted, within } from './verbs';

export interface Destination {
  readonly to: Zone;
  readonly position?: number | 'bottom';
  readonly random?: boolean;
  readonly arrival?: Arrival;
}

export const toZone = (to: Zone): Destination => ({ to });
export const toLibrary = (position: number | 'bottom', order: string | null): Destination => ({ to: 'deck', position, ...(order === 'random' && { random: true }) });

export const arrivesTapped = (attacking: unknown): Arrival => ({ tapped: true, ...(attacking ? { attacking: true } : {}) });
export const arrivesTransformed = (): Arrival => ({ transformed: true });
export const arrivesUnder = (controller: Selector | 'owner'): Arrival => ({ controller });
export const arrivesWith = (kinds: readonly (readonly [Amount, string])[]): Arrival => ({ counters: kinds.map(([count, counter]) => ({ counter, count })) });

export function toBattlefield(this: Scope, ways: readonly Arrival[]): Destination {
  const arrival = ways.reduce((all, way) => ({ ...all, ...way }), this.actor.is === 'you' ? {} : { controller: this.actor });
  return { to: 'field', ...(Object.keys(arrival).length > 0 && { arrival }) };
}

export function move(this: Scope, what: Selector, destination: Destination): Step {
  const traits = this.mentions.about(what);
  if (traits?.kind !== 'object' || (traits.zone === destination.to && destination.to !== 'deck')) this.unclear();
  // An Aura whose host has left is in the graveyard by now, where `self` would not find it.
  if (what.is === 'self' && this.trigger?.events.some((event) => event.on === 'move' && event.from === 'field' && event.who.is === 'host') && this.holder.types?.includes('enchantment')) this.unclear();
  const step = this.step({ do: 'move', what: located(this, what), ...destination });
  return this.mentions.acted(step, what, destination.to === 'banished' ? 'exiled' : 'returned', destination.to);
}

export function moveTo(this: Scope, destination: Destination, what: Selector): Step {
  return move.call(this, what, destination);
}

export function exileUntilSelfLeaves(this: Scope, what: Selector): Step {
  if (this.kind === 'spell') this.unclear();
  return Object.assign(move.call(this, what, { to: 'banished' }), { untilSourceLeaves: true });
}

/** "Return it from your graveyard": makes sure that the wording and the reading agree on where it is. */
export function from(this: Scope, what: Selector, zone: Zone): Selector {
  return this.mentions.about(what)?.zone === zone ? what : this.unclear();
}

export function shuffleIn(this: Scope, what: Selector, whose: 'owner' | 'actor'): Step[] {
  const moved = move.call(this, what, { to: 'deck', position: 0, random: true });
  return [moved, this.step({ do: 'shuffle', player: whose === 'owner' ? { is: 'owner', of: this.noted(moved) } : this.actor })];
}

export function discard(this: Scope, named: Selector): Step {
  const what = restricted(this, named, (part) =>
    part.filter.zones ? part : { ...part, filter: { zones: ['hand'], tests: [...part.filter.tests, ownedBy(this.actor)] } });
  if (what.is === 'self') this.selfZone = 'hand';
  else within(this, 'hand', what);
  return this.mentions.acted(this.step({ do: 'discard', what }), what, 'discarded', 'graveyard');
}

export function reveal(this: Scope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'reveal', what: located(this, what) }), what, 'revealed');
}

export function lookAt(this: Scope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'choose', what: located(this, what) }), what, 'looked at');
}

export function choose(this: Scope, what: Selector): Step {
  return this.mentions.acted(this.step({ do: 'choose', what: located(this, what) }), what, 'chosen');
}

export function search(this: Scope, owner: Selector, quantity: Quantity, described: Description): Step {
  if (described.filter.zones) this.unclear();
  const step = this.step({ do: 'search', player: this.actor, filter: { zones: ['deck'], tests: [...described.filter.tests, ownedBy(owner)] }, ...quantity });
  this.mentions.add(step, { ...described, plural: quantity.count !== 1, zone: 'deck' });
  return step;
}

/** "A Forest card or a Plains card". */
export function eitherCard(this: Scope, options: readonly Description[]): Description {
  const [first] = options;
  if (!first || options.some((option) => option.filter.zones?.join() !== first.filter.zones?.join())) this.unclear();
  if (options.length === 1) return first;
  const of = options.map((option) => ({ test: 'and', of: option.filter.tests }) as const);
  return { ...first, nouns: options.flatMap((option) => option.nouns), filter: { ...first.filter, tests: [{ test: 'or', of }] } };
}

export function exile(this: Scope, what: Selector, counters: readonly (readonly [Amount, string])[] | null): Step[] {
  const step = move.call(this, what, { to: 'banished' });
  return [step, ...(counters ?? []).map(([count, counter]) => this.step({ do: 'counters', on: this.noted(step), counter, count }))];
}

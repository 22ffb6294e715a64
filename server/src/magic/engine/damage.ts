import { applying, inChosenOrder, shieldAgainst, type ActiveOf } from './actives';
import { countOf, sum } from './amounts';
import { one } from './happenings';
import { addCounters, removeCounters, withSize } from './permanents';
import { gainLife, loseLife } from './players';
import { controllerOf, fits, idOf, noted, partyOf } from './select';
import type { Entity, Noted, View } from './state';
import { abilitiesOf, has, isCreature } from './views';
import { nameOf } from './words';
import type { World } from './world';

export interface Hit {
  /** As it is, or as it last was. */
  readonly source: View;
  readonly to: Entity;
  readonly amount: number;
}

export function takesDamage(world: World, entity: Entity): boolean {
  if (typeof entity === 'string') return true;
  return world.onField(entity) && world.view(entity).types.some((type) => type === 'creature' || type === 'planeswalker');
}

/** What one batch of damage has used up: the shield counter of each of these, and the effects that work only once. */
interface Tally {
  readonly shielded: Set<Entity>;
  readonly spent: Set<number | undefined>;
}

type Modifier = ActiveOf<'prevent'> | ActiveOf<'alter-damage'>;

function modifiers(world: World, { source, to }: Hit, combat: boolean): Modifier[] {
  const recipient = partyOf(world, to);
  const on = (dealt: 'to' | 'by'): Modifier[] => {
    const [party, other] = dealt === 'to' ? [recipient, source] : [source, recipient];
    return [...applying(world, 'prevent', party), ...applying(world, 'alter-damage', party)].filter(({ change, scope }) =>
      change.dealt === dealt && (change.combat ?? combat) === combat && (!change.other || fits(world, other, change.other, { ...scope, candidate: idOf(party) })));
  };
  const all = [...on('to'), ...on('by')];
  // One effect gets one chance at an event (614.5), even when it covers both parties.
  return all.filter((modifier, index) => all.findIndex((other) => other.change === modifier.change && other.scope.self === modifier.scope.self && other.effect === modifier.effect) === index);
}

/** How much of this damage one prevention effect stops. A shield is used up by as much (615.7). */
function prevented(world: World, { change, scope, effect }: ActiveOf<'prevent'>, hit: Hit, amount: number): number {
  if (change.amount === undefined) return amount;
  const size = countOf(world, change.amount, withSize(scope, amount));
  const shield = change.shield ? world.state.effects.find(({ stamp }) => stamp === effect?.stamp) : undefined;
  if (!shield) return Math.min(amount, size);
  const holder = change.dealt === 'to' ? hit.to : hit.source.id;
  const spent = shield.spent?.[holder] ?? 0;
  const stopped = Math.min(amount, size - spent);
  const worn = { ...shield, spent: { ...shield.spent, [holder]: spent + stopped } };
  world.set({ effects: world.state.effects.map((other) => (other === shield ? worn : other)) });
  return stopped;
}

/** The damage that is left after protection, prevention and replacement effects (120.4b). */
function remaining(world: World, hit: Hit, combat: boolean, { shielded, spent }: Tally): number {
  const recipient = partyOf(world, hit.to);
  const preventable = applying(world, 'unpreventable', hit.source).length === 0;
  const stop = (amount: number, by: string, rule: string): void =>
    world.tell(`${amount} damage from ${nameOf(world, hit.source.id)} to ${nameOf(world, hit.to)} is prevented (${by})`, rule);
  const protection = preventable && shieldAgainst(world, recipient, hit.source);
  if (protection) {
    stop(hit.amount, protection, '702.16e');
    return 0;
  }
  let { amount } = hit;
  for (const modifier of inChosenOrder(world, controllerOf(recipient), modifiers(world, hit, combat))) {
    if (amount === 0) break;
    if (modifier.change.change === 'alter-damage') {
      const event = { object: one(hit.source), other: one(recipient), player: one(controllerOf(recipient)), amount };
      amount = countOf(world, modifier.change.amount, { ...modifier.scope, event });
    } else if (preventable) {
      const stopped = prevented(world, modifier as ActiveOf<'prevent'>, hit, amount);
      if (stopped > 0) stop(stopped, nameOf(world, modifier.scope.self), '615.1');
      if (stopped > 0 && modifier.change.once) spent.add(modifier.effect?.stamp);
      amount -= stopped;
    }
  }
  if (amount === 0 || typeof recipient === 'string') return amount;
  if (!shielded.has(hit.to) && removeCounters(world, hit.to, 'shield', 1, '122.1c') === 0) return amount;
  shielded.add(hit.to);
  if (preventable) stop(amount, 'shield counter', '122.1c');
  return preventable ? 0 : amount;
}

/** What damage does to a permanent (120.3). */
function wound(world: World, { source, amount }: Hit, view: View): void {
  if (view.types.includes('planeswalker')) removeCounters(world, view.id, 'loyalty', amount, '120.3c');
  if (!isCreature(view)) return;
  if (has(source, 'infect') || has(source, 'wither')) addCounters(world, view.id, '-1/-1', amount);
  else world.update(view.id, { damage: world.object(view.id).damage + amount });
  if (has(source, 'deathtouch')) world.update(view.id, { deathtouched: true });
}

/** Deals all of this damage at one time, and notes what was damaged. */
export function dealDamage(world: World, hits: readonly Hit[], combat = false): Noted {
  return world.together(() => {
    const tally: Tally = { shielded: new Set(), spent: new Set() };
    const dealt = hits
      .filter((hit) => hit.amount > 0 && takesDamage(world, hit.to))
      .map((hit) => ({ ...hit, amount: remaining(world, hit, combat, tally), other: partyOf(world, hit.to) }))
      .filter((hit) => hit.amount > 0);
    if (tally.spent.size > 0) world.set({ effects: world.state.effects.filter(({ stamp }) => !tally.spent.has(stamp)) });
    const lost = { A: 0, B: 0 };
    for (const hit of dealt) {
      const { source, amount, other } = hit;
      world.tell(`${nameOf(world, source.id)} deals ${amount} ${combat ? 'combat ' : ''}damage to ${nameOf(world, hit.to)}`, combat ? '510.2' : undefined);
      world.emit({ on: 'damage', player: controllerOf(other), object: source, other, amount, combat });
      if (typeof other !== 'string') {
        wound(world, hit, other);
        continue;
      }
      const toxic = combat ? sum(abilitiesOf(source, 'toxic').map(({ ability }) => ability.count)) : 0;
      addCounters(world, other, 'poison', toxic + (has(source, 'infect') ? amount : 0));
      if (!has(source, 'infect')) lost[other] += amount;
    }
    loseLife(world, 'A', lost.A);
    loseLife(world, 'B', lost.B);
    for (const source of new Map(dealt.map((hit) => [hit.source.id, hit.source])).values()) {
      if (has(source, 'lifelink')) gainLife(world, source.controller, sum(dealt.filter((hit) => hit.source.id === source.id).map((hit) => hit.amount)), '702.15b');
    }
    return noted([...new Set(dealt.map((hit) => hit.to))], sum(dealt.map((hit) => hit.amount)));
  });
}

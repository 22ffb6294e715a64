import { ruleOn } from '../../query/actives';
import { sum } from '../../query/amounts';
import { dealDamage, takesDamage, type Hit } from '../../events/damage';
import { cardOption, optionOf, wants } from '../../query/options';
import { guardOf } from '../../query/seats';
import { doubt } from '../../query/unread';
import type { Entity, ObjectId, View } from '../../state/state';
import { has } from '../../state/views';
import { nameOf } from '../../query/words';
import type { World } from '../../query/world';
import { bandingPlayer } from './bands';

function fighters(world: World): View[] {
  const field = world.views('field');
  return [...field.filter(({ object }) => object.attacking !== undefined), ...field.filter(({ object }) => object.blocking !== undefined)];
}

const strikesFirst = (view: View): boolean => has(view, 'first strike') || has(view, 'double strike');

export function someoneStrikesFirst(world: World): boolean {
  return fighters(world).some(strikesFirst);
}

/** Counts damage already marked and damage that others assign in this step (702.19b), and deathtouch (702.2c). */
function lethal(world: World, source: View, id: ObjectId, assigned: readonly Hit[]): number {
  const { toughness, object } = world.view(id);
  const others = assigned.filter((hit) => hit.to === id && hit.amount > 0);
  if (others.some((hit) => has(hit.source, 'deathtouch'))) return 0;
  const needed = Math.max(0, toughness - object.damage - sum(others.map((hit) => hit.amount)));
  return has(source, 'deathtouch') ? Math.min(1, needed) : needed;
}

/** The creatures that it may damage, in order, and the player or planeswalker that it may. */
function recipients(world: World, view: View): { creatures: ObjectId[]; beyond: Entity[] } {
  const { attacking, blockers = [], blocking = [] } = view.object;
  if (attacking === undefined)
    return { creatures: blocking.filter((id) => world.onField(id) && world.object(id).attacking !== undefined), beyond: [] };
  const reachable = takesDamage(world, attacking) && guardOf(world, attacking) === view.object.defender;
  const beyond = reachable ? [attacking] : [];
  const option = blockers.length > 0 ? ruleOn(world, view, 'may-assign-as-unblocked') : undefined;
  if (
    option &&
    wants(
      world,
      { ...option.scope, self: view.id },
      view.controller,
      `whether ${view.name} assigns its damage as though it were not blocked`,
    )
  ) {
    return { creatures: [], beyond };
  }
  const creatures = blockers.filter((id) => world.onField(id) && world.object(id).blocking !== undefined);
  return { creatures, beyond: blockers.length === 0 || has(view, 'trample') ? beyond : [] };
}

/** 510.1 */
function assign(world: World, source: View, assigned: readonly Hit[]): Hit[] {
  if (ruleOn(world, source, 'assigns-no-damage')) return [];
  const total = ruleOn(world, source, 'assigns-by-toughness') ? source.toughness : source.power;
  const { creatures, beyond } = total > 0 ? recipients(world, source) : { creatures: [], beyond: [] };
  const all = [...creatures, ...beyond];
  if (all.length === 0) {
    if (total > 0 && source.object.blockers?.length)
      world.tell(`${source.name} is still blocked, so it deals no damage`, '510.1c', 'nothing');
    return [];
  }
  const needs = creatures.map((id) => lethal(world, source, id, assigned));
  const other = bandingPlayer(world, creatures);
  const ordered = world.state.rules.on.has('damage-assignment-order') && !other;
  let left = total;
  const fallback = all.map((_, index) => {
    const share = index === all.length - 1 ? left : Math.min(left, needs[index] ?? 0);
    left -= share;
    return share;
  });
  const fault = (answer: readonly number[]): string | undefined => {
    const short = needs.findIndex((need, index) => (answer[index] ?? 0) < need);
    const early =
      short < 0 ? -1 : answer.findIndex((amount, index) => amount > 0 && index > short && (ordered || index >= creatures.length));
    const [first, later] = [all[short], all[early]];
    if (first === undefined || later === undefined) return undefined;
    const why =
      early >= creatures.length
        ? 'Trample lets damage through only once every blocker has lethal damage (702.19b)'
        : 'Under damage-assignment-order each creature in the order takes lethal damage before the next takes any (today: 510.1c)';
    return `${why}: give ${nameOf(world, first)} ${needs[short]} before any goes to ${nameOf(world, later)}.`;
  };
  const answer = world.choose({
    kind: 'assign',
    player: other ?? source.controller,
    prompt: `how ${source.name} assigns its ${total} combat damage`,
    source: cardOption(world, source.id),
    options: all.map((entity) => optionOf(world, entity)),
    min: total,
    max: total,
    // A player who divides an opponent's damage has no reason to spread it as its controller would.
    fallback: other && all.length > 1 ? undefined : fallback,
    fault,
    whyNot: (ref) =>
      ref.kind === 'player' && source.object.blockers?.length
        ? `${source.name} is blocked, so without trample its damage goes only to its blockers (510.1c).`
        : `${source.name} can assign its damage only to ${all.map((entity) => nameOf(world, entity)).join(' or ')} (510.1).`,
  });
  return all.map((to, index) => ({ source, to, amount: answer[index] ?? 0 }));
}

/** Combat damage is assigned, and then dealt at one time without the stack (510.2, 510.4). */
export function combatDamage(world: World, first: boolean): void {
  doubt(world, 'damage');
  const striking = fighters(world).filter((view) => (first ? strikesFirst(view) : !view.object.struck || has(view, 'double strike')));
  // Tramplers come last, so that they can count on what the others assign.
  const inOrder = [...striking.filter((view) => !has(view, 'trample')), ...striking.filter((view) => has(view, 'trample'))];
  const hits = inOrder.reduce<Hit[]>((assigned, view) => [...assigned, ...assign(world, view, assigned)], []);
  if (first) for (const { id } of striking) world.update(id, { struck: true });
  world.voice = { kind: 'effect' };
  dealDamage(world, hits, true);
}

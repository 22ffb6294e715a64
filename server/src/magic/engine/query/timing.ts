import { Unknown } from '../../../core/finding';
import type { Player } from '../../../core/move';
import type { Condition } from '../../model';
import { applying, barrier, playerRule } from './actives';
import { holds, sum } from './amounts';
import type { Deed, Reason } from '../state/illegal';
import type { Held, Scope, View } from '../state/state';
import { scopeOf } from '../state/views';
import type { World } from './world';

/** What stops a player doing something "any time they could cast a sorcery" (307.5). */
export function sorceryObstacle(
  world: World,
  player: Player,
  name: string,
  what: (Reason & { why: 'sorcery-timing' })['what'],
): Reason | undefined {
  const { active, step, zones } = world.state;
  const obstacle = player !== active ? 'turn' : !step.startsWith('main phase') ? 'step' : zones.stack.length > 0 ? 'stack' : undefined;
  return obstacle && { why: 'sorcery-timing', name, what, obstacle, active, step };
}

export function splitSecond(world: World, name: string, deed: Deed): Reason | undefined {
  for (const view of world.views('stack')) {
    const held = view.abilities.find(({ ability }) => ability.kind === 'keyword' && ability.keyword === 'split second');
    if (held) return { why: 'split-second', name, deed, by: barrier(world, { scope: scopeOf(view, held), at: held.ability.at }) };
  }
  return undefined;
}

/** Whether a condition fails because of whose turn or which step it is. */
function mistimed(world: World, condition: Condition, scope: Scope): boolean {
  if (condition.if === 'and') return condition.of.some((part) => !holds(world, part, scope) && mistimed(world, part, scope));
  if (condition.if === 'or') return condition.of.every((part) => mistimed(world, part, scope));
  if (condition.if === 'compare')
    return typeof condition.left === 'object' && condition.left.amount === 'history' && condition.left.of.on === 'step';
  return condition.if === 'turn' || (condition.if === 'not' && condition.of.if === 'turn');
}

export function conditionObstacle(
  world: World,
  condition: Condition | undefined,
  held: Held,
  scope: Scope,
  deed: Deed,
): Reason | undefined {
  if (!condition || holds(world, condition, scope)) return undefined;
  const by = barrier(world, { scope, at: held.ability.at });
  return { why: 'condition', name: by.name, deed, timing: mistimed(world, condition, scope), by };
}

/** Before a play is refused because this land is tapped: the player picks the lands that pay (601.2g), and may have meant to keep it. */
export function doubtTapped({ name, controller, object }: View): void {
  if (!object.tapped || !object.tappedUnasked) return;
  throw new Unknown(
    `It tapped ${name} for an earlier cost that other lands could have paid. Say which lands pay that cost, with “${controller} taps [Land] for mana” before it.`,
  );
}

/** What stops a player playing another land this turn (305.2). */
export function landLimit(world: World, player: Player, name: string): Reason | undefined {
  const ban = playerRule(world, player, 'cant-play-lands');
  if (ban) return { why: 'forbidden', name, deed: 'play', by: barrier(world, ban) };
  const played = world.state.history.filter((past) => past.on === 'play-land' && past.player === player).length;
  return played > sum(applying(world, 'extra-lands', player).map(({ change }) => change.count)) ? { why: 'land-limit', name } : undefined;
}

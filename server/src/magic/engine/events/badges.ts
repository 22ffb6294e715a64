import type { Player } from '../../../core/move';
import type { Badge } from '../../model';
import { applying, inForce } from '../query/actives';
import { badgeOf } from '../query/amounts';
import { World } from '../query/world';
import { newObject } from '../state/setup';
import type { Text } from '../state/state';
import { formOf } from '../state/views';
import { newPiece, place } from './moving';

// What a player has for the rest of the game. Each is an emblem, with its level as counters.

export function advance(world: World, player: Player, { name, most, abilities }: Badge, text: Text): void {
  const held = badgeOf(world, player, name);
  const level = (held?.counters.level ?? 0) + 1;
  if (level > most) return;
  if (held) world.update(held.id, { counters: { level } });
  else {
    const printed = { name: `${name} Token`, colors: [], supertypes: [], types: [], subtypes: [], abilities };
    const marker = newObject(world.tick(), newPiece(world, 'emblem', formOf(printed, text)), player, 'command');
    place(world, { ...marker, marks: [{ mark: name }], counters: { level } });
  }
  world.tell(most > 1 ? `${name} is now at ${level} for ${player}` : `${player} has ${name} for the rest of the game`);
}

/** Gives out the badges that static abilities award, as ascend does (702.131b). */
export function awardBadges(world: World): void {
  if (inForce(world, 'badge').length === 0) return;
  for (const player of world.state.playing)
    for (const { change, scope } of applying(world, 'badge', player))
      if (!badgeOf(world, player, change.badge.name)) advance(world, player, change.badge, scope.text);
}

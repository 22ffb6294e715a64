// What a creature's own attack or block costs (508.1h, 509.1d). Nothing can force a player to pay it.
import { payCosts } from '../../effects/playing/costs';
import { applying } from '../../query/actives';
import type { World } from '../../query/world';
import type { ObjectId, View } from '../../state/state';

type Deed = 'attack' | 'block';

export const hasToll = (world: World, view: View, deed: Deed): boolean =>
  applying(world, 'toll', view).some(({ change }) => change.deed === deed);

export function payTolls(world: World, creatures: readonly ObjectId[], deed: Deed): void {
  const owed = [...new Set(creatures)].flatMap((id) => applying(world, 'toll', world.view(id)).map((toll) => ({ ...toll, id })));
  for (const { change, scope, at, id } of owed)
    if (change.deed === deed) payCosts(world, change.costs, { ...scope, at, you: world.view(id).controller });
}

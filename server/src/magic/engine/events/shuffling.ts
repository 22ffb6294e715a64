// The order of a library is chance once it has been shuffled.
import { shuffled } from '../../../core/choice';
import type { Player } from '../../../core/move';
import { cardOption } from '../query/options';
import type { World } from '../query/world';
import type { ObjectId } from '../state/state';

const keepsOrder = (world: World): boolean => world.state.rules.on.has('shuffle-keeps-order');

export function shuffle(world: World, player: Player): void {
  world.tell(`${player} shuffles their library`, '701.24a');
  if (!keepsOrder(world)) {
    const cards = world.cardsOf(player, 'deck');
    for (const id of cards) if (world.object(id).unordered) world.update(id, { unordered: undefined });
    const order = shuffled(
      world.choose,
      player,
      'library',
      cards.map((id) => cardOption(world, id)),
    );
    const others = world.state.zones.deck.filter((id) => world.object(id).owner !== player);
    world.list('deck', [...order.flatMap((index) => cards[index] ?? []), ...others]);
  }
  world.emit({ on: 'perform', player, label: 'shuffle' });
}

/** Notes that these cards went into a library in a random order, or in one that their owner was not asked for. */
export function loseOrder(world: World, ids: readonly ObjectId[]): void {
  const cards = ids.filter((id) => world.exists(id) && world.object(id).zone === 'deck');
  if (keepsOrder(world) || new Set(cards.map((id) => world.view(id).name)).size < 2) return;
  for (const id of cards) world.update(id, { unordered: true });
}

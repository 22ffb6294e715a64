// A card that starts in the command zone is its owner's commander (903).
import type { Player } from '../../../core/move';
import { wants } from '../query/options';
import type { World } from '../query/world';
import type { View } from '../state/state';
import { formNow, scopeOf } from '../state/views';

const TAX = 2;
const LETHAL_DAMAGE = 21;

function tally(
  world: World,
  player: Player,
  record: 'commanderCasts' | 'commanderDamage',
  { object: { piece } }: View,
  more: number,
): void {
  const counts = world.state.players[player][record];
  if (piece.commander) world.setPlayer(player, { [record]: { ...counts, [piece.id]: (counts?.[piece.id] ?? 0) + more } });
}

export const countCommanderCast = (world: World, card: View): void => tally(world, card.object.owner, 'commanderCasts', card, 1);

export const countCommanderDamage = (world: World, source: View, player: Player, amount: number): void =>
  tally(world, player, 'commanderDamage', source, amount);

/** What a spell costs more for each earlier time that it was cast from the command zone (903.8). */
export function commanderTax(world: World, { object: { piece, owner, casting } }: View): number {
  return casting?.from === 'command' ? TAX * ((world.state.players[owner].commanderCasts?.[piece.id] ?? 1) - 1) : 0;
}

/** 903.10a */
export const fellToCommander = (world: World, player: Player): boolean =>
  Object.values(world.state.players[player].commanderDamage ?? {}).some((damage) => damage >= LETHAL_DAMAGE);

/** The commanders that have just reached a graveyard or exile, and that their owners take back (903.9a). */
export function commandersRecalled(world: World): View[] {
  const { graveyard, banished } = world.state.zones;
  return [...graveyard, ...banished]
    .filter((id) => world.object(id).piece.commander && !world.object(id).marks?.some(({ mark }) => mark === 'left there'))
    .map((id) => world.view(id))
    .filter((view) => {
      const { owner, marks = [] } = view.object;
      world.update(view.id, { marks: [...marks, { mark: 'left there' }] });
      return wants(world, scopeOf(view, formNow(view.object)), owner, `whether ${view.name} goes back to the command zone`);
    });
}

// Replacement effects on what a permanent produces when it is tapped for mana (106.12b).
import type { Bonus, ManaType } from '../../state/mana';
import type { View } from '../../state/state';
import { MOST_OBJECTS, World } from '../../query/world';
import type { Player } from '../../../../core/move';
import { Runaway } from '../../state/illegal';
import { Unknown } from '../../../../core/finding';
import { applying } from '../../query/actives';
import { braced } from '../../query/words';

/** What it produces in place of this mana. */
export function produced<Unit extends { readonly type: ManaType; readonly bonus?: Bonus }>(
  world: World,
  source: View,
  mana: readonly Unit[],
): readonly Unit[] {
  const changes = applying(world, 'alter-mana', source).map(({ change }) => change);
  const types = new Set(changes.flatMap(({ type }) => type ?? []));
  if (types.size > 1 || (changes.some(({ one }) => one) && changes.some(({ times }) => times)))
    throw new Unknown(`It cannot combine these effects on the mana that ${source.name} produces. Leave one out.`);
  if (changes.some(({ times }) => times) && mana.some(({ bonus }) => bonus))
    throw new Unknown(`It cannot multiply the mana of ${source.name}, which does more than pay.`);
  return changes.reduce((units, { times = 1, type, one }) => {
    if (units.length * times > MOST_OBJECTS) throw new Runaway(false);
    return (one ? units.slice(0, 1) : units).flatMap((unit) => Array.from({ length: times }, () => ({ ...unit, type: type ?? unit.type })));
  }, mana);
}

/** Replaces what tapping it has added to a pool that `had` so much before. */
export function replaceAdded(world: World, player: Player, source: View, had: number): void {
  const { pool } = world.state.players[player];
  const added = pool.slice(had);
  const instead = produced(world, source, added);
  if (instead === added || added.length === 0) return;
  world.setPlayer(player, { pool: [...pool.slice(0, had), ...instead] });
  world.tell(`${source.name} produces ${braced(instead.map(({ type }) => type))} instead`, '106.12b');
}

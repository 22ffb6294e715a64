import type { RuleKeyword } from '../../model';
import { nameOf } from '../query/words';
import { World } from '../query/world';
import type { GameObject, View } from '../state/state';
import { has } from '../state/views';

// Day and night (731), and the permanents that follow them (702.145).

export const DAY_CHANGES = 'day and night change';

export function turnOver(world: World, view: View): void {
  world.update(view.id, { face: 1 - view.object.face, stamp: world.tick() });
  world.tell(`${view.name} transforms into ${nameOf(world, view.id)}`, '701.27a');
  world.emit({ on: 'transform', player: view.controller, object: world.view(view.id) });
}

export const hasTwoSides = ({ piece, form, copies }: GameObject): boolean =>
  (piece.layout === 'transform' || piece.layout === 'modal') && !form && !copies;

export function setDaytime(world: World, daytime: 'day' | 'night'): void {
  const { daytime: before, active } = world.state;
  if (before === daytime) return;
  world.together(() => {
    world.set({ daytime });
    world.tell(`It becomes ${daytime}`, '731.1');
    if (before) world.emit({ on: 'perform', player: active, label: DAY_CHANGES });
    followDaytime(world);
  });
}

/** Starts the day or night that a permanent calls for, and turns over those that are out of step with it. */
export function followDaytime(world: World): void {
  const bound = (keyword: RuleKeyword): View[] => world.views('field').filter((view) => has(view, keyword));
  const { daytime } = world.state;
  if (!daytime)
    return bound('daybound').length > 0
      ? setDaytime(world, 'day')
      : bound('nightbound').length > 0
        ? setDaytime(world, 'night')
        : undefined;
  const late = bound(daytime === 'day' ? 'nightbound' : 'daybound').filter(
    ({ object }) => hasTwoSides(object) && object.face === Number(daytime === 'day'),
  );
  if (late.length > 0) world.together(() => late.forEach((view) => turnOver(world, view)));
}

/** 502.2 */
export function checkDaytime(world: World): void {
  const { daytime, lastTurn } = world.state;
  const previous = lastTurn.findLast(({ on }) => on === 'step')?.player;
  if (!daytime || !previous) return;
  const spells = lastTurn.filter(({ on, player }) => on === 'cast' && player === previous).length;
  if (spells !== 1) setDaytime(world, spells === 0 ? 'night' : 'day');
}

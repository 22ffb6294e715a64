// Banding (702.22).
import type { Player } from '../../../../core/move';
import { chooseEntities } from '../../query/options';
import { namesOf } from '../../query/words';
import type { World } from '../../query/world';
import type { Attack, Block } from '../../state/actions';
import type { ObjectId, View } from '../../state/state';
import { abilitiesOf, formNow, has, scopeOf } from '../../state/views';
import { passes } from '../../query/select';

const bands = (world: World, id: ObjectId): boolean => has(world.view(id), 'banding');

/** Whether all of these are of a kind that one of them bands with. */
const areKin = (world: World, views: readonly View[]): boolean =>
  views.some((view) =>
    abilitiesOf(view, 'bands').some((held) => views.every((each) => passes(world, each, held.ability.with, scopeOf(view, held)))),
  );

const leads = (world: World, id: ObjectId): boolean => bands(world, id) || abilitiesOf(world.view(id), 'bands').length > 0;

/** Each attacker with banding or "bands with other" may lead a band. A scenario that says nothing forms none. */
export function formBands(world: World, attacks: readonly Attack[]): void {
  const banded = new Map<ObjectId, ObjectId>();
  for (const { attacker, target } of attacks.filter((each) => leads(world, each.attacker))) {
    const free = attacks.filter((each) => each.target === target && each.attacker !== attacker && !banded.has(each.attacker));
    if (banded.has(attacker) || free.length === 0) continue;
    const [view, pool] = [world.view(attacker), free.map((each) => each.attacker)];
    const others = chooseEntities(world, scopeOf(view, formNow(view.object)), pool, {
      kind: 'choice',
      player: view.controller,
      prompt: `the attackers that band with ${view.name}`,
      min: 0,
      max: pool.length,
      fallback: [],
      fault: (picks) => {
        const band = [view, ...pool.filter((_, index) => picks.includes(index)).map((id) => world.view(id))];
        return band.filter(({ id }) => !bands(world, id)).length > 1 && !areKin(world, band)
          ? 'A band may have only one creature without banding, unless all are of a kind that one of them bands with (702.22c).'
          : undefined;
      },
    });
    if (others.length === 0) continue;
    for (const id of [attacker, ...others]) banded.set(id, attacker);
    world.tell(`${namesOf(world, [attacker, ...others])} attack as a band`, '702.22c');
  }
  for (const { attacker } of attacks)
    if (world.object(attacker).band !== banded.get(attacker)) world.update(attacker, { band: banded.get(attacker) });
}

/** A creature that blocks one of a band blocks all of it (702.22h). */
export function withBands(attackers: readonly View[], blocks: readonly Block[]): Block[] {
  const all = [...blocks];
  for (const { blocker, attacker } of blocks) {
    const band = attackers.find(({ id }) => id === attacker)?.object.band;
    for (const { id, object } of band === undefined ? [] : attackers)
      if (object.band === band && !all.some((block) => block.blocker === blocker && block.attacker === id))
        all.push({ blocker, attacker: id });
  }
  return all;
}

/** The player who divides a creature's combat damage in its controller's place: that of one with banding that it meets (702.22j, 702.22k). */
export function bandingPlayer(world: World, met: readonly ObjectId[]): Player | undefined {
  const id = met.find(
    (each) =>
      bands(world, each) ||
      (leads(world, each) && met.some((other) => other !== each && areKin(world, [world.view(each), world.view(other)]))),
  );
  return id === undefined ? undefined : world.view(id).controller;
}

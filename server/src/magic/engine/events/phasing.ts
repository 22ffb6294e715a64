import { attachments } from '../query/filters';
import { namesOf } from '../query/words';
import { World } from '../query/world';
import type { State, View } from '../state/state';
import { has } from '../state/views';
import { lastKnown } from './moving';
import { leaveCombat } from './permanents';

// 702.26. A permanent that is phased out is kept aside, and comes back as the same object.

export function phaseOut(world: World, views: readonly View[]): void {
  const along = (host: View, root: View): State['phasedOut'] =>
    attachments(world, host.id).flatMap((view) => [{ view, under: root.controller, with: root.id }, ...along(view, root)]);
  const indirect = views.flatMap((view) => along(view, view));
  const direct = views.filter(({ id }) => !indirect.some(({ view }) => view.id === id)).map((view) => ({ view, under: view.controller }));
  const all = [...direct, ...indirect.filter((each) => direct.some(({ view }) => view.id === each.with))];
  if (all.length === 0) return;
  world.tell(
    `${namesOf(
      world,
      all.map(({ view }) => view.id),
    )} ${all.length > 1 ? 'phase' : 'phases'} out`,
    '702.26b',
  );
  for (const { view } of all) leaveCombat(world, view.id);
  const aside = all.map((each) => ({ ...each, view: world.view(each.view.id) }));
  for (const gone of aside.map(({ view }) => lastKnown(world, view))) world.drop(gone);
  world.set({ phasedOut: [...world.state.phasedOut, ...aside] });
  for (const { view: object } of aside) world.emit({ on: 'perform', player: object.controller, object, label: 'phase out' });
  world.emit({ on: 'other', player: world.state.active });
}

/** What happens before the active player untaps (502.1). Those of a player who has left come back too (702.26n). */
export function phase(world: World): void {
  const { active, phasedOut, effects } = world.state;
  const leaving = world.permanentsOf(active).filter((view) => has(view, 'phasing'));
  const back = phasedOut.filter(({ under }) => under === active || !world.exists(under));
  if (leaving.length + back.length === 0) return;
  world.together(() => {
    world.set({ phasedOut: phasedOut.filter((each) => !back.includes(each)) });
    phaseOut(world, leaving);
    for (const { view } of back) {
      const copies = view.object.copies?.filter((copy) => effects.some(({ stamp }) => stamp === copy.stamp));
      const sick = view.object.sick && view.controller !== active;
      world.restore({ ...view.object, sick, damage: 0, regenerations: 0, partner: undefined, copies: copies?.length ? copies : undefined });
      world.tell(`${view.name} phases in`, '702.26c');
      world.emit({ on: 'perform', player: view.controller, object: world.view(view.id), label: 'phase in' });
      world.emit({ on: 'other', player: active });
    }
  });
}

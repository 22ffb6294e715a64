import { attachments } from '../query/filters';
import { namesOf } from '../query/words';
import { World } from '../query/world';
import type { State, View, ObjectId } from '../state/state';
import { has } from '../state/views';
import { lastKnown } from './moving';
import { leaveCombat } from './permanents';

// 702.26. A permanent that is phased out is kept aside, and comes back as the same object.

/** With `until`, they stay out until that permanent leaves the battlefield (610.4). */
export function phaseOut(world: World, views: readonly View[], until?: ObjectId): void {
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
  const aside = all.map((each) => ({ ...each, until, view: world.view(each.view.id) }));
  for (const gone of aside.map(({ view }) => lastKnown(world, view))) world.drop(gone);
  world.set({ phasedOut: [...world.state.phasedOut, ...aside] });
  for (const { view: object } of aside) world.emit({ on: 'perform', player: object.controller, object, label: 'phase out' });
  world.emit({ on: 'other', player: world.state.active });
}

export function phaseIn(world: World, back: State['phasedOut']): void {
  const { active, phasedOut, effects } = world.state;
  world.set({ phasedOut: phasedOut.filter((each) => !back.includes(each)) });
  for (const { view } of back) {
    const copies = view.object.copies?.filter((copy) => effects.some(({ stamp }) => stamp === copy.stamp));
    world.restore({ ...view.object, damage: 0, regenerations: 0, partner: undefined, copies: copies?.length ? copies : undefined });
    world.tell(`${view.name} phases in`, '702.26c');
    world.emit({ on: 'perform', player: view.controller, object: world.view(view.id), label: 'phase in' });
    world.emit({ on: 'other', player: active });
  }
}

/** What happens before the active player untaps (502.1). Those of a player who has left come back too (702.26n). */
export function phase(world: World): void {
  const { active } = world.state;
  // Being phased out does not interrupt control (702.26d).
  const rested = (view: View): View => (view.controller === active ? { ...view, object: { ...view.object, sick: false } } : view);
  const phasedOut = world.state.phasedOut.map((each) => ({ ...each, view: rested(each.view) }));
  if (phasedOut.length > 0) world.set({ phasedOut });
  const leaving = world.permanentsOf(active).filter((view) => has(view, 'phasing'));
  const back = phasedOut.filter(({ under, until }) => until === undefined && (under === active || !world.exists(under)));
  if (leaving.length + back.length === 0) return;
  world.together(() => {
    phaseOut(world, leaving);
    phaseIn(world, back);
  });
}

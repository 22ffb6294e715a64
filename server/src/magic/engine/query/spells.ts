// What is remembered of the spells that were cast, and of the mana that paid for them.
import type { Filter, Test } from '../../model';
import type { ObjectId, Scope, View } from '../state/state';
import { Unknown } from '../../../core/finding';
import { World } from './world';
import { passes } from './select';

/** The spells that were cast this turn, in order. One that has become a permanent goes by that permanent's id. */
function spellsCast({ state: { history, gone } }: World): { readonly ids: readonly ObjectId[]; readonly view: View }[] {
  return history.flatMap(({ on, object }) => {
    if (on !== 'cast' || !object) return [];
    const id = gone.get(object.id)?.next ?? object.id;
    return [{ ids: [object.id, id], view: { ...object, id } }];
  });
}

/** How many spells that fit were cast this turn before this one, if it was cast this turn. */
export function castBefore(world: World, id: ObjectId, among: Filter | undefined, scope: Scope): number | undefined {
  const spells = spellsCast(world);
  const place = spells.findIndex(({ ids }) => ids.includes(id));
  return place < 0 ? undefined : spells.slice(0, place).filter(({ view }) => !among || passes(world, view, among, scope)).length;
}

/** It is judged as the spell that it was. One that is still being cast comes after all the others. */
export function isNthCast(world: World, view: View, { nth, among }: Test & { test: 'nth-cast' }, scope: Scope): boolean {
  const spells = spellsCast(world);
  const underway =
    view.object.zone === 'stack' && view.object.casting?.from !== undefined && !spells.some(({ ids }) => ids.includes(view.id));
  const fitting = [...spells, ...(underway ? [{ ids: [view.id], view }] : [])].filter((spell) => passes(world, spell.view, among, scope));
  return fitting[nth - 1]?.ids.includes(view.id) ?? false;
}

export function spentFrom(world: World, { name, controller, object }: View, sources: Filter, scope: Scope): number {
  const { total = 0, origins, possible } = object.casting?.spent ?? {};
  const fits = (source: View): boolean => passes(world, source, sources, scope);
  if (total === 0 || (possible && !possible.some(fits))) return 0;
  const settled = origins?.every(({ spent, spared }) => spent.every((one) => spared.every((other) => fits(one) === fits(other))));
  if (!origins || !settled || origins.flatMap(({ spent }) => spent).length < total)
    throw new Unknown(
      `It does not know where the mana that paid for ${name} came from. Write “mana: tracked”, and make just that mana with “${controller} taps [Source] for mana” before it is cast.`,
    );
  return origins.flatMap(({ spent }) => spent).filter(fits).length;
}

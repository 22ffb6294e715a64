import type { Mana } from '../model';
import { applying } from './actives';
import { countOf } from './amounts';
import { lots, tidy } from './costs';
import { genericPart, isGeneric, type Unit } from './mana';
import { moveAll } from './moving';
import { chooseEntities } from './options';
import { setTapped } from './permanents';
import type { Run, View } from './state';
import { has, isCreature, manaValue } from './views';
import type { World } from './world';

/** A reduction in a colour that the cost lacks comes off its generic part (118.7b). */
function reduced(mana: Mana, by: Mana): Mana {
  const symbols = mana.filter((symbol) => !isGeneric(symbol));
  let generic = genericPart(mana) - genericPart(by);
  for (const color of by.filter((symbol) => !isGeneric(symbol))) {
    const index = symbols.findIndex((symbol) => symbol.split('/').includes(color));
    if (index >= 0) symbols.splice(index, 1);
    else generic--;
  }
  return tidy(symbols, generic);
}

/** A spell's mana after increases, and then reductions (601.2f). */
export function adjusted(world: World, spell: View, mana: Mana): Mana {
  const changes = applying(world, 'cost', spell).map(({ change, scope }) => ({
    direction: change.direction,
    mana: lots(change.mana, countOf(world, change.times, { ...scope, candidate: spell.id })),
  }));
  const raised = tidy([...mana, ...changes.filter(({ direction }) => direction === 'more').flatMap((change) => change.mana)]);
  return changes.filter(({ direction }) => direction === 'less').reduce((total, change) => reduced(total, change.mana), raised);
}

/** Convoke, improvise and delve: taps or exiles the cards that the player offers, and returns the mana that they stand for. */
export function enlistHelpers(world: World, spell: View, mana: Mana, run: Run): Unit[] {
  const [convoke, improvise, delve] = [has(spell, 'convoke'), has(spell, 'improvise'), has(spell, 'delve')];
  if (!convoke && !improvise && !delve) return [];
  const convokes = (view: View): boolean => convoke && view.object.zone === 'field' && isCreature(view);
  const untapped = world
    .permanentsOf(run.you)
    .filter((view) => !view.object.tapped && (convokes(view) || (improvise && view.types.includes('artifact'))));
  const pool = [...untapped.map(({ id }) => id), ...(delve ? world.cardsOf(run.you, 'graveyard') : [])];
  const chosen = chooseEntities(world, run, pool, {
    kind: 'cost',
    player: run.you,
    prompt: 'cards to help pay for it',
    fallback: [],
    min: 0,
    max: Math.min(pool.length, convoke ? manaValue(mana) : genericPart(mana)),
  }).map((id) => world.view(id));
  setTapped(
    world,
    chosen.map(({ id }) => id),
    true,
  );
  moveAll(
    world,
    chosen.filter(({ object }) => object.zone === 'graveyard').map(({ id }) => ({ id, to: 'banished', patch: { exiledBy: spell.id } })),
  );
  return chosen.map((view) => ({ types: convokes(view) ? view.colors : [] }));
}

import { Unknown } from '../../../../core/finding';
import { type ActivatedAbility, genericIn, isGeneric, type Mana } from '../../../model';
import { commanderTax } from '../../events/commander';
import { applying } from '../../query/actives';
import { countOf } from '../../query/amounts';
import { doubtOwn } from '../../query/unread';
import { lots, tidy } from './costs';
import { genericPart, manaLack, type Unit } from './mana';
import { moveAll } from '../../events/moving';
import { chooseEntities, chooseNumber } from '../../query/options';
import { setTapped } from '../../events/permanents';
import type { ObjectId, Run, Scope, View } from '../../state/state';
import { countsAs, has, isCreature, manaValue } from '../../state/views';
import type { World } from '../../query/world';
import { fits, partyOf, viewsOf } from '../../query/select';
import type { Optional } from './casting';

/** A reduction in a colour that the cost lacks comes off its generic part (118.7b). */
function reduced(mana: Mana, by: Mana, colorsOnly = false): Mana {
  const symbols = mana.filter((symbol) => !isGeneric(symbol));
  let generic = genericPart(mana) - genericPart(by);
  for (const color of by.filter((symbol) => !isGeneric(symbol))) {
    const index = symbols.findIndex((symbol) => symbol.split('/').some((half) => half !== 'P' && color.split('/').includes(half)));
    if (index >= 0) symbols.splice(index, 1);
    else if (!colorsOnly) generic--;
  }
  return tidy(symbols, generic);
}

/** The ways to take generic mana off symbols such as {2/W}, whose half is picked before any reduction (601.2b). */
function halved(mana: Mana, spare: number): Mana[] {
  const hybrids = spare > 0 ? [...new Set(mana.filter((symbol) => symbol.startsWith('2/')))] : [];
  if (hybrids.length === 0) return [mana];
  return hybrids.flatMap((symbol) =>
    halved(mana.toSpliced(mana.indexOf(symbol), 1, ...(spare > 1 ? [] : [symbol.replace('2', '1')])), spare - 2),
  );
}

/** A spell's mana after increases, and then reductions (601.2f). */
export function adjusted(world: World, spell: View, mana: Mana): Mana {
  if (world.state.manaTracked) doubtOwn(world, spell, 'pricing');
  const changes = applying(world, 'cost', spell).map(({ change, scope }) => ({
    direction: change.direction,
    colorsOnly: change.colorsOnly,
    mana: lots(change.mana, countOf(world, change.times, { ...scope, candidate: spell.id })),
  }));
  const raised = tidy([
    String(commanderTax(world, spell)),
    ...mana,
    ...changes.filter(({ direction }) => direction === 'more').flatMap((change) => change.mana),
  ]);
  const cuts = changes.filter(({ direction }) => direction === 'less').sort((a, b) => Number(!a.colorsOnly) - Number(!b.colorsOnly));
  const total = cuts.reduce((left, cut) => reduced(left, cut.mana, cut.colorsOnly), raised);
  const ways = halved(total, genericPart(cuts.flatMap((cut) => cut.mana)) - genericPart(raised));
  return (ways.length > 1 ? ways.find((way) => !manaLack(world, spell.controller, way)) : undefined) ?? ways[0] ?? total;
}

/** A spell's mana after what its other costs, once paid, take off it. */
export function discounted(world: World, mana: Mana, paid: readonly Optional[], scope: Scope): Mana {
  const cuts = paid.flatMap(({ ability }) => [
    String(countOf(world, ability.discount ?? 0, scope)),
    ...('offered' in ability && ability.offered ? viewsOf(world, ability.offered, scope) : []).flatMap(({ cost = [] }) => cost),
  ]);
  return reduced(
    mana,
    cuts.filter((symbol) => symbol !== 'X'),
  );
}

/** Compleated makes it matter how many Phyrexian symbols are paid with life, so the player may say. `mana` is what is then left. */
export function withLife(world: World, spell: View, mana: Mana, run: Run): { mana: Mana; lives: number } {
  const symbols = has(spell, 'compleated') ? mana.filter((symbol) => symbol.endsWith('/P')) : [];
  if (symbols.length === 0) return { mana, lives: 0 };
  const prompt = 'how many Phyrexian symbols to pay with life';
  const lives = chooseNumber(world, run, run.you, { prompt, least: 0, fallback: 0, reachable: (count) => count <= symbols.length });
  if (world.state.manaTracked && lives > 0 && lives < symbols.length && new Set(symbols).size > 1)
    throw new Unknown(`It cannot tell which Phyrexian symbols of ${spell.name} are paid with life.`);
  return { mana: symbols.slice(0, lives).reduce((left, symbol) => left.toSpliced(left.indexOf(symbol), 1), mana), lives };
}

/** An activated ability's mana, after its own discount and the effects that change it. */
export function abilityMana(world: World, source: View, ability: ActivatedAbility, mana: Mana, scope: Scope): Mana {
  const changes = (ability.special ? [] : applying(world, 'ability-cost', source))
    .filter(
      ({ change: { aim }, scope: own }) =>
        !aim ||
        Object.values(scope.targets)
          .flat()
          .some((target) => fits(world, partyOf(world, target), aim, own)),
    )
    .map(({ change }) => change)
    .filter(({ keyword, notMana }) => (!keyword || countsAs(ability.keyword, keyword)) && !(notMana && ability.mana));
  const raised = tidy([...mana, ...changes.filter(({ direction }) => direction === 'more').flatMap((change) => change.mana)]);
  const cut = changes
    .filter(({ direction }) => direction === 'less')
    .sort((a, b) => Number(!a.floor) - Number(!b.floor))
    .reduce(
      (left, change) => (change.floor && left.length > 0 && reduced(left, change.mana).length === 0 ? ['1'] : reduced(left, change.mana)),
      raised,
    );
  return ability.discount ? reduced(cut, lots(ability.discount.mana, countOf(world, ability.discount.times, scope))) : cut;
}

/** Whether each of these helpers, given by its colours, can stand for a different part of the cost (702.51a). */
function allOfUse(helpers: readonly (readonly string[])[], symbols: Mana, generic: number): boolean {
  const [symbol, ...rest] = symbols;
  if (helpers.length <= generic || symbol === undefined) return helpers.length <= generic;
  const parts = symbol.split('/');
  const able = [...new Map(helpers.map((colors, index) => [colors.join(), index])).values()].filter((index) =>
    helpers[index]?.some((color) => parts.includes(color)),
  );
  return (
    able.some((index) => allOfUse(helpers.toSpliced(index, 1), rest, generic)) || allOfUse(helpers, rest, generic + (Number(parts[0]) || 0))
  );
}

/** The cards that convoke, improvise and delve could use, each with the mana that it stands for. */
export function helpersFor(world: World, spell: View): { id: ObjectId; unit: Unit }[] {
  const [convoke, improvise, delve] = [has(spell, 'convoke'), has(spell, 'improvise'), has(spell, 'delve')];
  if (!convoke && !improvise && !delve) return [];
  const convokes = (view: View): boolean => convoke && isCreature(view);
  return [
    ...world
      .permanentsOf(spell.controller)
      .filter((view) => !view.object.tapped && (convokes(view) || (improvise && view.types.includes('artifact'))))
      .map((view) => ({ id: view.id, unit: { types: convokes(view) ? view.colors : [] } })),
    ...(delve ? world.cardsOf(spell.controller, 'graveyard') : [])
      .filter((id) => id !== spell.id)
      .map((id) => ({ id, unit: { types: [] } })),
  ];
}

/** Taps or exiles the helpers that the player offers, and returns the mana that they stand for. */
export function enlistHelpers(world: World, spell: View, mana: Mana, run: Run): Unit[] {
  if (!has(spell, 'convoke') && !has(spell, 'improvise') && !has(spell, 'delve')) return [];
  const pool = helpersFor(world, spell);
  const symbols = mana.filter((symbol) => !isGeneric(symbol));
  const chosen = chooseEntities(
    world,
    run,
    pool.map(({ id }) => id),
    {
      kind: 'cost',
      player: run.you,
      prompt: 'cards to help pay for it',
      fallback: [],
      min: 0,
      max: Math.min(pool.length, manaValue(has(spell, 'convoke') ? mana : mana.filter((symbol) => genericIn(symbol) !== undefined))),
      fault: (picks) =>
        allOfUse(
          picks.map((index) => pool[index]?.unit.types ?? []),
          symbols,
          genericPart(mana),
        )
          ? undefined
          : 'A creature pays only for generic mana or mana of its own color, and the cost has too little of that (702.51a).',
    },
  );
  const spent = chosen.filter((id) => world.object(id).zone === 'graveyard');
  setTapped(world, chosen, true);
  moveAll(
    world,
    spent.map((id) => ({ id, to: 'banished', patch: { exiledBy: spell.id } })),
  );
  return pool.filter(({ id }) => chosen.includes(id)).map(({ unit }) => unit);
}

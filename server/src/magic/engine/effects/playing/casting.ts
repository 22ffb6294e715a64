import type { Player } from '../../../../core/move';
import { type Body, type CastingAbility, type Cost, usesX } from '../../../model';
import { countCommanderCast } from '../../events/commander';
import { chooseNumber } from '../../query/options';
import type { Cast } from '../../state/actions';
import { applying, barrier, playerRule } from '../../query/actives';
import { sum } from '../../query/amounts';
import { manaOf, payCosts, withoutEither } from './costs';
import { refuse, type Reason } from '../../state/illegal';
import { moveAll } from '../../events/moving';
import { faceObstacle, guise, permissions, placeObstacle, proposed, whereItIs } from '../../query/permission';
import { adjusted, enlistHelpers } from './pricing';
import { passes } from '../../query/select';
import { announce, push } from './stack';
import type { Held, ObjectId, Run, View } from '../../state/state';
import { announceTargets } from '../../query/targets';
import { conditionObstacle, sorceryObstacle, splitSecond } from '../../query/timing';
import { doubtCasting, doubtOwn, refuseFaulty } from '../../query/unread';
import { abilitiesOf, formNow, has, NOWHERE, scopeOf } from '../../state/views';
import type { World } from '../../query/world';

type Optional = Held<CastingAbility & { kind: 'additional-cost' | 'alternative-cost' }>;

export function optionalCosts(spell: View): Optional[] {
  return [...abilitiesOf(spell, 'additional-cost').filter(({ ability }) => ability.optional), ...abilitiesOf(spell, 'alternative-cost')];
}

export function requiredCosts(spell: View): Cost[] {
  return abilitiesOf(spell, 'additional-cost').flatMap(({ ability }) => (ability.optional ? [] : ability.costs));
}

function chosenCosts(spell: View, action: Cast): Optional[] {
  const offered = optionalCosts(spell);
  const taken: Optional[] = [];
  for (const keyword of action.with) {
    const named = offered.filter(({ ability }) => ability.keyword === keyword);
    const held =
      named.find((each) => !taken.includes(each)) ?? named.find(({ ability }) => ability.kind === 'additional-cost' && ability.repeatable);
    if (held) taken.push(held);
  }
  return taken;
}

const alternativesIn = (costs: readonly Optional[]): Held<CastingAbility & { kind: 'alternative-cost' }>[] =>
  abilitiesOf({ abilities: costs }, 'alternative-cost');

export function banObstacle(world: World, player: Player, spell: View): Reason | undefined {
  const ban = applying(world, 'cant-cast', player).find(({ change: { spells, beyond }, scope }) => {
    const fitting = (view: View | undefined): boolean => view !== undefined && passes(world, view, { tests: spells.tests }, scope);
    const cast = world.state.history.filter((past) => past.on === 'cast' && past.player === player && fitting(past.object));
    return fitting(spell) && cast.length >= (beyond ?? 0);
  });
  return ban && { why: 'forbidden', name: spell.name, deed: 'cast', by: barrier(world, ban) };
}

export function timingObstacle(world: World, action: Cast): Reason | undefined {
  const spell = proposed(world, action, 'stack');
  const { player } = action;
  const flash =
    spell.types.includes('instant') ||
    has(spell, 'flash') ||
    alternativesIn(chosenCosts(spell, action)).some(({ ability }) => ability.flash) ||
    [spell, whereItIs(world, action)].some((view) => applying(world, 'as-though-flash', view).some(({ scope }) => scope.you === player));
  const slow = sorceryObstacle(world, player, spell.name, 'spell');
  const slowed = playerRule(world, player, 'sorcery-timing');
  return (
    splitSecond(world, spell.name, 'cast') ??
    (flash ? undefined : slow) ??
    (slowed && slow && { why: 'forbidden', name: spell.name, deed: 'cast', by: barrier(world, slowed) }) ??
    banObstacle(world, player, spell)
  );
}

/** What stops a player beginning to cast this (601.3), before any choice is made. */
export function castObstacle(world: World, action: Cast): Reason | undefined {
  const spell = proposed(world, action, 'stack');
  const { name } = spell;
  refuseFaulty(spell.object.piece);
  if (spell.types.includes('land')) return { why: 'land-cast', name };
  const costs = chosenCosts(spell, action);
  const facedown = spell.object.faceDown === true;
  if (costs.length + Number(facedown) < action.with.length) {
    const offered = [...optionalCosts(spell), ...abilitiesOf(spell, 'morph')].flatMap(({ ability }) => ability.keyword ?? []);
    const keyword = action.with.find((each) => !offered.includes(each)) ?? action.with[0] ?? '';
    doubtOwn(world, spell, 'option');
    doubtCasting(world, spell);
    return { why: 'no-such-cost', name, keyword, offered };
  }
  const [alternative, second] = alternativesIn(costs);
  if (second) return { why: 'two-alternatives', name };
  const misplaced =
    (alternative?.ability.as === 'transformed' ? undefined : faceObstacle(spell, action.face)) ??
    placeObstacle(world, action, spell, alternative?.ability);
  if (misplaced) return misplaced;
  doubtCasting(world, spell);
  const conditions = [
    ...abilitiesOf(spell, 'cast-only-if').map((held) => [held.ability.condition, held] as const),
    ...(alternative ? [[alternative.ability.onlyIf, alternative] as const] : []),
  ];
  // While mana is free, a missing cost is taken for one that is not written yet, unless the card shows that it is meant to have none.
  const costless = spell.colors.length > 0 || spell.abilities.some(({ ability }) => ability.keyword === 'suspend');
  const unpayable =
    spell.cost === undefined &&
    (!alternative || alternative.ability.manaCost) &&
    !facedown &&
    !permissions(world, action).some(({ free }) => free);
  return (
    timingObstacle(world, action) ??
    conditions.map(([condition, held]) => conditionObstacle(world, condition, held, scopeOf(spell, held), 'cast')).find(Boolean) ??
    (unpayable && (world.state.manaTracked || costless) ? { why: 'no-mana-cost', name } : undefined)
  );
}

export function bodyOf(spell: View): Body {
  const enchant = spell.subtypes.includes('aura') ? abilitiesOf(spell, 'enchant')[0] : undefined;
  return enchant
    ? { targets: [enchant.ability.target], steps: [] }
    : (abilitiesOf(spell, 'spell')[0]?.ability.body ?? { targets: [], steps: [] });
}

/** A cost that can be paid again and again is paid once for each time that it is named, unless the player gives a number. */
function repeated(world: World, costs: readonly Optional[], run: Run): Optional[] {
  return costs.flatMap((held) => {
    if (held.ability.kind !== 'additional-cost' || !held.ability.repeatable || costs.filter((other) => other === held).length > 1)
      return [held];
    const prompt = `how many times to pay ${held.ability.keyword}`;
    return Array<Optional>(chooseNumber(world, run, run.you, { prompt, least: 1, fallback: 1 })).fill(held);
  });
}

const MORPH_COST = ['3'];

/** 601.2, in order, once it is settled that the card may be cast. `instead` takes the place of its mana cost, and is the cost of `keyword`. */
export function putOnStack(world: World, action: Cast, instead?: readonly Cost[], keyword?: string): ObjectId {
  const { player, face, line } = action;
  const card = proposed(world, action, 'stack');
  const from = world.object(action.id).zone;
  const { text } = formNow(card.object);
  const options = repeated(world, chosenCosts(card, action), { ...scopeOf(card, { text }), at: NOWHERE, line });
  const [alternative] = alternativesIn(options);
  const free = !alternative && !card.object.faceDown && permissions(world, action).some((permission) => permission.free);
  const listed: Cost[] = [
    ...(instead ??
      ((alternative && !alternative.ability.manaCost) || free
        ? []
        : [{ pay: 'mana', mana: card.object.faceDown ? MORPH_COST : (card.cost ?? []) } as const])),
    ...requiredCosts(card),
    ...options.flatMap(({ ability }) => ability.costs),
  ];
  if (usesX(listed) !== (action.x !== undefined) && action.x !== 0)
    refuse({ why: action.x === undefined ? 'x-needed' : 'no-x', name: card.name });
  const x = action.x ?? 0;
  const paid = Object.fromEntries(
    options.map(({ ability: { keyword = '' } }) => [keyword, sum(options.map((held) => Number(held.ability.keyword === keyword)))]),
  );

  if (keyword) paid[keyword] = 1;
  // Aftermath exiles it whatever let it be cast from the graveyard (702.127a).
  const aftermath = from === 'graveyard' && card.abilities.some(({ ability }) => ability.keyword === 'aftermath');
  if (from === 'command') countCommanderCast(world, card);
  const casting = { from, x, paid, exile: aftermath || alternative?.ability.exile };
  const [id] = moveAll(world, [
    { id: action.id, to: 'stack', verb: '', controller: player, patch: { face, casting, ...guise(world, action) } },
  ]).act as ObjectId[];
  if (id === undefined) throw new Error(`${card.name} could not be put on the stack.`);
  const at = abilitiesOf(card, 'spell')[0]?.ability.at ?? NOWHERE;
  push(world, id, 'spell', { ...scopeOf(world.view(id), { text }), line }, at);
  const { run, modeCosts } = announce(world, id, bodyOf(card));

  world.buying = { kind: 'spells', view: world.view(id) };
  const costs = withoutEither(world, [...listed, ...modeCosts], run, (each) => action.offers?.includes(each) ?? false);
  const mana = adjusted(world, world.view(id), manaOf(world, costs, run));
  payCosts(world, costs, run, mana, enlistHelpers(world, world.view(id), mana, run));
  world.buying = undefined;
  finishAnnouncing(world, id, run);
  world.together(() => {
    world.emit({ on: 'cast', player, object: world.view(id) });
    announceTargets(world, id);
  });
  world.note({ note: 'pushed' });
  return id;
}

export function cast(world: World, action: Cast): void {
  refuse(castObstacle(world, action));
  putOnStack(world, action);
}

/** Keeps what the costs noted, for the effect to refer to. */
export function finishAnnouncing(world: World, id: ObjectId, run: Run): void {
  const { play } = world.object(id);
  if (play) world.update(id, { play: { ...play, scope: { ...play.scope, notes: run.notes } } });
}

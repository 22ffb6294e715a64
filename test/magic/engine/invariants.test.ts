import { expect, test } from 'vitest';
import { dice, randomPlayer, Stuck } from '../../../scripts/checks/magic-engine/player';
import { BLANK } from '../../../server/src/core/card';
import { PLAYERS } from '../../../server/src/core/move';
import { rulesFor } from '../../../server/src/core/profile';
import { parseDocument } from '../../../server/src/document';
import { isAutomatic, step } from '../../../server/src/magic/engine';
import { attackObstacle } from '../../../server/src/magic/engine/flow/combat/attack';
import { attackers, blockObstacle } from '../../../server/src/magic/engine/flow/combat/block';
import { Illegal } from '../../../server/src/magic/engine/state/illegal';
import { initialState } from '../../../server/src/magic/engine/state/setup';
import { legalTargets } from '../../../server/src/magic/engine/query/targets';
import { has, isAbility, isCreature } from '../../../server/src/magic/engine/state/views';
import { look } from '../../../server/src/magic/engine/query/world';
import { card, COMMON } from '../judge/cards';

const EXTRA = [
  card('[Hero] {W}', 'Legendary Creature — Dog | First strike, lifelink | 2/2'),
  card('[Imp] {1}{B}', 'Creature — Imp | Flying | Persist | 2/2'),
  card('[Spite] {2}{B}', 'Instant | Destroy two target creatures. You lose 2 life.'),
  card('[Veil] {G}', 'Instant | Target creature gains shroud until end of turn.'),
  card('[Seize] {1}{U}', 'Instant | Gain control of target creature until end of turn.'),
  card('[Echoes] {U}{U}', 'Instant | Copy target instant or sorcery spell. You may choose new targets for the copy.'),
  card(
    '[Keeper] {2}{W}',
    'Creature — Cleric | When ~ enters, exile target creature an opponent controls until ~ leaves the battlefield. | 2/2',
  ),
  card('[Gloom] {2}{B}', 'Enchantment | Creatures your opponents control get -1/-1.'),
  card('[Raise] {B}', 'Instant | Return target non-Kraken creature card from your graveyard to the battlefield.'),
];
const POOL = parseDocument(`game magic\n${COMMON}${EXTRA.join('')}`).blocks.flatMap(({ content }) =>
  content.kind === 'card' ? [content.card] : [],
);

function dealt(roll) {
  const pile = (owner, zone, count) => Array.from({ length: count }, () => ({ owner, zone, face: 0, card: POOL[roll(POOL.length)] }));
  const cards = PLAYERS.flatMap((owner) => [
    ...pile(owner, 'hand', 12),
    ...pile(owner, 'deck', 8),
    ...pile(owner, 'field', 6).filter((placed) => !/Instant|Sorcery/.test(placed.card.faces[0].typeLine)),
    { owner, zone: 'deck', face: 0, card: BLANK.magic },
    // Spells with two targets, so that some lose only one.
    ...Array(3).fill({ owner, zone: 'hand', face: 0, card: POOL.find(({ name }) => name === 'Spite') }),
  ]).map((placed, id) => ({ ...placed, id }));
  return initialState({ rules: rulesFor('magic', roll(2) ? 'today' : '2012'), keywords: [], cards, life: {}, manaTracked: roll(6) === 0 });
}

/** Something to try, which may well be illegal. */
function anyAction(state, roll) {
  const world = look(state);
  if (isAutomatic(state)) return { kind: 'proceed' };
  if (state.waiting === 'attackers') {
    const able = world.views('field').filter((view) => !attackObstacle(world, view) && roll(3) > 0);
    return { kind: 'attack', attacks: able.map(({ id }) => ({ attacker: id, target: state.active === 'A' ? 'B' : 'A' })) };
  }
  if (state.waiting === 'blockers') {
    const all = attackers(world);
    const pairs = all.length === 0 ? [] : world.views('field').map((blocker) => [blocker, all[roll(all.length)]]);
    return {
      kind: 'block',
      blocks: pairs
        .filter(([blocker, attacker]) => !blockObstacle(world, blocker, attacker))
        .map(([{ id }, attacker]) => ({ blocker: id, attacker: attacker.id })),
    };
  }
  const player = state.priority;
  const own = [...world.views('hand'), ...world.views('field')].filter(({ controller }) => controller === player);
  const view = own[roll(own.length * 1.5)];
  if (view?.object.zone === 'hand')
    return { kind: view.types.includes('land') ? 'play-land' : 'cast', player, id: view.id, face: 0, with: [] };
  const ability = view?.abilities.findIndex((held) => held.ability.kind === 'activated') ?? -1;
  return ability < 0 ? { kind: 'pass' } : { kind: 'activate', player, id: view.id, ability };
}

function faultsOf(state, cards) {
  const world = look(state);
  const faults = [];
  const listed = Object.entries(state.zones).flatMap(([zone, ids]) => ids.map((id) => ({ zone, object: state.objects.get(id) })));
  if (listed.length !== state.objects.size || listed.some(({ zone, object }) => object?.zone !== zone))
    faults.push('the zones disagree with the objects');
  const pieces = listed.filter(({ object }) => object.piece.kind === 'card' && !isAbility(object)).map(({ object }) => object.piece.id);
  if (pieces.length !== cards || new Set(pieces).size !== cards) faults.push('a card is not in exactly one zone');
  if (state.waiting !== 'priority') return faults;
  if (state.pending.length > 0) faults.push('a trigger is waiting');
  if (PLAYERS.some((player) => state.players[player].life <= 0)) faults.push('a player should have lost');
  if (listed.some(({ zone, object }) => object.piece.kind === 'token' && zone !== 'field' && !isAbility(object)))
    faults.push('a token is astray');
  const legends = world
    .views('field')
    .filter((view) => view.supertypes.includes('legendary'))
    .map((view) => view.controller + view.name);
  if (new Set(legends).size < legends.length) faults.push('two legends share a name');
  for (const view of world.views('field')) {
    const { damage, attachedTo, counters } = view.object;
    if (isCreature(view) && view.toughness <= damage && !has(view, 'indestructible')) faults.push(`${view.name} should have died`);
    if (view.types.includes('planeswalker') && !counters.loyalty) faults.push(`${view.name} has no loyalty`);
    if ((view.subtypes.includes('aura') || attachedTo !== undefined) && !world.onField(attachedTo))
      faults.push(`${view.name} is attached to nothing`);
  }
  return faults;
}

/** Whether the top of the stack has targets and could still choose one of them; undefined if it has none. */
function keepsATarget(state) {
  const world = look(state);
  const {
    controller,
    object: { play },
  } = world.view(state.zones.stack.at(-1));
  const scope = { ...play.scope, you: controller };
  const kept = play.slots.flatMap((slot) => scope.targets[slot.slot].map((entity) => legalTargets(world, slot, scope).includes(entity)));
  return kept.length === 0 ? undefined : kept.includes(true);
}

function game(seed, tally = { actions: 0, fizzles: 0, partial: 0 }) {
  const roll = dice(seed);
  const choose = randomPlayer(roll);
  let state = dealt(roll);
  const cards = state.objects.size;
  const log = [];
  for (let tries = 0; tries < 320 && state.waiting !== 'over'; tries++) {
    const action = anyAction(state, roll);
    const before = state;
    const frozen = [...before.objects.values(), before.zones, before.players];
    try {
      const result = step(before, action, choose);
      state = result.state;
      log.push(result.notes.map((note) => note.text ?? note.outcome ?? note.note).join());
      const outcome = result.notes.findLast((note) => note.note === 'outcome' && note.id === before.zones.stack.at(-1))?.outcome;
      if (outcome) expect(outcome.startsWith('fizzled'), `seed ${seed}`).toBe(keepsATarget(before) === false);
      tally.fizzles += Number(outcome?.startsWith('fizzled') ?? false);
      tally.partial += Number(outcome === 'partly-resolved');
      tally.actions += Number(action.kind !== 'proceed');
    } catch (error) {
      if (!(error instanceof Illegal || error instanceof Stuck)) throw error;
    }
    const faults = faultsOf(state, cards);
    if ([...before.objects.values(), before.zones, before.players].some((part, index) => part !== frozen[index]))
      faults.push('the old state changed');
    if (faults.length > 0) expect(faults, `seed ${seed}`).toEqual([]);
  }
  return log;
}

test('random play keeps the invariants', () => {
  const tally = { actions: 0, fizzles: 0, partial: 0 };
  for (let seed = 1; seed <= 20; seed++) game(seed, tally);
  expect(tally.actions).toBeGreaterThan(2_000);
  expect(tally.fizzles).toBeGreaterThan(10);
  expect(tally.partial).toBeGreaterThan(0);
});

test('the same script gives the same events', () => {
  for (const seed of [101, 102]) expect(game(seed)).toEqual(game(seed));
});

import type { Player } from '../../../../core/move';
import type { Body, CastingAbility, Change, Cost, Filter } from '../../../model';
import type { Cast } from '../../state/actions';
import { type ActiveOf, applying, barrier, playerRule } from '../../query/actives';
import { promisedTo } from '../continuous';
import { type Reason } from '../../state/illegal';
import { faceObstacle, leaveFor, placeObstacle, proposed, PROTOTYPE, whereItIs } from '../../query/permission';
import { passes } from '../../query/select';
import type { Held, View } from '../../state/state';
import { conditionObstacle, sorceryObstacle, splitSecond } from '../../query/timing';
import { doubtCasting, doubtOwn, refuseFaulty } from '../../query/unread';
import { abilitiesOf, has, scopeOf } from '../../state/views';
import type { World } from '../../query/world';

export type Optional = Held<CastingAbility & { kind: 'additional-cost' | 'alternative-cost' }>;

export function optionalCosts(spell: View): Optional[] {
  return [...abilitiesOf(spell, 'additional-cost').filter(({ ability }) => ability.optional), ...abilitiesOf(spell, 'alternative-cost')];
}

export function requiredCosts(spell: View): Cost[] {
  return abilitiesOf(spell, 'additional-cost').flatMap(({ ability }) => (ability.optional ? [] : ability.costs));
}

export function chosenCosts(spell: View, action: Cast): Optional[] {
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

export const alternativesIn = (costs: readonly Optional[]): Held<CastingAbility & { kind: 'alternative-cost' }>[] =>
  abilitiesOf({ abilities: costs }, 'alternative-cost');

export function banObstacle(world: World, player: Player, spell: View): Reason | undefined {
  const ban = applying(world, 'cant-cast', player).find(({ change: { spells, beyond }, scope }) => {
    const fitting = (view: View | undefined): boolean => view !== undefined && passes(world, view, { tests: spells.tests }, scope);
    const cast = world.state.history.filter((past) => past.on === 'cast' && past.player === player && fitting(past.object));
    return fitting(spell) && cast.length >= (beyond ?? 0);
  });
  return ban && { why: 'forbidden', name: spell.name, deed: 'cast', by: barrier(world, ban) };
}

const flashFor = (world: World, action: Cast, spell: View): ActiveOf<'as-though-flash'>[] =>
  [spell, whereItIs(world, action)]
    .flatMap((view) => applying(world, 'as-though-flash', view))
    .filter(({ scope }) => scope.you === action.player);

/** Whether it may be cast like an instant, with nothing coming of that. */
function isQuick(world: World, action: Cast, spell: View): boolean {
  const costs = chosenCosts(spell, action);
  return (
    spell.types.includes('instant') ||
    has(spell, 'flash') ||
    leaveFor(world, action, alternativesIn(costs).length > 0)?.change.flash === true ||
    promisedTo(world, spell).some(({ changes }) => changes.some(({ change }) => change === 'as-though-flash')) ||
    costs.some(({ ability }) => ability.flash) ||
    flashFor(world, action, spell).some(({ change }) => !change.counts)
  );
}

/** What the spell is to remember of a leave without which it could not be cast now. */
export function timingUsed(world: World, action: Cast, spell: View): string | undefined {
  const counts = flashFor(world, action, spell)[0]?.change.counts;
  return counts && !isQuick(world, action, spell) && sorceryObstacle(world, action.player, spell.name, 'spell') ? counts : undefined;
}

export function timingObstacle(world: World, action: Cast): Reason | undefined {
  const spell = proposed(world, action, 'stack');
  const { player } = action;
  const flash = isQuick(world, action, spell) || flashFor(world, action, spell).length > 0;
  const slow = sorceryObstacle(world, player, spell.name, 'spell');
  const slowed = playerRule(world, player, 'sorcery-timing');
  return (
    splitSecond(world, spell.name, 'cast') ??
    (flash ? undefined : slow) ??
    (slowed && slow && { why: 'forbidden', name: spell.name, deed: 'cast', by: barrier(world, slowed) }) ??
    banObstacle(world, player, spell)
  );
}

export const hasOwnPrice = (leave: (Change & { change: 'playable' }) | undefined): boolean =>
  leave?.free === true || leave?.costs !== undefined;

/** What stops a player beginning to cast this (601.3), before any choice is made. */
export function castObstacle(world: World, action: Cast): Reason | undefined {
  const spell = proposed(world, action, 'stack');
  const { name } = spell;
  refuseFaulty(spell.object.piece);
  if (spell.types.includes('land')) return { why: 'land-cast', name };
  if (spell.types.includes('dungeon')) return { why: 'no-mana-cost', name };
  const costs = chosenCosts(spell, action);
  const facedown = spell.object.faceDown === true;
  const splicing = action.with.includes(SPLICE) && spliceable(world, spell).length > 0;
  const prototyped = action.with.includes(PROTOTYPE) && abilitiesOf(spell, 'prototype').length > 0;
  if (costs.length + Number(facedown) + Number(splicing) + Number(prototyped) < action.with.length) {
    const offered = [...optionalCosts(spell), ...abilitiesOf(spell, 'morph'), ...abilitiesOf(spell, 'prototype')].flatMap(
      ({ ability }) => ability.keyword ?? [],
    );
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
    !hasOwnPrice(leaveFor(world, action, false)?.change);
  return (
    timingObstacle(world, action) ??
    conditions.map(([condition, held]) => conditionObstacle(world, condition, held, scopeOf(spell, held), 'cast')).find(Boolean) ??
    (unpayable && (world.state.manaTracked || costless) ? { why: 'no-mana-cost', name } : undefined)
  );
}

/** 702.140a */
const MUTATED: Filter = {
  zones: ['field'],
  tests: [
    { test: 'type', type: 'creature' },
    { test: 'not', of: { test: 'subtype', subtype: 'human', creatureType: true } },
    { test: 'owner', player: { is: 'owner', of: { is: 'self' } } },
  ],
};

export function bodyOf(spell: View): Body {
  const mutate = spell.object.mutating && abilitiesOf(spell, 'alternative-cost').find(({ ability }) => ability.as === 'mutating');
  if (mutate) return { targets: [{ at: mutate.ability.at, slot: 0, count: 1, filter: MUTATED }], steps: [] };
  const enchant = spell.subtypes.includes('aura') ? abilitiesOf(spell, 'enchant')[0] : undefined;
  return enchant
    ? { targets: [enchant.ability.target], steps: [] }
    : (abilitiesOf(spell, 'spell')[0]?.ability.body ?? { targets: [], steps: [] });
}

export const SPLICE = 'splice';

/** The cards in a spell's controller's hand that could be spliced onto it (702.47a). */
export function spliceable(world: World, spell: View): { view: View; held: Held<CastingAbility & { kind: 'splice' }> }[] {
  return world
    .cardsOf(spell.controller, 'hand')
    .filter((id) => id !== spell.id)
    .map((id) => world.view(id))
    .flatMap((view) =>
      abilitiesOf(view, 'splice')
        .filter((held) => passes(world, spell, held.ability.onto, scopeOf(view, held)))
        .map((held) => ({ view, held })),
    );
}

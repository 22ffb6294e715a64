import type { Option } from '../../../core/choice';
import type { Player } from '../../../core/move';
import { type CastingAbility, type Cost, type Step, usesX } from '../../model';
import { moveAll } from '../events/moving';
import type { Cast } from '../state/actions';
import { playerRule } from '../query/actives';
import { holds } from '../query/amounts';
import { banObstacle, bodyOf, optionalCosts, requiredCosts } from './playing/casting';
import { lackOf, manaOf } from './playing/costs';
import { manaLack } from './playing/mana';
import { asker, chooseWord, chooseX } from '../query/options';
import { proposed, PROTOTYPE } from '../query/permission';
import { adjusted, helpersFor } from './playing/pricing';
import { isObject, noted, passes, playersOf, reach } from '../query/select';
import type { GameObject, Noted, ObjectId, Run, Scope, View } from '../state/state';
import { legalTargets, slotsOf, unfillable } from '../query/targets';
import { landLimit, splitSecond } from '../query/timing';
import { doubtCasting, refuseFaulty } from '../query/unread';
import { abilitiesOf, formNow, NOWHERE, scopeOf } from '../state/views';
import { World } from '../query/world';
import { putOnStack } from './playing/proposing';
import { leastLeft } from './playing/assist';

type CastStep = Step & { do: 'cast' };

/** Whether a spell's total cost can be paid, after the effects that change it and with all that could help to pay. */
function payable(world: World, spell: View, costs: readonly Cost[], scope: Scope): boolean {
  const { buying } = world;
  world.buying = { kind: 'spells', view: spell };
  const helpers = helpersFor(world, spell).map(({ unit }) => unit);
  const able =
    costs.every((cost) => !lackOf(world, cost, scope, costs)) &&
    !manaLack(world, scope.you, leastLeft(world, spell, adjusted(world, spell, manaOf(world, costs, scope))), helpers);
  world.buying = buying;
  return able;
}

/** Likewise, with whichever target makes it cheap enough (601.2f). */
function affordable(world: World, spell: View, costs: readonly Cost[], scope: Scope): boolean {
  if (payable(world, spell, costs, scope)) return true;
  const body = bodyOf(spell);
  return slotsOf(world, [body, ...(body.modes?.options ?? [])], scope).some((target) =>
    legalTargets(world, target, scope, spell.id).some((entity) => {
      const aimed = { ...scope, targets: { [target.slot]: [entity] } };
      const object: GameObject = { ...spell.object, play: { kind: 'spell', scope: aimed, at: NOWHERE, bodies: [body], slots: [target] } };
      const trial = new World(world.state, world.budget);
      trial.put(object);
      return payable(trial, { ...spell, object }, costs, aimed);
    }),
  );
}

const basicCosts = (step: CastStep, spell: View): readonly Cost[] => step.costs ?? [{ pay: 'mana', mana: spell.cost ?? [] }];

/** The optional additional costs that the player adds: none, unless the scenario names them for the spell or for what casts it (118.9d). */
function extrasChosen(world: World, spell: View, run: Run): CastingAbility[] {
  const offered = optionalCosts(spell)
    .map(({ ability }) => ability)
    .filter(({ kind }) => kind === 'additional-cost');
  if (offered.length === 0) return [];
  const options = offered.map(({ keyword = '' }): Option => ({
    kind: 'word',
    word: keyword,
    aliases: keyword === 'kicker' ? ['multikicker'] : [],
  }));
  const prompt = `which optional costs of ${spell.name} to pay`;
  const ask = (scope: Scope): readonly number[] =>
    world.choose({
      kind: 'choice',
      player: spell.controller,
      prompt,
      options,
      min: 0,
      max: options.length,
      fallback: [],
      ...asker(world, scope),
    });
  const own = ask(scopeOf(spell, formNow(spell.object)));
  return (own.length > 0 ? own : ask(run)).flatMap((index) => offered[index] ?? []);
}

/** The faces of a card, and its prototype, that a player could cast now, were timing no object. */
export function castableFaces(world: World, step: CastStep, card: View, player: Player, caller: Scope): Cast[] {
  const { piece, zone } = card.object;
  refuseFaulty(piece);
  const frontOnly = ['transform', 'flip', 'prepare'].includes(piece.layout);
  const usable = step.transformed ? (piece.layout === 'transform' ? [1] : []) : frontOnly ? [0] : [...piece.forms.keys()];
  const faces = zone === 'field' || zone === 'stack' ? [] : usable;
  return faces
    .flatMap((face) => {
      const plain: Cast = { kind: 'cast', player, id: card.id, face, with: [] };
      return piece.forms[face]?.abilities.some(({ ability }) => ability.kind === 'prototype')
        ? [plain, { ...plain, with: [PROTOTYPE] }]
        : [plain];
    })
    .filter((action) => {
      const spell = proposed(world, action, 'stack');
      if (spell.types.length === 0 || spell.types.includes('land') || (!step.costs && !spell.cost)) return false;
      if (step.as && !passes(world, spell, step.as, caller)) return false;
      doubtCasting(world, spell);
      const scope: Scope = scopeOf(spell, formNow(spell.object));
      const body = bodyOf(spell);
      const aimable = (part: typeof body): boolean => !unfillable(world, slotsOf(world, [part], scope), scope);
      return (
        !splitSecond(world, spell.name, 'cast') &&
        !banObstacle(world, player, spell) &&
        !playerRule(world, player, 'sorcery-timing') &&
        abilitiesOf(spell, 'cast-only-if').every(({ ability }) => holds(world, ability.condition, scope)) &&
        aimable(body) &&
        (body.modes?.options.filter(aimable).length ?? 0) >= (body.modes?.min ?? 0) &&
        affordable(world, spell, [...basicCosts(step, spell), ...requiredCosts(spell)], scope)
      );
    });
}

/** Whether the step lets a player play this card as a land, which takes their own turn and a land play (305.2a, 305.3). */
export function isPlayableLand(world: World, step: CastStep, card: View, player: Player): boolean {
  return step.lands === true && card.types.includes('land') && player === world.state.active && !landLimit(world, player, card.name);
}

/** Casts cards in the middle of a resolution (608.2g). */
export function castNow(world: World, step: CastStep, run: Run): Noted {
  return noted(
    playersOf(world, step.player, run).flatMap((player) => {
      const only = (card: View): boolean =>
        isPlayableLand(world, step, card, player) || castableFaces(world, step, card, player, run).length > 0;
      return reach(world, step.what, run, { only, eager: true }).flatMap((card): ObjectId[] => {
        if (isPlayableLand(world, step, card, player))
          return moveAll(world, [{ id: card.id, to: 'field', controller: player, as: { on: 'play-land', player } }]).act.filter(isObject);
        const faces = castableFaces(world, step, card, player, run);
        const names = faces.map((face) => ({ word: face.with[0] ?? proposed(world, face, 'stack').name.toLowerCase() }));
        const action = faces[faces.length > 1 ? chooseWord(world, run, player, 'which face to cast', names) : 0];
        if (!action) return [];
        const spell = proposed(world, action, 'stack');
        const extras = extrasChosen(world, spell, run);
        const added = [...requiredCosts(spell), ...extras.flatMap((ability) => ('costs' in ability ? ability.costs : []))];
        const withX = usesX([...basicCosts(step, spell), ...added]);
        const x = withX ? chooseX(world, run, player) : 0;
        return [
          putOnStack(
            world,
            { ...action, x, with: [...action.with, ...extras.map(({ keyword = '' }) => keyword)] },
            step.costs,
            step.keyword,
            true,
          ),
        ];
      });
    }),
  );
}

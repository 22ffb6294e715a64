// Special actions, which use no stack (116.2).
import { type Cost, usesX } from '../../model';
import { turnFaceUp } from '../effects/faces';
import { doubt, doubtOwn, refuseFaulty } from '../query/unread';
import type { PlayLand, TurnUp } from '../state/actions';
import { payCosts } from '../effects/playing/costs';
import { morphOf } from '../state/forms';
import { refuse, type Reason } from '../state/illegal';
import { moveAll } from '../events/moving';
import { addCounters } from '../events/permanents';
import { faceObstacle, leaveFor, placeObstacle, proposed, spendLeave } from '../query/permission';
import { landLimit, sorceryObstacle } from '../query/timing';
import { abilitiesOf, NOWHERE, scopeOf } from '../state/views';
import { World } from '../query/world';

export function landObstacle(world: World, action: PlayLand): Reason | undefined {
  const land = proposed(world, action, 'field');
  const { name } = land;
  const { player } = action;
  refuseFaulty(land.object.piece);
  if (!land.types.includes('land')) throw new Error(`${name} is not a land.`);
  doubt(world, 'casting');
  doubtOwn(world, land, 'announcing');
  return (
    faceObstacle(land, action.face) ??
    placeObstacle(world, action, land) ??
    sorceryObstacle(world, player, name, 'land') ??
    landLimit(world, player, name)
  );
}

export function playLand(world: World, action: PlayLand): void {
  refuse(landObstacle(world, action));
  const { id, player, face, line } = action;
  world.tell(`${player} plays ${proposed(world, action, 'field').name}`, '305.1', 'action');
  spendLeave(world, leaveFor(world, action, false));
  world.voice = { kind: 'effect' };
  moveAll(world, [{ id, to: 'field', controller: player, line, patch: { face }, as: { on: 'play-land', player } }]);
}

export function turnUpObstacle(world: World, { id, player, plainly }: TurnUp): Reason | undefined {
  const { name, controller, object } = world.view(id);
  if (controller !== player) return { why: 'not-yours', name, deed: 'activate', holder: controller };
  const { types, cost } = object.piece.forms[0].printed;
  if (plainly)
    return types.includes('creature') && cost
      ? undefined
      : { why: 'cost', name, lack: 'only a creature card with a mana cost can be turned face up for it', rule: '701.40b' };
  const faceUp = new World({ ...world.state }, world.budget);
  faceUp.update(id, { faceDown: undefined, form: undefined });
  if (abilitiesOf(faceUp.view(id), 'morph').length > 0) return undefined;
  return { why: 'cost', name, lack: 'face up it would have lost that ability, so there is no cost to pay', rule: '702.37e' };
}

/** 701.40b, 702.37e */
export function turnUp(world: World, action: TurnUp): void {
  const { id, player, line, x = 0 } = action;
  const view = world.view(id);
  const { printed, text } = view.object.piece.forms[0];
  const morph = action.plainly ? undefined : morphOf(view.object)?.ability;
  refuse(turnUpObstacle(world, action));
  const costs: readonly Cost[] = morph?.costs ?? [{ pay: 'mana', mana: printed.cost ?? [] }];
  if (usesX(costs) && action.x === undefined) refuse({ why: 'x-needed', name: view.name });
  world.tell(`${player} turns ${printed.name} face up`, morph ? '702.37e' : '701.40b', 'action');
  world.voice = { kind: 'cost' };
  payCosts(world, costs, { ...scopeOf(view, { text }), x, line, at: morph?.at ?? NOWHERE, paying: true });
  if (!world.onField(id)) return;
  world.voice = { kind: 'effect' };
  turnFaceUp(world, world.view(id), () => {
    world.update(id, { casting: { paid: {}, ...view.object.casting, x } });
    if (morph?.counter) addCounters(world, id, '+1/+1', 1, { doer: player, effect: true });
  });
}

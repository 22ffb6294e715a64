// Special actions, which use no stack (116.2).
import { usesX } from '../../model';
import { doubt, doubtOwn, refuseFaulty } from '../query/unread';
import type { PlayLand, TurnUp } from '../state/actions';
import { applying } from '../query/actives';
import { sum } from '../query/amounts';
import { payCosts } from '../effects/playing/costs';
import { morphOf } from '../state/forms';
import { refuse, type Reason } from '../state/illegal';
import { moveAll } from '../events/moving';
import { addCounters } from '../events/permanents';
import { faceObstacle, placeObstacle, proposed } from '../query/permission';
import { sorceryObstacle } from '../query/timing';
import { abilitiesOf, scopeOf } from '../state/views';
import { nameOf } from '../query/words';
import { World } from '../query/world';

export function landObstacle(world: World, action: PlayLand): Reason | undefined {
  const land = proposed(world, action, 'field');
  const { name } = land;
  const { player } = action;
  refuseFaulty(land.object.piece);
  if (!land.types.includes('land')) throw new Error(`${name} is not a land.`);
  doubt(world, 'casting');
  doubtOwn(world, land, 'announcing');
  const played = world.state.history.filter((past) => past.on === 'play-land' && past.player === player).length;
  const allowed = 1 + sum(applying(world, 'extra-lands', player).map(({ change }) => change.count));
  return (
    faceObstacle(land, action.face) ??
    placeObstacle(world, action, land) ??
    sorceryObstacle(world, player, name, 'land') ??
    (played >= allowed ? { why: 'land-limit', name } : undefined)
  );
}

export function playLand(world: World, action: PlayLand): void {
  refuse(landObstacle(world, action));
  const { id, player, face, line } = action;
  world.tell(`${player} plays ${proposed(world, action, 'field').name}`, '305.1', 'action');
  world.voice = { kind: 'effect' };
  moveAll(world, [{ id, to: 'field', controller: player, line, patch: { face }, as: { on: 'play-land', player } }]);
}

export function turnUpObstacle(world: World, { id, player }: TurnUp): Reason | undefined {
  const { name, controller } = world.view(id);
  if (controller !== player) return { why: 'not-yours', name, deed: 'activate', holder: controller };
  const faceUp = new World({ ...world.state }, world.budget);
  faceUp.update(id, { faceDown: undefined, form: undefined });
  if (abilitiesOf(faceUp.view(id), 'morph').length > 0) return undefined;
  return { why: 'cost', name, lack: 'face up it would have lost that ability, so there is no cost to pay', rule: '702.37e' };
}

/** 702.37e */
export function turnUp(world: World, action: TurnUp): void {
  const { id, player, line } = action;
  const view = world.view(id);
  const morph = morphOf(view.object);
  if (!morph || !view.object.faceDown) throw new Error(`${view.name} cannot be turned face up.`);
  refuse(turnUpObstacle(world, action));
  if (usesX(morph.ability.costs) && action.x === undefined) refuse({ why: 'x-needed', name: view.name });
  const x = action.x ?? 0;
  world.tell(`${player} turns ${view.object.piece.forms[0].printed.name} face up`, '702.37e', 'action');
  world.voice = { kind: 'cost' };
  payCosts(world, morph.ability.costs, { ...scopeOf(view, morph), x, line, at: morph.ability.at, paying: true });
  if (!world.onField(id)) return;
  world.voice = { kind: 'effect' };
  world.together(() => {
    world.update(id, { faceDown: undefined, form: undefined, stamp: world.tick(), casting: { paid: {}, ...view.object.casting, x } });
    world.tell(`${nameOf(world, id)} is now face up`, '708.8');
    if (morph.ability.counter) addCounters(world, id, '+1/+1', 1);
    world.emit({ on: 'turn-face-up', player, object: world.view(id) });
  });
}

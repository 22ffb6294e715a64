import { Unknown } from '../../../core/finding';
import type { Player } from '../../../core/move';
import { turnOver } from '../events/daytime';
import { newPiece, place } from '../events/moving';
import { ruleOn } from '../query/actives';
import { noted } from '../query/select';
import { nameOf } from '../query/words';
import { World } from '../query/world';
import { faceDown } from '../state/forms';
import { newObject } from '../state/setup';
import type { GameObject, Noted, ObjectId, Piece, Run, View } from '../state/state';
import { has, isPermanentCard, printedView } from '../state/views';

// Steps that change which face, half or side of a permanent counts.

/** A permanent turns over only if it has not done so since the ability that turns it was put on the stack, or set up (701.27f). */
export function transform(world: World, view: View, run: Run): boolean {
  const { piece, face, form } = view.object;
  const { zones, history, lastTurn } = world.state;
  const since = run.setUp ?? zones.stack.at(-1) ?? Infinity;
  const turnedSince =
    view.id === run.self &&
    [...lastTurn, ...history].some(({ on, object, moment = 0 }) => on === 'transform' && object?.id === view.id && moment > since);
  const barred = has(view, 'daybound') || has(view, 'nightbound') || ruleOn(world, view, 'cant-transform');
  if ((piece.layout !== 'transform' && piece.layout !== 'modal') || form || turnedSince || barred) return false;
  if (!isPermanentCard(printedView({ ...view.object, face: 1 - face }))) return false;
  turnOver(world, view);
  return true;
}

/** 710.4 */
export function flip(world: World, { id, name, controller, object }: View): boolean {
  if (object.form ?? object.copies) throw new Unknown(`It cannot flip ${name}, which is a copy of another card or face down.`);
  if (object.piece.layout !== 'flip' || object.face > 0) return false;
  world.update(id, { face: 1 });
  world.tell(`${name} flips, and is now ${nameOf(world, id)}`, '710.2');
  world.emit({ on: 'other', player: controller });
  return true;
}

/** An instant or sorcery card stays face down (701.40g). `more` is what else changes about it as it turns. */
export function turnFaceUp(world: World, { id, controller, object }: View, more?: () => void): boolean {
  if (!object.faceDown || !isPermanentCard(printedView({ ...object, form: undefined }))) return false;
  world.together(() => {
    world.update(id, { faceDown: undefined, manifested: undefined, form: undefined, stamp: world.tick() });
    world.tell(`${nameOf(world, id)} is now face up`, '708.8');
    more?.();
    world.emit({ on: 'turn-face-up', player: controller, object: world.view(id) });
  });
  return true;
}

/** A permanent with two faces cannot be (712.16). */
export function turnFaceDown(world: World, { id, name, controller, object }: View): boolean {
  if (object.faceDown || object.piece.layout === 'transform' || object.piece.layout === 'modal' || object.piece.melds) return false;
  if (object.form ?? object.copies) throw new Unknown(`It cannot turn ${name} face down while it is a copy of something.`);
  world.update(id, { ...faceDown(object, []), stamp: world.tick() });
  world.tell(`${name} is turned face down`, '708.2a');
  world.emit({ on: 'other', player: controller });
  return true;
}

export function unlock(world: World, door: number, { self, you }: Run): Noted {
  const { unlocked = [], piece } = world.object(self);
  world.update(self, { unlocked: [...unlocked, door] });
  world.tell(`${you} unlocks ${piece.forms[door]?.printed.name}`, '709.5e');
  world.emit({ on: 'unlock', player: you, object: world.view(self), amount: door });
  return noted([self]);
}

/** A copy of a card, or of one face of it, that can be cast (707.12). */
export function copyCard(world: World, { piece, zone }: GameObject, player: Player, face?: number): ObjectId {
  const only = face === undefined ? undefined : piece.forms[face];
  const copy: Piece = {
    ...newPiece(world, 'copy', only ?? piece.forms[0]),
    fault: piece.fault,
    ...(!only && { layout: piece.layout, forms: piece.forms, plain: piece.plain }),
  };
  const id = world.tick();
  place(world, newObject(id, copy, player, only ? 'banished' : zone));
  return id;
}

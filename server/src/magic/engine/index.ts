import type { Choose } from '../../core/choice';
import { unreachable } from '../../core/text';
import type { Action } from './actions';
import { activate } from './activating';
import { cast } from './casting';
import { declareAttackers } from './combat/attack';
import { declareBlockers } from './combat/block';
import type { Note } from './notes';
import { playLand, turnUp } from './special';
import type { State, Waiting } from './state';
import { beforePriority, beginStep, chooseForSetup, pass } from './turn';
import { nameOf } from './words';
import { World } from './world';

const AUTOMATIC: Partial<Record<Waiting, (world: World) => void>> = { setup: chooseForSetup, step: beginStep, checks: beforePriority };

/** Whether the next action is `proceed`. */
export function isAutomatic(state: State): boolean {
  return state.waiting in AUTOMATIC;
}

function perform(world: World, action: Action): void {
  const { waiting, priority } = world.state;
  const expect = (ready: boolean): void => {
    if (!ready) throw new Error(`The game is waiting for ${waiting}, not for ${action.kind}.`);
  };
  switch (action.kind) {
    case 'proceed':
      expect(waiting in AUTOMATIC);
      return AUTOMATIC[waiting]?.(world);
    case 'attack':
      expect(waiting === 'attackers');
      return declareAttackers(world, action.attacks);
    case 'block':
      expect(waiting === 'blockers');
      return declareBlockers(world, action.blocks);
    case 'pass':
      expect(waiting === 'priority');
      return pass(world);
    case 'cast':
    case 'play-land':
    case 'activate':
    case 'turn-up':
      expect(waiting === 'priority' && action.player === priority);
      // The player keeps priority (117.3c).
      world.keep({ waiting: 'checks', passed: false, culprit: { name: nameOf(world, action.id), line: action.line } });
      if (action.kind === 'cast') return cast(world, action);
      return action.kind === 'activate'
        ? activate(world, action)
        : action.kind === 'turn-up'
          ? turnUp(world, action)
          : playLand(world, action);
    default:
      return unreachable(action);
  }
}

/**
 * The rules of Magic as one pure function. Throws `Illegal` for an action that they forbid, `Unknown` where unread text could
 * matter, and `Runaway`; the state passed in is never changed.
 */
export function step(state: State, action: Action, choose: Choose): { state: State; notes: readonly Note[] } {
  const world = new World(state, choose);
  perform(world, action);
  return { state: world.finish(), notes: world.notes };
}

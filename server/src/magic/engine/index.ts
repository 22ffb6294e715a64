import { Budget } from '../../core/budget';
import type { Choose } from '../../core/choice';
import { unreachable } from '../../core/text';
import { runSteps } from './effects';
import { canPay, payCosts } from './effects/playing/costs';
import { conclude, onlookers } from './events/triggers';
import type { Action } from './state/actions';
import { activate } from './effects/playing/activating';
import { cast } from './effects/playing/proposing';
import { declareAttackers } from './flow/combat/attack';
import { declareBlockers } from './flow/combat/block';
import type { Note } from './state/notes';
import { playLand, turnUp } from './flow/special-actions';
import type { State, Waiting } from './state/state';
import { beforePriority, beginStep, chooseForSetup, pass } from './flow/turn';
import { nameOf } from './query/words';
import { type Procedures, World } from './query/world';

const PROCEDURES: Procedures = { onlookers, conclude, runSteps, canPay, payCosts };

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
      world.keep({ waiting: 'checks', passes: 0, culprit: { name: nameOf(world, action.id), line: action.line } });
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
export function step(state: State, action: Action, choose: Choose, budget?: Budget): { state: State; notes: readonly Note[] } {
  const world = new World(state, budget, { choose, procedures: PROCEDURES });
  perform(world, action);
  return { state: world.finish(), notes: world.notes };
}

import { STEPS, type MagicStep } from '../../../core/move';
import type { Step } from '../../model';
import { noted, NOTHING, playersOf } from '../query/select';
import { reportOutcome, takeOff } from './playing/stack';
import type { Noted, Run } from '../state/state';
import type { World } from '../query/world';

export const COMBAT: readonly MagicStep[] = STEPS.magic.slice(
  STEPS.magic.indexOf('beginning of combat'),
  STEPS.magic.indexOf('main phase 2'),
);

/** The last step of each phase. */
const CLOSERS: readonly MagicStep[] = ['draw step', 'main phase 1', 'end of combat', 'main phase 2', 'cleanup'];

export function extraCombat(world: World, { after, main }: Step & { do: 'extra-combat' }): Noted {
  const { step, ahead } = world.state;
  if ((after === 'main' && !step.startsWith('main phase')) || (after === 'combat' && !COMBAT.includes(step))) return NOTHING;
  const at = CLOSERS.includes(step) ? 0 : ahead.findIndex((later) => CLOSERS.includes(later)) + 1;
  world.set({ ahead: ahead.toSpliced(at, 0, ...COMBAT, ...(main ? ['main phase 2' as const] : [])) });
  world.tell(`There will be an additional combat phase${main ? ', and then a main phase' : ''}`, '500.8');
  return noted([], 1, true);
}

export function skipName(what: 'turn' | MagicStep): string {
  return what === 'untap' ? 'untap step' : what === 'beginning of combat' ? 'combat phase' : what;
}

export function skip(world: World, { player: who, next }: Step & { do: 'skip' }, run: Run): Noted {
  const players = playersOf(world, who, run);
  for (const player of players) {
    world.setPlayer(player, { skips: [...(world.state.players[player].skips ?? []), next] });
    world.tell(`${player} will skip their next ${skipName(next)}`, '614.10');
  }
  return noted(players);
}

/** Everything on the stack is exiled, and once state-based actions are done play goes to the cleanup step (724.1). */
export function endTurn(world: World, run: Run): Noted {
  world.tell('The turn ends', '724.1');
  world.keep({ pending: [] });
  const resolving = world.state.zones.stack.findLast((id) => world.object(id).play?.scope.self === run.self);
  for (const id of world.state.zones.stack) {
    if (id !== resolving) reportOutcome(world, id, 'removed', '724.1b');
    takeOff(world, id, 'banished', { rule: '724.1b' });
  }
  world.set({ ending: true, ahead: ['cleanup'] });
  return noted([], 1, true);
}

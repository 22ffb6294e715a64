import type { Match, Placed, Setup } from '../../core/game';
import { Judge } from './match';

export function start(setup: Setup): Match {
  return Judge.start(setup);
}

/** Whatever a line does with a Magic card, one that the setup does not place starts in the hand. */
export function home(): Pick<Placed, 'zone' | 'set'> {
  return { zone: 'hand' };
}

import type { Player } from '../../../core/move';
import { listed } from '../../../core/text';
import { orNext } from '../query/seats';
import { crownOf, INITIATIVE } from '../query/select';
import { World } from '../query/world';
import { GAME_RULE } from '../state/setup';
import type { GameObject } from '../state/state';
import { lastKnown, moveAll, place } from './moving';

// Losing, and what a player takes along when the game goes on without them (800.4).

function depart(world: World, losers: readonly Player[]): void {
  const isTheirs = ({ owner, marks }: GameObject): boolean => losers.includes(owner) && !marks?.some(({ mark }) => mark === GAME_RULE);
  const [crown, initiative] = [crownOf(world), crownOf(world, INITIATIVE)];
  const leaving = [...world.state.objects.values()].filter(isTheirs).map(({ id }) => lastKnown(world, world.view(id)));
  world.tell(`${listed(losers)} ${losers.length > 1 ? 'leave' : 'leaves'} the game, with every card that they own`, '800.4a');
  for (const gone of leaving) {
    const { id, object, controller } = gone.view;
    if (object.zone === 'stack') world.note({ note: 'outcome', id, outcome: 'removed', rule: '800.4a' });
    if (object.zone === 'field') world.emit({ on: 'move', player: controller, object: gone.view });
    world.drop(gone);
  }
  const { playing, phasedOut } = world.state;
  world.set({
    playing: playing.filter((player) => !losers.includes(player)),
    phasedOut: phasedOut.filter(({ view }) => !isTheirs(view.object)),
  });
  for (const player of losers) world.emit({ on: 'perform', player, label: 'lose the game' });
  // An effect that gave them control of something now gives it to nobody.
  const stranded = [...world.views('field'), ...world.views('stack')].filter(({ controller }) => losers.includes(controller));
  moveAll(
    world,
    stranded.map(({ id }) => ({ id, to: 'banished', rule: '800.4a' })),
  );
  const heir = orNext(world.state, world.state.active);
  if (initiative && !world.exists(initiative.id)) {
    place(world, { ...initiative.object, id: world.tick(), owner: heir, controller: heir });
    world.tell(`${heir} takes the initiative`, '726.4');
    world.emit({ on: 'perform', player: heir, label: 'take the initiative' });
  }
  if (!crown || world.exists(crown.id)) return;
  place(world, { ...crown.object, id: world.tick(), owner: heir, controller: heir });
  world.tell(`${heir} becomes the monarch`, '725.4');
  world.emit({ on: 'become-monarch', player: heir });
}

/** These players lose at once. The last one left wins, and with none left it is a draw (104.2a, 104.4a). */
export function eliminate(world: World, losers: readonly Player[]): void {
  for (const loser of losers) world.setPlayer(loser, { result: 'loses' });
  const [first, second] = world.state.playing.filter((player) => !losers.includes(player));
  if (second) return world.together(() => depart(world, losers));
  if (first) world.setPlayer(first, { result: 'wins' });
  world.keep({ waiting: 'over' });
}

// Dungeons (309) and the initiative (726). A player's dungeons are cards in their sideboard.
import type { Ability, Room, Selector, Step, Trigger, Zone } from '../../model';
import type { GameObject, Noted, ObjectId, Run, View } from '../state/state';
import { crown } from './monarch';
import { INITIATIVE, noted, NOTHING, playerOf, playersOf } from '../query/select';
import type { Player } from '../../../core/move';
import type { Range } from '../../../core/place';
import { Unknown } from '../../../core/finding';
import { World } from '../query/world';
import { abilitiesOf } from '../state/views';
import { chooseEntities, chooseWord } from '../query/options';
import { doubtOwn, refuseFaulty, unreadOn } from '../query/unread';
import { lastKnown, place } from '../events/moving';
import { newObject } from '../state/setup';
import { nameKey } from '../../../core/text';

const UNDERCITY = 'Undercity';
const YOU: Selector = { is: 'you' };

const dungeonsOf = (world: World, player: Player, zone: Zone): View[] =>
  world
    .cardsOf(player, zone)
    .map((id) => world.view(id))
    .filter(({ types }) => types.includes('dungeon'));

/** Its rooms, topmost first. */
function roomsOf(world: World, dungeon: View): Room[] {
  doubtOwn(world, dungeon, 'resolving', 'command');
  refuseFaulty(dungeon.object.piece);
  const rooms = abilitiesOf(dungeon, 'triggered').flatMap(({ ability }) => ability.room ?? []);
  const joinedUp = rooms.every(
    ({ exits }, index) =>
      (exits.length > 0 || index === rooms.length - 1) && exits.every((exit) => rooms.findIndex(({ name }) => name === exit) > index),
  );
  if (rooms.length === 0 || !joinedUp || unreadOn(world, dungeon).some(({ ability }) => ability.frame === 'static'))
    throw new Unknown(
      `It cannot find the way through ${dungeon.name}. Write each room as “Gate — Scry 1. (Leads to: Hall, Cellar)”, above those that it leads to.`,
    );
  return rooms;
}

/** It is no change of zones, for a dungeon that is not in the command zone is outside the game. */
function shift(world: World, view: View, zone: Zone): ObjectId {
  const id = world.tick();
  world.drop(lastKnown(world, view));
  place(world, newObject(id, view.object.piece, view.object.owner, zone));
  return id;
}

export function complete(world: World, dungeon: View): void {
  const player = dungeon.object.owner;
  shift(world, dungeon, 'extra');
  world.setPlayer(player, { completedDungeon: true });
  world.tell(`${player} completes ${dungeon.name}`, '309.7');
  world.emit({ on: 'perform', player, label: 'complete a dungeon' });
}

export const isAtBottom = ({ room }: GameObject): boolean => room?.exits.length === 0;

const isCalled = ({ name, subtypes }: View, word: string): boolean => [name, ...subtypes].some((each) => nameKey(each) === nameKey(word));

function start(world: World, player: Player, into: string | undefined, run: Run): View {
  const fitting = dungeonsOf(world, player, 'extra').filter((view) => (into ? isCalled(view, into) : !isCalled(view, UNDERCITY)));
  const asking = { kind: 'choice', player, prompt: 'a dungeon', min: 1, max: 1 } as const;
  const [id] =
    fitting.length > 0
      ? chooseEntities(
          world,
          run,
          fitting.map((view) => view.id),
          asking,
        )
      : [];
  if (id === undefined)
    throw new Unknown(
      `It knows of no dungeon for ${player} to enter. Put a card of the type “Dungeon${into ? ` — ${into}` : ''}” in “${player} sideboard:”.`,
    );
  return world.view(shift(world, world.view(id), 'command'));
}

/** 701.49 */
export function venture(world: World, { player: who, into }: Step & { do: 'venture' }, run: Run): Noted {
  const players = playersOf(world, who, run);
  for (const player of players) {
    const [current] = dungeonsOf(world, player, 'command');
    if (current && isAtBottom(current.object)) complete(world, current);
    const dungeon = current && !isAtBottom(current.object) ? current : start(world, player, into, run);
    const exits = dungeon.object.room?.exits;
    const open = roomsOf(world, dungeon).filter(({ name }, index) => (exits ? exits.includes(name) : index === 0));
    const room =
      open[
        open.length > 1
          ? chooseWord(
              world,
              run,
              player,
              `the next room of ${dungeon.name}`,
              open.map(({ name }) => ({ word: name })),
            )
          : 0
      ];
    world.update(dungeon.id, { room });
    world.tell(`${player} enters “${room?.name}” in ${dungeon.name}`, '701.49');
    world.emit({ on: 'perform', player, object: world.view(dungeon.id), label: `enter ${room?.name}` });
  }
  return noted(players);
}

/** 726.2 */
function inherentAbilities(at: Range): Ability[] {
  const delve: Step = { do: 'venture', at, player: YOU, into: UNDERCITY };
  const seize: Step = { do: 'take-initiative', at, player: { is: 'controller', of: { is: 'event', role: 'object' } } };
  const source: Selector = { is: 'all', filter: { tests: [{ test: 'type', type: 'creature' }] } };
  const abilities: [Trigger, Step][] = [
    [{ events: [{ on: 'step', step: 'upkeep', of: YOU }] }, delve],
    [{ events: [{ on: 'damage', source, to: YOU, combat: true }], atLeast: 1 }, seize],
    [{ events: [{ on: 'perform', action: 'take the initiative', player: YOU }] }, delve],
  ];
  return abilities.map(([trigger, step], index) => ({
    kind: 'triggered',
    at,
    number: index + 1,
    zone: 'command',
    trigger,
    body: { targets: [], steps: [step] },
  }));
}

export function takeInitiative(world: World, who: Selector, run: Run): Noted {
  const player = playerOf(world, who, run);
  if (!player) return NOTHING;
  crown(world, player, INITIATIVE, { name: 'Initiative Token', abilities: inherentAbilities(run.at) }, run);
  world.tell(`${player} takes the initiative`, '726.3');
  world.emit({ on: 'perform', player, label: 'take the initiative' });
  return noted([player]);
}

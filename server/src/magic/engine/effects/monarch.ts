// The monarch (725). An object in that player's command zone holds the two abilities that the rules give no source.
import type { Range } from '../../../core/place';
import type { Player } from '../../../core/move';
import type { Ability, Characteristics, Selector, Step } from '../../model';
import { lastKnown, newPiece, place } from '../events/moving';
import { crownOf, type INITIATIVE, MONARCH, noted, NOTHING, playerOf } from '../query/select';
import { newObject } from '../state/setup';
import type { Noted, Run } from '../state/state';
import { formOf } from '../state/views';
import type { World } from '../query/world';

const YOU: Selector = { is: 'you' };
/** 725.2 */
function inherentAbilities(at: Range): Ability[] {
  const draw: Step = { do: 'draw', at, player: YOU, amount: 1 };
  const usurp: Step = { do: 'become-monarch', at, player: { is: 'controller', of: { is: 'event', role: 'object' } } };
  const source: Selector = { is: 'all', filter: { tests: [{ test: 'type', type: 'creature' }] } };
  return [
    {
      kind: 'triggered',
      at,
      number: 1,
      zone: 'command',
      trigger: { events: [{ on: 'step', step: 'end step', of: YOU }] },
      body: { targets: [], steps: [draw] },
    },
    {
      kind: 'triggered',
      at,
      number: 2,
      zone: 'command',
      trigger: { events: [{ on: 'damage', source, to: YOU, combat: true }] },
      body: { targets: [], steps: [usurp] },
    },
  ];
}

/** Gives a player the object with that mark, which only one player has at a time. */
export function crown(
  world: World,
  player: Player,
  mark: typeof MONARCH | typeof INITIATIVE,
  token: Pick<Characteristics, 'name' | 'abilities'>,
  { text }: Run,
): void {
  const old = crownOf(world, mark);
  if (old) world.drop(lastKnown(world, old));
  const printed = { ...token, colors: [], supertypes: [], types: [], subtypes: [] };
  const piece = old?.object.piece ?? newPiece(world, 'emblem', formOf(printed, text));
  place(world, { ...newObject(world.tick(), piece, player, 'command'), marks: [{ mark }] });
}

export function becomeMonarch(world: World, who: Selector, run: Run): Noted {
  const player = playerOf(world, who, run);
  if (!player || crownOf(world)?.controller === player) return NOTHING;
  crown(world, player, MONARCH, { name: 'Monarch Token', abilities: inherentAbilities(run.at) }, run);
  world.tell(`${player} becomes the monarch`, '725.3');
  world.emit({ on: 'become-monarch', player });
  return noted([player]);
}

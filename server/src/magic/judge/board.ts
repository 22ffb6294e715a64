import type { Board, CardView, PlayerView } from '../../core/board';
import type { Player } from '../../core/move';
import { cardOption } from '../engine/options';
import type { ObjectId, State, View } from '../engine/state';
import { doubtAbout } from '../engine/unread';
import { formNow, isAbility, isCreature } from '../engine/views';
import { look, type World } from '../engine/world';

function keywordsOf(view: View): string[] {
  return [...new Set(view.abilities.flatMap(({ ability }) => [...ability.keyword ? [ability.keyword] : [], ...'label' in ability ? [ability.label] : []]))];
}

function cardView(world: World, id: ObjectId): CardView {
  const view = world.view(id);
  const { owner, zone, tapped, damage, counters, attachedTo } = view.object;
  const sized = isCreature(view) || (zone !== 'field' && formNow(view.object).printed.power !== undefined);
  return {
    ...cardOption(world, id), owner, zone, damage, counters, keywords: keywordsOf(view), doubt: doubtAbout(view),
    states: zone === 'field' ? [tapped ? 'tapped' : 'untapped', view.object.faceDown ? 'face-down' : 'face-up'] : [],
    power: sized ? view.power : undefined,
    toughness: sized ? view.toughness : undefined,
    attachedTo: typeof attachedTo === 'number' ? world.object(attachedTo).piece.id : attachedTo,
  };
}

const boards = new WeakMap<State, Board>();

export function boardOf(state: State): Board {
  const known = boards.get(state);
  if (known) return known;
  const world = look(state);
  const player = (who: Player): PlayerView => {
    const { life, pool, result } = state.players[who];
    return { life, mana: pool.length, result };
  };
  const board: Board = {
    turn: state.turn, turnPlayer: state.active, step: state.step, priority: state.waiting === 'priority' ? state.priority : undefined,
    players: { A: player('A'), B: player('B') },
    cards: Object.values(state.zones).flat().filter((id) => !isAbility(world.object(id))).map((id) => cardView(world, id)),
    stack: state.zones.stack.map((id) => cardOption(world, id)),
  };
  boards.set(state, board);
  return board;
}

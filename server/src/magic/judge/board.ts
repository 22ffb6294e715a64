import type { Board, CardView, PlayerView } from '../../core/board';
import { Budget, TooMuchWork } from '../../core/budget';
import { Unknown } from '../../core/finding';
import { bySeat, type Player } from '../../core/move';
import { cardOption } from '../engine/query/options';
import type { GameObject, State, View } from '../engine/state/state';
import { doubtAbout } from '../engine/query/unread';
import { formNow, isAbility, isCreature } from '../engine/state/views';
import { MANA_NAMES } from '../engine/query/words';
import { look, World } from '../engine/query/world';
import { ALL_SUBTYPES, subtypeKind } from '../reader';

function keywordsOf(view: View): string[] {
  return [
    ...new Set(
      view.abilities.flatMap(({ ability, chosen = view.object.chosen }) => {
        const color = Object.entries(MANA_NAMES).find(([letter]) => letter === chosen?.color)?.[1];
        const labels = 'label' in ability ? [ability.label, ability.label.replace('the chosen color', color ?? 'the chosen color')] : [];
        return ability.keyword ? [ability.keyword, ...labels] : labels;
      }),
    ),
  ];
}

function typesOf({ supertypes, types, subtypes, colors, everyCreatureType }: View): string[] {
  const shades = Object.entries(MANA_NAMES).flatMap(([letter, name]) => (colors.some((color) => color === letter) ? [name] : []));
  const every = everyCreatureType ? ALL_SUBTYPES.filter((subtype) => subtypeKind(subtype) === 'creature') : [];
  return [...supertypes, ...types, ...subtypes, ...every, ...(shades.length > 0 ? shades : ['colorless'])];
}

function cardView(world: World, view: View): CardView {
  const { owner, zone, tapped, damage, counters, attachedTo, faceDown } = view.object;
  const { id, name, aliases, holder, likeness, height } = cardOption(world, view.id);
  const transformed = view.object.piece.layout === 'transform' && view.object.face > 0;
  const sized = isCreature(view) || (zone !== 'field' && formNow(view.object).printed.power !== undefined);
  return {
    kind: 'card',
    id,
    name,
    aliases,
    holder,
    likeness,
    height,
    owner,
    zone,
    damage,
    counters,
    keywords: keywordsOf(view),
    doubt: doubtAbout(world, view),
    states:
      zone === 'field'
        ? [tapped ? 'tapped' : 'untapped', faceDown ? 'face-down' : 'face-up', ...(transformed ? (['transformed'] as const) : [])]
        : [],
    types: typesOf(view),
    power: sized ? view.power : undefined,
    toughness: sized ? view.toughness : undefined,
    attachedTo: typeof attachedTo === 'number' ? world.object(attachedTo).piece.id : attachedTo,
  };
}

function cardsOf(world: World): CardView[] {
  const cards: CardView[] = [];
  // Most cards are Blanks that lie one under another in a library, and differ only in their ids.
  let above: { readonly object: GameObject; readonly card: CardView } | undefined;
  for (const ids of Object.values(world.state.zones)) {
    for (const id of ids) {
      const object = world.object(id);
      if (isAbility(object)) continue;
      const resting = object.zone === 'deck' && !world.sheet.views.has(id) && Object.keys(object.counters).length === 0;
      const twin = resting && above?.object.piece.forms === object.piece.forms && above.object.owner === object.owner ? above : undefined;
      const card = twin ? { ...twin.card, id: object.piece.id } : cardView(world, world.view(id));
      above = twin ?? (resting ? { object, card } : undefined);
      cards.push(card);
    }
  }
  return cards;
}

const boards = new WeakMap<State, Board>();

/** Enough for any board that a scenario could play on. */
const LAYER_WORK = 200_000;

/** A board is shown even where the work ran out, with its cards as printed and in doubt. */
function lookWithin(state: State): { world: World; doubt?: string } {
  const unlimited = new Budget(Infinity);
  try {
    look(state, new Budget(LAYER_WORK));
    return { world: look(state, unlimited) };
  } catch (error) {
    if (!(error instanceof TooMuchWork || error instanceof Unknown)) throw error;
    return {
      world: new World(state, unlimited).withoutEffects(),
      doubt:
        error instanceof TooMuchWork ? 'more continuous effects than Fizzle works out' : 'an effect that could mean one of several players',
    };
  }
}

export function boardOf(state: State): Board {
  const known = boards.get(state);
  if (known) return known;
  const { world, doubt } = lookWithin(state);
  const player = (who: Player): PlayerView => {
    const { life, pool, result, counters } = state.players[who];
    return { life, mana: pool.length, result, counters };
  };
  const board: Board = {
    turn: state.turn,
    turnPlayer: state.active,
    step: state.step,
    priority: state.waiting === 'priority' ? state.priority : undefined,
    seats: state.seats,
    players: bySeat(player),
    cards: doubt ? cardsOf(world).map((card) => ({ ...card, doubt })) : cardsOf(world),
    phasedOut: state.phasedOut.map(({ view }) => ({ ...cardView(world, view), states: ['phased out'] })),
    stack: state.zones.stack.map((id) => cardOption(world, id)),
  };
  boards.set(state, board);
  return board;
}

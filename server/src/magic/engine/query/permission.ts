// Who may play a card, with which face, and from where.
import type { CastingAbility } from '../../model';
import type { Cast, PlayLand } from '../state/actions';
import { applying } from './actives';
import { holds } from './amounts';
import { changed } from './characteristics';
import { bestowed, faceDown, morphOf } from '../state/forms';
import type { Reason } from '../state/illegal';
import { isLayered } from './layers';
import type { GameObject, Held, View } from '../state/state';
import { abilitiesOf, printedView, scopeOf } from '../state/views';
import { doubt, doubtOwn } from './unread';
import type { World } from './world';

function castAs(object: GameObject, action: Cast | PlayLand): Held<CastingAbility & { kind: 'alternative-cost' }> | undefined {
  return abilitiesOf(object.piece.forms[0], 'alternative-cost').find(
    ({ ability }) => ability.as && action.kind === 'cast' && action.with.includes(ability.keyword ?? ''),
  );
}

/** What the way that it is cast makes of the card: face down, an Aura, or its back face. */
export function guise(world: World, action: Cast | PlayLand): Partial<GameObject> | undefined {
  const object = world.object(action.id);
  const morph = morphOf(object);
  if (action.kind === 'cast' && morph && action.with.includes(morph.ability.keyword ?? 'morph')) return faceDown(object);
  const cost = castAs(object, action);
  return cost && (cost.ability.as === 'aura' ? bestowed(object, cost) : { face: 1 });
}

/** Characteristic-defining abilities work everywhere (604.3), and so does one that only says where it does not (113.6c). */
function defined(world: World, printed: View): View {
  let view = printed;
  for (const held of abilitiesOf(printed, 'static')) {
    const { defining, zone, to, while: condition } = held.ability;
    const roams = zone === undefined && to.is === 'self' && condition !== undefined && holds(world, condition, scopeOf(printed, held));
    const changes = held.ability.changes.filter(isLayered).filter(({ change }) => defining === true || (roams && change !== 'gain'));
    for (const change of changes) view = changed(world, view, change, scopeOf(printed, held), 0);
  }
  return view;
}

/** The card as the spell or land that it would be. */
export function proposed(world: World, action: Cast | PlayLand, zone: 'stack' | 'field'): View {
  const { id, face, player } = action;
  const object = world.object(id);
  const casting = action.x ? { x: action.x, paid: {} } : undefined;
  const view = defined(world, printedView({ ...object, zone, face, controller: player, casting, ...guise(world, action) }));
  const cost = castAs(object, action);
  const more = [
    ...world.view(id).abilities.filter(({ stamp }) => stamp !== undefined),
    ...(cost && !view.abilities.includes(cost) ? [cost] : []),
  ];
  return more.length > 0 ? { ...view, abilities: [...view.abilities, ...more] } : view;
}

/** The card where it is, but with the face that would be played. */
export function whereItIs(world: World, action: Cast | PlayLand): View {
  return { ...proposed(world, action, 'stack'), object: world.object(action.id), controller: world.view(action.id).controller };
}

export function permissions(world: World, action: Cast | PlayLand): readonly { castOnly?: boolean; free?: boolean }[] {
  return applying(world, 'playable', whereItIs(world, action))
    .filter(({ scope, change, effect }) => scope.you === action.player && !(change.later && effect?.turn === world.state.turn))
    .map(({ change }) => change);
}

/** `alternative` is the alternative cost that was chosen. */
export function placeObstacle(
  world: World,
  action: Cast | PlayLand,
  card: View,
  alternative?: CastingAbility & { kind: 'alternative-cost' },
): Reason | undefined {
  const from = alternative?.from;
  const { zone, owner, marks } = world.object(action.id);
  const deed = action.kind === 'cast' ? 'cast' : 'play';
  const adventuring = zone === 'banished' && action.face === 0 && marks?.find(({ mark }) => mark === 'adventure');
  const holder = adventuring && !from ? (adventuring.player ?? owner) : owner;
  // Casting without paying is an alternative cost, and a spell has only one (118.9a).
  const priced = alternative !== undefined || card.object.faceDown;
  const allowed =
    permissions(world, action).some(({ castOnly, free }) => (deed === 'cast' || !castOnly) && !(free && priced)) &&
    zone !== 'field' &&
    zone !== 'stack';
  const home = from ? zone === from : zone === 'hand' || (deed === 'cast' && zone === 'command') || adventuring;
  if ((home && holder === action.player) || (allowed && (from ?? 'hand') === 'hand' && !alternative?.handOnly)) return undefined;
  if (zone !== 'field' && zone !== 'stack') {
    doubt(world, 'casting');
    doubtOwn(world, world.view(action.id), 'announcing');
    doubtOwn(world, world.view(action.id), 'option');
  }
  if (home) return { why: 'not-yours', name: card.name, deed, holder };
  const other = abilitiesOf(card, 'alternative-cost').find(({ ability }) => ability.from === zone);
  return {
    why: 'zone',
    name: card.name,
    deed,
    zone,
    needs: from ?? 'hand',
    with: owner === action.player ? other?.ability.keyword : undefined,
  };
}

export function faceObstacle(card: View, face: number): Reason | undefined {
  return face > 0 && card.object.piece.layout === 'transform' ? { why: 'back-face', name: card.name } : undefined;
}

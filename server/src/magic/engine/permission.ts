// Who may play a card, with which face, and from where.
import type { Zone } from '../model';
import type { Cast, PlayLand } from './actions';
import { applying } from './actives';
import { faceDown, morphOf } from './forms';
import type { Reason } from './illegal';
import type { GameObject, View } from './state';
import { doubtPermission } from './unread';
import { abilitiesOf, printedView } from './views';
import type { World } from './world';

/** How the card is turned, if this is a cast with its morph ability. */
export function hidden(world: World, action: Cast | PlayLand): Partial<GameObject> | undefined {
  const object = world.object(action.id);
  const morph = morphOf(object);
  return action.kind === 'cast' && morph && action.with.includes(morph.ability.keyword ?? 'morph') ? faceDown(object, morph) : undefined;
}

/** The card as the spell or land that it would be. */
export function proposed(world: World, action: Cast | PlayLand, zone: 'stack' | 'field'): View {
  const { id, face, player } = action;
  const view = printedView({ ...world.object(id), zone, face, controller: player, ...hidden(world, action) });
  const granted = world.view(id).abilities.filter(({ stamp }) => stamp !== undefined);
  return granted.length > 0 ? { ...view, abilities: [...view.abilities, ...granted] } : view;
}

/** The card where it is, but with the face that would be played. */
export function whereItIs(world: World, action: Cast | PlayLand): View {
  return { ...proposed(world, action, 'stack'), object: world.object(action.id), controller: world.view(action.id).controller };
}

export function permissions(world: World, action: Cast | PlayLand): readonly { castOnly?: boolean; free?: boolean }[] {
  return applying(world, 'playable', whereItIs(world, action)).filter(({ scope }) => scope.you === action.player).map(({ change }) => change);
}

/** `from` is the zone that a chosen alternative cost works from. */
export function placeObstacle(world: World, action: Cast | PlayLand, card: View, from?: Zone): Reason | undefined {
  const { zone, owner, marks } = world.object(action.id);
  const deed = action.kind === 'cast' ? 'cast' : 'play';
  const adventuring = zone === 'banished' && action.face === 0 && marks?.some(({ mark }) => mark === 'adventure');
  const allowed = permissions(world, action).some(({ castOnly }) => deed === 'cast' || !castOnly) && zone !== 'field' && zone !== 'stack';
  const home = from ? zone === from : zone === 'hand' || (deed === 'cast' && zone === 'command') || adventuring;
  if ((home && owner === action.player) || (allowed && (from ?? 'hand') === 'hand')) return undefined;
  doubtPermission(world, action.id);
  if (home) return { why: 'not-yours', name: card.name, deed, holder: owner };
  const other = abilitiesOf(card, 'alternative-cost').find(({ ability }) => ability.from === zone);
  return { why: 'zone', name: card.name, deed, zone, needs: from ?? 'hand', with: owner === action.player ? other?.ability.keyword : undefined };
}

export function faceObstacle(card: View, face: number): Reason | undefined {
  return face > 0 && card.object.piece.layout === 'transform' ? { why: 'back-face', name: card.name } : undefined;
}

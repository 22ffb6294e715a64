import type { Face, GameId } from '../../core/card';

/** The numbers in a card's corner, or nothing. */
export function statsOf(game: GameId, face: Face): string {
  if (face.loyalty !== undefined) return `Loyalty ${face.loyalty}`;
  if (face.defense !== undefined) return `Defense ${face.defense}`;
  if (face.scale !== undefined && face.power === undefined) return `Scale ${face.scale}`;
  if (face.power === undefined) return '';
  if (game === 'magic') return `${face.power}/${face.toughness ?? ''}`;
  return face.toughness === undefined ? `ATK ${face.power}` : `ATK ${face.power} / DEF ${face.toughness}`;
}

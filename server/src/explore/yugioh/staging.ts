// What the plays that raise a trigger's event have in common.
import type { Card } from '../../core/card';
import type { Player } from '../../core/move';
import type { Filter } from '../../yugioh/model';
import { nameOf, prop, type Sketch } from '../sketch';
import type { Cast } from './cast';

/** How the event comes about. All but `alone` put something after it. */
export type Way = 'cost' | 'material' | 'link 2' | 'then' | 'alone';

/** The card that the event happens to. */
export interface Patient {
  readonly card: Card;
  readonly player: Player;
}

export interface Stage {
  readonly way: Way;
  readonly cast: Cast;
  /** Whose turn it is, where the trigger says. */
  readonly turn?: Player;
}

/** Plays that only the turn player can make. */
export const inTurnOf = (player: Player, { turn = player }: Stage, sketch: Sketch): Sketch[] =>
  turn === player ? [{ ...sketch, start: player === 'A' ? undefined : 'B main phase 1' }] : [];

/** A player activates a stock card, or a card like it that passes `source`: as Chain Link 2, if that is the way. */
export function activation(actor: Player, stock: string, clause: string, { way, cast, turn = 'A' }: Stage, source?: Filter): Sketch[] {
  const card = cast.doing(`Stock ${stock}`, source);
  if (!card) return [];
  const line = [actor, way === 'link 2' ? 'chains' : 'activates', nameOf(card), clause].filter(Boolean).join(' ');
  const props = cast.model(card).kinds.includes('monster') ? [prop(actor, 'field', card.name)] : [];
  return inTurnOf(turn, { way, cast }, { props, lines: way === 'link 2' ? [`${turn} activates [Stock Draw]`, line] : [line] });
}

/** The name of a stock effect that comes slow and fast, and with and without a "then". */
export const variantOf = (stock: string, actor: Player, { way, turn = 'A' }: Stage): string =>
  `${way === 'link 2' || actor !== turn ? 'Quick ' : ''}${stock}${way === 'then' ? ' Then' : ''}`;

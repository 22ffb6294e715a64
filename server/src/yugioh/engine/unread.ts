import { Unknown } from '../../core/finding';
import type { UnreadAbility } from '../model';
import { quoted } from './ask';
import { type Duel, scopeOf, wordsOf } from './duel';
import type { Piece } from './state';
import { isAwake, traitsOf } from './view';
import { onField } from './zones';

/** `role` completes "That text …". */
export function unknown(piece: Piece, ability: UnreadAbility, role: string): Unknown {
  const words = wordsOf(scopeOf(piece, ability.face), ability.at);
  const advice = 'Reword it in the way that printed cards do, or use another card in this scenario.';
  return new Unknown(`It cannot play ${quoted(words)} on ${piece.card.name}, and that text ${role}. ${advice}`, words);
}

export function requireTypeLine(piece: Piece): void {
  if (piece.model.faulty) throw new Unknown(`It cannot read the type line of ${piece.card.name}, so it cannot tell what kind of card that is. Correct the type line.`);
}

/** Unread text that is no effect could be a condition on any use of its card. */
export function requireRulesRead(piece: Piece): void {
  requireTypeLine(piece);
  const rule = piece.model.abilities.find((ability) => ability.kind === 'unread' && ability.as === 'other');
  if (rule?.kind === 'unread') throw unknown(piece, rule, 'could decide whether or how the card can be played');
}

/** An unread continuous effect could change anything while it applies. */
export function requireBoardRead(duel: Duel): void {
  for (const piece of duel.state.pieces.values()) {
    if (onField(piece) && piece.faceUp) requireTypeLine(piece);
    for (const ability of piece.model.abilities) {
      if (ability.kind !== 'unread' || ability.as !== 'continuous' || !isAwake(piece, ability) || traitsOf(duel, piece).negated) continue;
      throw unknown(piece, ability, 'could be applying here');
    }
  }
}

// The words of a card that a message quotes. Nothing else in the engine looks at card text.
import { type CardWords, type Range, wordsAt } from '../../../core/place';
import type { Piece, Scope } from './state';

type Writer = Pick<Scope, 'self' | 'face' | 'gift'>;

export function wordsOf({ self, face, gift }: Writer, at: Range): CardWords {
  return { card: gift?.card ?? self.card, face: gift?.face ?? face, start: at.start, end: at.end };
}

/** The words of an ability before its colon, which say when it can be used; all of them where it has none. */
export function openingOf(scope: Writer, { at }: { readonly at: Range }): CardWords {
  const { card, face } = wordsOf(scope, at);
  const colon = card.faces[face]?.text.indexOf(':', at.start) ?? -1;
  return wordsOf(scope, { start: at.start, end: colon > at.start && colon < at.end ? colon : at.end });
}

/** The one thing that a card does without saying so. */
const IMPLIED = 'Equip this card to a monster';

export const quoted = (words: CardWords): string =>
  `"${(wordsAt(words) || IMPLIED)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.;:,]$/, '')}"`;

/** The first line of its text. */
export function materialsLine({ card }: Piece): CardWords {
  const { text } = card.faces[0];
  return { card, face: 0, start: 0, end: text.includes('\n') ? text.indexOf('\n') : text.length };
}

/** Those of an ability, or all of its face where it has none. */
export function wordsOrFace(scope: Writer, at: Range): CardWords {
  return wordsOf(scope, at.end > at.start ? at : { start: 0, end: scope.self.card.faces[scope.face]?.text.length ?? 0 });
}

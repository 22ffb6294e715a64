import type { Card } from '../../core/card';
import { capital, plain } from '../../core/text';
import type { CardBlock } from '../../document/syntax';
import type { Table } from '../../scenario/result';
import { continuing, type Offer, type Typing, word } from './context';
import { typeLineOffers } from './type-line';

/** The card as if its text ended with what has been typed, so that a blank line or a trailing space counts. */
function cutAt({ card, faces }: CardBlock, face: number, line: number, typed: string): { card: Card; offset: number } {
  const earlier = faces[face]?.text.filter((span) => span.line < line).length ?? 0;
  const text = [...(card.faces[face]?.text.split('\n').slice(0, earlier) ?? []), typed].join('\n');
  const [front, ...others] = card.faces.map((each, index) => (index === face ? { ...each, text } : each));
  return { card: { ...card, faces: [front ?? card.faces[0], ...others] }, offset: text.length };
}

/** The words of a type line, or those that could come next in valid wording. */
export function cardOffers(content: CardBlock, line: number, typing: Typing, table: Table): Offer[] {
  const { card, faces } = content;
  const { before } = typing;
  if (/^\s*(#|\/\/|flavou?r:|note:)/i.test(before) || faces.some(({ name }) => name.line === line)) return [];
  const start = before.search(/[\p{L}'’-]*$/u);
  const written = faces.findIndex(({ text }) => text.some((span) => span.line === line));
  const face =
    written >= 0 ? written : faces.findLastIndex(({ name }, index) => name.line < line && !(card.layout === 'pendulum' && index > 0));
  const source = faces[face];
  if (!source) return [];
  if (written < 0 && (source.typeLine?.line ?? Infinity) >= line) return typeLineOffers(typing, card.game);
  // Straight after a number or a full stop, no word has begun.
  if (start === before.length && /[^\s("“]$/.test(before)) return [];

  const from = source.text.find((span) => span.line === line)?.start ?? plain(before).search(/\S|$/);
  const typed = before.slice(from, Math.max(from, start));
  const cut = cutAt(content, face, line, typed);
  const opens = /(^|[.:;•●] *)$/.test(typed) && !(card.game === 'yugioh' && /; *$/.test(typed));
  const cased = (text: string): string => (opens ? capital(text) : text);
  const own = /(^|, |\b(has|have|gains?|with) )$/.test(typed)
    ? table.keywords.filter(({ defines }) => defines === undefined).map(({ name, text }) => word('wording', name, start, text))
    : [];
  const next = [...new Set(table.game.nextWords(cut.card, face, cut.offset).map(cased))].map((text) => word('wording', text, start));
  return continuing([...own, ...next], typing);
}

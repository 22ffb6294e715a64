import type { Card, Face, Layout } from '../core/card';
import { given, lineOf, linesOf } from './fields';

/** A Magic face as a database gives it. The cost is in braces; `colors` holds letters of "WUBRG". */
export type MagicFields = Readonly<Partial<Record<Exclude<keyof Face, 'scale'>, unknown>>>;

function colorLetters(text: string): string {
  return [...'WUBRG'].filter((letter) => text.includes(letter)).join('');
}

export function magicFace(fields: MagicFields): Face {
  const cost = lineOf(fields.cost);
  const colors = colorLetters(lineOf(fields.colors));
  return {
    name: lineOf(fields.name),
    typeLine: lineOf(fields.typeLine),
    text: linesOf(fields.text),
    ...given({
      cost,
      power: lineOf(fields.power),
      toughness: lineOf(fields.toughness),
      loyalty: lineOf(fields.loyalty),
      defense: lineOf(fields.defense),
      colors: colorLetters(cost) === '' ? colors : '',
      flavor: linesOf(fields.flavor),
      note: linesOf(fields.note),
    }),
  };
}

const LAYOUTS = new Map<string, Layout>([
  ['transform', 'transform'], ['battle', 'transform'], ['modal_dfc', 'modal'], ['split', 'split'], ['aftermath', 'split'],
  ['adventure', 'adventure'], ['flip', 'flip'],
]);

/** The layout that Scryfall, MTGJSON and Cockatrice mean by a word, for a card with several faces. */
export function namedLayout(word: unknown): Layout {
  return LAYOUTS.get(lineOf(word).toLowerCase()) ?? 'other';
}

/** Undefined when a face has no name. `layout` matters only where there are several faces. */
export function magicCard(faces: readonly Face[], layout: Layout = 'other'): Card | undefined {
  const [front, ...rest] = faces;
  if (!front || faces.some((face) => face.name === '')) return undefined;
  return { game: 'magic', name: front.name, layout: rest.length === 0 ? 'single' : layout, faces: [front, ...rest] };
}

import type { Card, Face, Layout } from '../core/card';
import { given, lineOf, linesOf } from './fields';

/** A Magic face as a database gives it. `colors` holds letters of "WUBRG". */
export type MagicFields = Readonly<Partial<Record<Exclude<keyof Face, 'scale'>, unknown>>>;

function colorLetters(text: string): string {
  return [...'WUBRG'].filter((letter) => text.includes(letter)).join('');
}

/** One symbol as tools spell it, without braces: "GU" and "H/G" are "G/U" and "G/P". */
function symbol(inner: string): string {
  return `{${inner
    .toUpperCase()
    .replace(/^([WUBRG2])(?!\1)([WUBRG])$/, '$1/$2')
    .replace(/^[HP]\/(.+)$/, '$1/P')}}`;
}

/** Puts every symbol in braces: "2WW", "W/U1", "{B/R}{B/R}1", "(2/W)". */
export function braced(cost: string): string {
  if (/^(\{(\d+|[A-Z])\})*$/.test(cost)) return cost;
  const pieces = /[{(]([^{}()]*)[})]|(?:\d+|[^\s/{}])(?:\/[A-Z])*|[\s/{}]/giu;
  return cost.replace(pieces, (all, inner?: string) => (/^[\s/{}]+$/.test(all) ? '' : symbol(inner ?? all)));
}

/** Designers' tools write a loyalty cost as "[-2]:" and a hybrid symbol as "{GU}". */
function printedText(text: string): string {
  if (!/\[|\{\w\w\}/.test(text)) return text;
  return text.replace(/^\[([+\-−–]?(?:\d+|X))\] ?:?/gm, '$1:').replace(/\{([WUBRG2][WUBRG])\}/g, (_, inner: string) => symbol(inner));
}

/** What an entry of a designer's file is, if its type line or its frame says that it is no card. */
export function tokenKind(typeLine: string, frame = ''): string | undefined {
  return /\b(token|emblem)s?\b/i.exec(`${typeLine.split(/[—–]| - /)[0]} ${frame}`)?.[1]?.toLowerCase();
}

export function magicFace(fields: MagicFields): Face {
  const cost = braced(lineOf(fields.cost));
  return {
    name: lineOf(fields.name),
    typeLine: lineOf(fields.typeLine),
    text: printedText(linesOf(fields.text)),
    ...given({
      cost,
      power: lineOf(fields.power),
      toughness: lineOf(fields.toughness),
      loyalty: lineOf(fields.loyalty),
      defense: lineOf(fields.defense),
      colors: /[WUBRG]/.test(cost) ? '' : colorLetters(lineOf(fields.colors)),
      flavor: linesOf(fields.flavor),
      note: linesOf(fields.note),
    }),
  };
}

const LAYOUTS = new Map<string, Layout>([
  ['transform', 'transform'],
  ['battle', 'transform'],
  ['modal_dfc', 'modal'],
  ['split', 'split'],
  ['aftermath', 'split'],
  ['adventure', 'adventure'],
  ['flip', 'flip'],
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

/** The layout that a frame's name, or failing that the second face, suggests. */
export function likelyLayout(frame: string, [front, back]: readonly Face[]): Layout {
  if (/adventure/i.test(`${frame} ${back?.typeLine}`)) return 'adventure';
  if (/split|aftermath|fuse/i.test(frame)) return 'split';
  if (/flip/i.test(frame)) return 'flip';
  if (/modal|mdfc/i.test(frame)) return 'modal';
  if (/transform/i.test(frame)) return 'transform';
  if (!front || !back || !/double|dfc/i.test(frame)) return 'other';
  if (/transform|daybound|disturb|craft/i.test(front.text)) return 'transform';
  return back.cost || /\bLand\b/.test(back.typeLine) ? 'modal' : 'transform';
}

/** "2/3" as its two fields. */
export function sizeFields(size: unknown): MagicFields {
  const [power, ...toughness] = lineOf(size).split('/');
  return { power, toughness: toughness.join('/') };
}

/** Parts an entry that holds two halves: "A // B" in its name, type and cost, and a line of dashes in its text. */
export function halvesOf(fields: MagicFields): Face[] {
  const parts = (value: unknown): string[] => lineOf(value).split(/ ?\/\/ ?/);
  const names = parts(fields.name);
  const texts = linesOf(fields.text).split(/^(?:-{3,}|\/\/)$/m);
  if (names.length < 2 || texts.length !== names.length) return [magicFace(fields)];
  const [types, costs] = [parts(fields.typeLine), parts(fields.cost)];
  return names.map((name, index) =>
    magicFace({ ...(index === 0 ? fields : {}), name, typeLine: types[index] ?? types[0], cost: costs[index], text: texts[index] }),
  );
}

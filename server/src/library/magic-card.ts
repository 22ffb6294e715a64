import type { Card, Face, Layout } from '../core/card';
import { given, lineOf, linesOf } from './fields';
import { braced, numberedChapters, printedSymbols, unstyled } from './magic-text';

/** A Magic face as a database gives it. `colors` holds letters of "WUBRG". */
export type MagicFields = Readonly<Partial<Record<Exclude<keyof Face, 'scale'>, unknown>>>;

function colorLetters(text: string): string {
  return [...'WUBRG'].filter((letter) => text.includes(letter)).join('');
}

const COLOR_NAMES = new Map(Object.entries({ white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' }));

/** The letters for "Blue, Red" or "UR". */
export function colorsNamed(words: string): string {
  const letters = (word: string): string => COLOR_NAMES.get(word.toLowerCase()) ?? (/^[WUBRG]+$/i.test(word) ? word.toUpperCase() : '');
  return (words.match(/[a-z]+/gi) ?? []).map(letters).join('');
}

/** What an entry of a designer's file is, if its type line or its frame says that it is no card. */
export function tokenKind(typeLine: string, frame = ''): string | undefined {
  return /\b(token|emblem)s?\b/i.exec(`${typeLine.split(/[—–]| - /)[0]} ${frame}`)?.[1]?.toLowerCase();
}

/** Tools have one box for the number in a card's corner, or one field for both loyalty and defense. */
function numbersOf(fields: MagicFields, typeLine: string): Record<'power' | 'toughness' | 'loyalty' | 'defense', string> {
  const [power, toughness, loyalty, defense] = [
    lineOf(fields.power),
    lineOf(fields.toughness),
    lineOf(fields.loyalty),
    lineOf(fields.defense),
  ];
  const [, type] = /^[^—–]*?\b(Planeswalker|Battle)\b/i.exec(typeLine) ?? [];
  if (type === undefined) return { power, toughness, loyalty, defense };
  const size = power && toughness ? { power, toughness } : { power: '', toughness: '' };
  const lone = size.power ? '' : (power || toughness).replace(/^[[({](.*)[\])}]$/, '$1');
  return /^b/i.test(type)
    ? { ...size, loyalty: '', defense: defense || loyalty || lone }
    : { ...size, loyalty: loyalty || defense || lone, defense: '' };
}

export function magicFace(fields: MagicFields): Face {
  const cost = braced(lineOf(fields.cost));
  const typeLine = lineOf(fields.typeLine);
  const text = printedSymbols(linesOf(unstyled(linesOf(fields.text))));
  return {
    name: lineOf(fields.name),
    typeLine,
    text: /\bSaga\b/.test(typeLine) ? numberedChapters(text) : text,
    ...given({
      cost,
      ...numbersOf(fields, typeLine),
      colors: /[WUBRG]/.test(cost) ? '' : colorLetters(lineOf(fields.colors)),
      flavor: linesOf(unstyled(linesOf(fields.flavor))),
      note: linesOf(fields.note),
    }),
  };
}

const LAYOUTS = new Map<string, Layout>([
  ['transform', 'transform'],
  ['double-faced', 'transform'],
  ['battle', 'transform'],
  ['modal_dfc', 'modal'],
  ['split', 'split'],
  ['aftermath', 'split'],
  ['adventure', 'adventure'],
  ['prepare', 'prepare'],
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

/** The second half of such a card is an instant or sorcery that is cast in place of the first. */
const isInset = (typeLine = ''): boolean => /\b(Adventure|Omen)\b/i.test(typeLine);

/** The layout that a frame's name, or failing that the faces, suggest. With no frame at all, the faces alone decide. */
export function likelyLayout(frame: string, [front, back]: readonly Face[]): Layout {
  if (/adventure/i.test(frame) || isInset(back?.typeLine)) return 'adventure';
  if (/prepare/i.test(frame) || (back && /\bprepared\b/.test(front?.text ?? ''))) return 'prepare';
  if (/split|aftermath|fuse/i.test(frame)) return 'split';
  if (/flip/i.test(frame)) return 'flip';
  if (/modal|mdfc/i.test(frame)) return 'modal';
  if (/transform/i.test(frame)) return 'transform';
  if (!front || !back || !/^$|double|dfc/i.test(frame)) return 'other';
  if (frame === '' && [front, back].every(({ typeLine }) => /\b(Instant|Sorcery|Room)\b/i.test(typeLine))) return 'split';
  if (frame === '' && /\bflip (?!(?:a|two|three) coin)/i.test(front.text)) return 'flip';
  if (/transform|daybound|disturb|craft/i.test(front.text)) return 'transform';
  return back.cost || /\bLand\b/.test(back.typeLine) ? 'modal' : 'transform';
}

/** "2/3" as its two fields. */
export function sizeFields(size: unknown): MagicFields {
  const [power, ...toughness] = lineOf(size).split('/');
  return { power, toughness: toughness.join('/') };
}

/** Cockatrice has listed an Adventure's type, cost and text before its creature's, under names in the usual order. */
function inPrintedOrder(names: readonly string[], halves: readonly MagicFields[]): readonly MagicFields[] {
  const [first, second] = halves;
  const named = (half: MagicFields, index: number): MagicFields => ({ ...half, name: names[index] });
  if (!first || !second || halves.length > 2 || !isInset(lineOf(first.typeLine)) || isInset(lineOf(second.typeLine)))
    return halves.map(named);
  const mentions = (half: MagicFields, index: number): boolean => lineOf(half.text).includes(names[index] ?? '');
  const namesFollow = (mentions(first, 0) && !mentions(first, 1)) || (mentions(second, 1) && !mentions(second, 0));
  return namesFollow ? halves.map(named).reverse() : [second, first].map(named);
}

/** Parts an entry that holds two halves: "A // B" in its name, type, cost and size, and "//" or a line of dashes in its text. */
export function halvesOf(fields: MagicFields, size: string): Face[] {
  const parts = (value: unknown): string[] => lineOf(value).split(/ ?\/\/ ?/);
  const names = parts(fields.name);
  const text = linesOf(fields.text);
  const texts = text === '' && names.length > 1 ? names.map(() => '') : text.split(/^-{3,}$|(?:^| )\/\/+(?: |$)/m);
  if (names.length < 2 || texts.length !== names.length) return [magicFace({ ...fields, ...sizeFields(size) })];
  const [types, costs, sizes] = [parts(fields.typeLine), parts(fields.cost), parts(size)];
  const halves = inPrintedOrder(
    names,
    texts.map((half, index) => ({ typeLine: types[index] ?? types[0], cost: costs[index], text: half })),
  );
  /** A number that is given only once belongs to the first half of a type that has one. */
  const share = (values: readonly string[], type: RegExp, index: number): string | undefined => {
    const filled = values.filter(Boolean);
    const holder = halves.findIndex(({ typeLine }) => type.test(lineOf(typeLine)));
    return filled.length > 1 || (values.length > 1 && !halves.some(({ typeLine }) => isInset(lineOf(typeLine))))
      ? values[index]
      : index === Math.max(0, holder)
        ? filled[0]
        : '';
  };
  const colors = parts(fields.colors);
  return halves.map((half, index) =>
    magicFace({
      ...(index === 0 ? { flavor: fields.flavor, note: fields.note } : {}),
      ...half,
      ...sizeFields(share(sizes, /Creature|Vehicle|Planeswalker|Battle/i, index)),
      loyalty: share(parts(fields.loyalty), /Planeswalker|Battle/i, index),
      defense: share(parts(fields.defense), /Battle/i, index),
      colors: /\bLand\b/i.test(lineOf(half.typeLine)) ? '' : (colors[index] ?? colors[0]),
    }),
  );
}

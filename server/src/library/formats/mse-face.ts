// One face of a Magic Set Editor card. Each frame spreads the rules text over boxes in a way of its own.
import type { Face } from '../../core/card';
import { lineOf, linesOf } from '../fields';
import { colorsNamed, magicFace } from '../magic-card';
import { mergedLines, NUMERALS } from '../magic-text';
import { type Fields, untagged, unwrapped } from './mse-markup';

/** A field's text by its key, without flavour. */
type Read = (key: string) => string;

/** A face has this many numbered boxes, and those of the back follow those of the front. */
const BOXES = [1, 2, 3, 4, 5, 6, 7, 8];
const BOX_COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];
/** The box of each chapter, in a Saga frame with one box and with two. */
const USUAL_CHAPTERS = ['1,1,1', '1,1,2'];

const linesIn = (...texts: readonly string[]): string[] => texts.flatMap((text) => (text === '' ? [] : text.split('\n')));

/** A line wholly in italics, and not in brackets, is flavour that was typed into the rules box. */
function isFlavor(line: string): boolean {
  const upright = line.replace(/<(i|i-flavor)>.*?(<\/\1>|$)/g, '');
  return untagged(upright).trim() === '' && /^[^(]/.test(untagged(line).trim());
}

/** Each band's range stands in `level 1` and so on, and its text and size in the fields of the next number. */
function levelerLines(read: Read): string[] {
  const bands = BOXES.flatMap((band) => {
    const [range, power, toughness] = [read(`level ${band}`), read(`power ${band + 1}`), read(`toughness ${band + 1}`)];
    const text = read(`level ${band + 1} text`) || read(`rule text ${band + 1}`);
    return linesIn(range && `LEVEL ${range}`, range && power && `${power}/${toughness}`, text);
  });
  const first = read('level 0') && `LEVEL ${read('level 0')}`;
  return [...linesIn(first, read('level 1 text')), ...bands];
}

/** The cost of a Class's level 2 stands in box 9, and so on. */
function classLines(read: Read): string[] {
  const levels = [2, 3, 4].flatMap((level) => {
    const text = read(`level ${level} text`);
    const heading = `${read(`level ${level + 7} text`).replace(/:$/, '')}: ${read(`level ${level}`) || `Level ${level}`}`;
    return text ? linesIn(heading, text) : [];
  });
  return [...linesIn(read('level 1 text')), ...levels];
}

/** The card's styling says which box each numeral stands beside. Where it does not, the boxes come without numerals. */
function sagaLines(boxes: readonly string[], styling: string, suffix: string): string[] {
  const option = (key: string): string => new RegExp(`^${key}${suffix}: *(.*)`, 'm').exec(styling.replaceAll('_', ' '))?.[1]?.trim() ?? '';
  const count = BOX_COUNTS.indexOf(option('chapter textboxes')) + 1;
  const usual = option('chapter number coordinates') ? undefined : USUAL_CHAPTERS[count - 1];
  const places = (option('snap chapter to box') || usual || '').split(',').map(Number);
  const shown = count > 0 ? boxes.slice(0, count) : boxes;
  const filled = shown.filter(Boolean).length;
  return shown.flatMap((text, index) => {
    const numerals = places.some(Boolean)
      ? NUMERALS.filter((_, chapter) => places[chapter] === index + 1)
      : NUMERALS.slice(index, filled >= 3 && !usual ? index + 1 : 0);
    return linesIn(text && numerals.length > 0 && !/^[IV, ]+[-–—]/.test(text) ? `${numerals.join(', ')} — ${text}` : text);
  });
}

/** A planeswalker's loyalty costs stand in fields of their own, one for each box or line. */
function withCosts(abilities: readonly string[], costs: readonly string[]): string[] {
  const lacksCost = (ability: string): boolean => ability !== '' && !/^\[?[+\-−]?\w+:?\]?:/.test(ability);
  return linesIn(...abilities.map((ability, index) => (costs[index] && lacksCost(ability) ? `${costs[index]}: ${ability}` : ability)));
}

function rulesLines(read: Read, suffix: string, types: string, frame: string, styling: string): string[] {
  const plain = linesIn(read(`rule text${suffix}`));
  const special = linesIn(read(`special text${suffix}`));
  if (special.length > 0) return mergedLines(special, plain);
  const isAlone = suffix === '' && read('name 2') === '';
  const numbered = (key: (box: number) => string): string[] => BOXES.map((box) => read(key(suffix === '' ? box : box + BOXES.length)));
  const boxes = numbered((box) => `level ${box} text`);
  const second = isAlone && /mutate|prototype|saga/.test(frame) ? linesIn(read('rule text 2')) : [];
  const opening = linesIn(read(`chapter text${suffix}`));
  if (boxes.some(Boolean) && /\bSaga\b/.test(types))
    return mergedLines([...opening, ...sagaLines(boxes, styling, suffix), ...second], plain);
  if (boxes.some(Boolean) && isAlone && /\bClass\b/.test(types) && read('level 9 text'))
    return mergedLines([...opening, ...classLines(read)], plain);
  if (isAlone && BOXES.some((band) => read(`level ${band}`))) return mergedLines(levelerLines(read), plain);
  const costs = numbered((box) => `loyalty cost ${box}`);
  return [...(boxes.some(Boolean) ? mergedLines(withCosts(boxes, costs), plain) : withCosts(plain, costs)), ...second];
}

/** `suffix` is "" for the front and " 2" for the back. */
export function mseFace(fields: Fields, suffix: string, frame: string): Face {
  const field = (name: string): string => untagged(fields.get(name + suffix));
  const flavor = new Set<string>();
  const read: Read = (key) => {
    const lines = unwrapped(fields.get(key) ?? '').split('\n');
    for (const line of lines.filter(isFlavor)) flavor.add(untagged(line));
    return linesOf(untagged(lines.filter((line) => !isFlavor(line)).join('\n')));
  };
  const types = [lineOf(field('super type')), lineOf(field('sub type'))].filter(Boolean).join(' — ') || field('type');
  // A land's frame takes the colour of its mana, but the land has none.
  const color = field('indicator') || (/land|artifact/.test(field('card color')) || /\bLand\b/.test(types) ? '' : field('card color'));
  const text = rulesLines(read, suffix, types, frame, fields.get('styling data') ?? '').join('\n');
  return magicFace({
    name: field('name'),
    cost: field('casting cost'),
    typeLine: types,
    text,
    power: field('power'),
    toughness: field('toughness'),
    loyalty: field('loyalty'),
    defense: field('defense'),
    colors: field('casting cost').trim() ? '' : colorsNamed(color),
    flavor: [...flavor, field('flavor text')].join('\n'),
    note: field('notes'),
  });
}

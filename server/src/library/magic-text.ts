// Rules text as designers' tools store it, made into the text that is printed on the card.

/** One symbol as tools spell it, without braces: "GU" is "G/U", and "H/G" and "GP" are "G/P". */
function symbol(inner: string): string {
  return `{${inner
    .toUpperCase()
    .replace(/^([WUBRG2C])(?!\1)([WUBRGP])$/, '$1/$2')
    .replace(/^([WUBRG])([WUBRG])P$/, '$1/$2/P')
    .replace(/^[HP]\/(.+)$/, '$1/P')}}`;
}

/** Puts every symbol in braces: "2WW", "W/U1", "{B/R}{B/R}1", "(2/W)". */
export function braced(cost: string): string {
  if (/^(\{(\d+|[A-Z])\})*$/.test(cost)) return cost;
  const pieces = /[{(]([^{}()]*)[})]|(?:\d+|[^\s/{}])(?:\/[A-Z])*|[\s/{}]/giu;
  return cost.replace(pieces, (all, inner?: string) => (/^[\s/{}]+$/.test(all) ? '' : symbol(inner ?? all)));
}

/** Drops the marks for italics and bold. */
export function unstyled(text: string): string {
  return /[[<]/.test(text) ? text.replace(/\[\/?[ib]\]|<\/?[ib]>/g, '') : text;
}

/** Tools write a loyalty cost as "[-2]:" or "[-2:]:", and a hybrid symbol as "{GU}". */
export function printedSymbols(text: string): string {
  if (!/\[|\{\w\w+\}/.test(text)) return text;
  return text
    .replace(/^\[([+\-−–]?(?:\d+|X)):?\](?: ?:)?/gm, '$1:')
    .replace(/\{([WUBRG2C][WUBRG]?[WUBRGP])\}/g, (_, inner: string) => symbol(inner));
}

export const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];
const CHAPTER = /^([IV]+)(?:, ?[IV]+)* ?[-–—:]/;
/** Between the chapters of a Saga creature and its other abilities. */
const DIVIDER = '---';

/**
 * A Saga's frame draws the numerals beside its boxes, so they may be missing from its text. They are put back only where each box
 * can be only one chapter: two boxes could be "I, II" and "III", or "I" and "II, III".
 */
export function numberedChapters(text: string): string {
  const lines = text.split('\n');
  const end = lines.findIndex((line) => line === DIVIDER || CHAPTER.test(line));
  const boxes = (end < 0 ? lines : lines.slice(0, end)).flatMap((line, at) => (/^(\(.*\)$|Read ahead\b|[•●])/i.test(line) ? [] : [at]));
  const next = CHAPTER.exec(lines[end] ?? '')?.[1];
  const last = /Sacrifice after ([IV]+)\./.exec(text)?.[1];
  const wanted = next ? NUMERALS.indexOf(next) : last ? NUMERALS.indexOf(last) + 1 : Math.max(3, boxes.length);
  const fits = boxes.length === wanted && wanted <= NUMERALS.length;
  return lines
    .map((line, at) => (fits && boxes.includes(at) ? `${NUMERALS[boxes.indexOf(at)]} — ${line}` : line))
    .filter((line) => line !== DIVIDER)
    .join('\n');
}

const LABEL = /^(?:\[[^\]]*\]:?|[+\-−–]?(?:\d+|X):|[IV]+(?:, ?[IV]+)* ?[-–—])/;
const wordsOf = (line: string): string =>
  (
    line
      .trim()
      .replace(LABEL, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');

/**
 * Frames with several boxes keep their text twice, and either copy may hold what the other lacks. The lines that only `plain` has
 * come first, where they fall under no level or chapter.
 */
export function mergedLines(boxes: readonly string[], plain: readonly string[]): string[] {
  const boxed = boxes.map(wordsOf);
  const [lines, all] = [new Set(boxed), ` ${boxed.join(' ')} `];
  // A keyword or two may also turn up inside another sentence.
  const isBoxed = (words: string): boolean =>
    words === '' || lines.has(words) || (words.split(' ').length > 3 && all.includes(` ${words} `));
  return [...plain.filter((line) => !isBoxed(wordsOf(line))), ...boxes];
}

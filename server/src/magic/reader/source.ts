import type { Range } from '../../core/place';
import { plain } from '../../core/text';
import { recent } from '../../core/recent';

/**
 * Wording as the grammar sees it: in lower case, without reminder text, with one space after every word and mark, and with
 * `~` for the card itself. So "When Moss Warden enters the battlefield, draw." is "when ~ enters , draw . ".
 */
export interface Source {
  readonly text: string;
  /** It came with reminder text. */
  readonly reminded?: boolean;
  /** Where some of `text` stands in the face's text. */
  locate(range: Range): Range;
  /** That stretch as it was typed. */
  typed(range: Range): string;
  /** The words of `text` that stand in a stretch of the face's text. */
  wording(range: Range): string;
}

/** The longest wording that is parsed. No printed ability is half as long; the limit keeps recursion shallow. */
export const LONGEST = 2400;

/** Opens a sentence that has been blanked out as unreadable. No typed text gives it: capitals are gone by then. */
export const BLANKED = 'U';
/** Stands for the name after "named", whose capitals tell where it ends. */
const NAME = '§';
const DASH = '\u0001';
const SELF = '\u0002';
const OTHER_NAME = '\u0003';

const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['enters the battlefield', 'enters'],
  ['enter the battlefield', 'enter'],
  ['entered the battlefield', 'entered'],
  ['comes into play', 'enters'],
  ['converted mana cost', 'mana value'],
  ['his or her', 'their'],
  ['he or she', 'they'],
  ['him or her', 'them'],
  ['cannot', "can't"],
  ['do not', "don't"],
  ['does not', "doesn't"],
  ['colour', 'color'],
  ['colours', 'colors'],
  ['colourless', 'colorless'],
  ['cardname', '~'],
  ['tribal', 'kindred'],
  ['non-combat', 'noncombat'],
  ['pre-combat', 'precombat'],
  ['post-combat', 'postcombat'],
  ['first-strike', 'first strike'],
  ['double-strike', 'double strike'],
  ['until the end of turn', 'until end of turn'],
  ['until the end of the turn', 'until end of turn'],
  ['until end of the turn', 'until end of turn'],
  ['for every', 'for each'],
  ["it's owner", 'its owner'],
  ["it's controller", 'its controller'],
  ["it's power", 'its power'],
  ['its owners', "its owner 's"],
  ["it's owners", "its owner 's"],
  ['its controllers', "its controller 's"],
  ['equipments', 'equipment'],
  ['on him', 'on it'],
  ['on her', 'on it'],
  ['from play', 'from the battlefield'],
  ['leaves play', 'leaves the battlefield'],
  ['into play', 'onto the battlefield'],
  ['is not', "isn't"],
  ['can not', "can't"],
  ['endstep', 'end step'],
]);
const SELF_NOUNS = `creature|spell|card|permanent|artifact|enchantment|land|planeswalker|token|aura|equipment|vehicle|saga|class|case|room|
spacecraft|siege|battle|emblem|mount|instant|sorcery`.replace('\n', '');

const TOKEN = new RegExp(
  [
    `(?:this (?:${SELF_NOUNS})|${[...SYNONYMS.keys()].join('|')})\\b`,
    `${SELF}+|${OTHER_NAME}+`,
    "and/or|'s\\b",
    '\\{[tq]\\}|(?:\\{(?![tq]\\})[^{}\\n]{1,5}\\})+',
    '[+-]?[\\dx*]+/[+-]?[\\dx*]+',
    '[+-](?:\\d+|x\\b)',
    "[a-z\\u00df-\\u024f]+(?:-[a-z]+|'(?!s\\b)[a-z]+)*",
    '\\d+|--|\\S',
  ].join('|'),
  'g',
);
const REMINDER = /\((?:[^()\n]|\([^()\n]*\))*\)/g;
const NAMED = /(?<=\bnamed |\b[Cc]reate (?=[A-Z][^,.]*, an? legendary))[A-Z][\w'-]*(?:(?:,| of| the| of the)? [A-Z][\w'-]*)*/g;
const filled =
  (mark: string) =>
  (match: string): string =>
    mark.repeat(match.length);

export function remindersIn(text: string): Range[] {
  return text.includes('(') ? [...text.matchAll(REMINDER)].map(({ index, 0: match }) => ({ start: index, end: index + match.length })) : [];
}

/** Lower case, letter for letter, so that offsets still fit. */
const lower = (text: string): string => (text.includes('\u0130') ? text.replaceAll('\u0130', 'i') : text).toLowerCase();

function maskName(text: string, name: string, anyCase: boolean): string {
  const exact = text.includes(name);
  if (!exact && !anyCase) return text;
  const [within, sought] = exact ? [text, name] : [lower(text), lower(name)];
  let masked = text;
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + sought.length)) {
    const end = at + sought.length;
    if (!/[\w{-]/.test(text[at - 1] ?? '') && !/[\w}-]/.test(text[end] ?? ''))
      masked = masked.slice(0, at) + SELF.repeat(end - at) + masked.slice(end);
  }
  return masked;
}

/** Marks, one for one, what tokens must tell apart. `names` are what the card calls itself, its full name first. */
function prepare(typed: string, names: readonly string[]): string {
  let text = plain(typed.replace(/[\u2013\u2014](?![\dXx]\d*[:/]|\d+\b(?! [a-z]))/g, DASH));
  // A bullet is known by the line break just before it.
  if (text.includes('\n ')) text = text.replace(/\n( +)/g, '$1\n');
  if (text.includes('(')) text = text.replace(REMINDER, filled(' '));
  names.forEach((name, index) => (text = maskName(text, name, index === 0)));
  return lower(/named |legendary/.test(text) ? text.replace(NAMED, filled(OTHER_NAME)) : text);
}

/** Set editors write the hybrid symbol {W/U} as {WU}. */
export const withSlashes = (mana: string): string =>
  mana.replace(/\{([wubrg])([wubrgp])\}/gi, (symbol, a: string, b: string) => (a === b ? symbol : `{${a}/${b}}`));

function wordFor(token: string, before: string | undefined): string {
  // Most words are short, and none of those is replaced.
  if (token.length < 6 && token >= 'a' && token <= 'z') return token;
  if (token.startsWith(SELF) || token.startsWith('this ')) return '~';
  if (token.startsWith(OTHER_NAME)) return NAME;
  if (token === DASH || token === '--') return before === '\n' ? '•' : '-';
  if (token === "'" && before === 's') return "'s";
  if (token === '●' || token === '·') return '•';
  if (token === '*' || token === '-') return before === '\n' ? '•' : token;
  if (token.startsWith('{')) return token.length > 3 ? withSlashes(token) : token;
  return SYNONYMS.get(token) ?? token;
}

/** The wording in one stretch of a face's text. */
export function sourceOf(faceText: string, within: Range, names: readonly string[]): Source {
  const prepared = prepare(faceText.slice(within.start, within.end), names);
  const offsets: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const words: string[] = [];
  let length = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(prepared); match; match = TOKEN.exec(prepared)) {
    const word = wordFor(match[0], prepared[match.index - 1]);
    offsets.push(length);
    starts.push(within.start + match.index);
    ends.push(within.start + TOKEN.lastIndex);
    words.push(word);
    length += word.length + 1;
  }
  words.push('');
  const text = words.join(' ');
  const tokenAt = (offset: number): number => {
    let index = offsets.length - 1;
    while (index > 0 && (offsets[index] ?? 0) > offset) index--;
    return index;
  };
  const locate = ({ start, end }: Range): Range => ({
    start: starts[tokenAt(start)] ?? within.start,
    end: ends[tokenAt(Math.max(start, end - 1))] ?? within.start,
  });
  const typed = (range: Range): string => {
    const { start, end } = locate(range);
    return faceText.slice(start, end);
  };
  const wording = ({ start, end }: Range): string =>
    text.slice(offsets[ends.findIndex((each) => each > start)], offsets[starts.findIndex((each) => each >= end)]);
  return { text, locate, typed, wording, reminded: faceText.slice(within.start, within.end).includes('(') };
}

/** Part of a source, such as an ability in quotes. */
export function sliceOf(source: Source, { start, end }: Range): Source {
  if (start === 0 && end === source.text.length) return source;
  const shifted = (range: Range): Range => ({ start: start + range.start, end: start + range.end });
  const { wording, reminded } = source;
  return {
    text: source.text.slice(start, end),
    locate: (range) => source.locate(shifted(range)),
    typed: (range) => source.typed(shifted(range)),
    wording,
    reminded,
  };
}

const unplaced = recent((text) => sourceOf(text, { start: 0, end: text.length }, []));

/** The text that a keyword stands for, all of which points at the keyword. */
export function expansionOf(text: string, at: Range): Source {
  const { text: wording, typed } = unplaced(text);
  return { text: wording, typed, locate: () => at, wording: () => wording };
}

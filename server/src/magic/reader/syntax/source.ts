import type { Range } from '../../../core/place';
import { isPlain, plain, rangesOf } from '../../../core/text';
import { recent } from '../../../core/recent';
import { Spellings } from '../../../core/spellings';

/**
 * Wording as the grammar sees it: in lower case, without reminder text, with one space after every word and mark, and with
 * `~` for the card itself. So "When Moss Warden enters the battlefield, draw." is "when ~ enters , draw . ".
 */
export interface Source {
  readonly text: string;
  /** The reminder text that it came with, worded as `text` is. Empty if there was none. */
  readonly reminder: string;
  /** Where some of `text` stands in the face's text. */
  locate(range: Range): Range;
  /** That stretch as it was typed. */
  typed(range: Range): string;
  /** The words of `text` that stand in a stretch of the face's text. */
  wording(range: Range): string;
}

/** The longest wording that is parsed. No printed ability is half as long; the limit keeps recursion shallow. */
export const LONGEST = 2400;

/** Stands for the name after "named" or "meld them into", whose capitals tell where it ends. */
const NAME = '§';
/** Stands for a named token's name in the abilities that it is made with. */
export const MADE = '%';
const SPACE = 32;
const DASH = '\u0001';
const SELF = '\u0002';
const OTHER_NAME = '\u0003';
const TOKEN_NAME = '\u0004';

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
  ['cmc', 'mana value'],
  ['eot', 'end of turn'],
  ['till', 'until'],
  ['scrys', 'scries'],
  ['multicoloured', 'multicolored'],
  ['multicolor', 'multicolored'],
  ['anytime', 'any time'],
  ['your deck', 'your library'],
  ['their deck', 'their library'],
  ["it's toughness", 'its toughness'],
  ['under you control', 'under your control'],
  ['the start of', 'the beginning of'],
]);
export const SELF_NOUNS =
  `creature|spell|card|permanent|artifact|enchantment|land|planeswalker|token|aura|equipment|vehicle|saga|class|case|room|
spacecraft|siege|battle|emblem|mount|instant|sorcery`.replace('\n', '');

const TOKEN = new RegExp(
  [
    `(?:this (?:${SELF_NOUNS})|${[...SYNONYMS.keys()].filter((words) => words.includes(' ')).join('|')})\\b`,
    `${SELF}+|${OTHER_NAME}+|${TOKEN_NAME}+`,
    "and/or|'s\\b",
    '\\{[tq]\\}|(?:\\{(?![tq]\\})[^{}\\n]{1,5}\\})+',
    '[+-]?[\\dx*]+/[+-]?(?:[\\dx*]+|y\\b)',
    '[+-](?:\\d+|x\\b)',
    "[a-z\\u00df-\\u024f]+(?:-[a-z]+|'(?!s\\b)[a-z]+)*",
    '\\d+|--|\\S',
  ].join('|'),
  'y',
);
const SENTENCE_START = /^ +[A-Z~]/;

/** One letter in brackets is a symbol, and so is a number in a cost. */
const REMINDER = /\((?![WUBRG2]\/[A-Z]\)|[WUBRGCXTSQE]\)|\d+\)[({,:])(?:[^()\n]|\([^()\n]*\))*\)/g;
const NAMED =
  /(?<=(?<!differently )\bnamed (?:[A-Z][\w' -]* or )?|\bmeld them into |\b[Cc]reate (?=[A-Z][^,.]*, an? legendary))[A-Z][\w'-]*(?:(?:,|,? the| of| of the| to)? [A-Z][\w'-]*)*/g;
const filled =
  (mark: string) =>
  (match: string): string =>
    mark.repeat(match.length);

export function remindersIn(text: string): Range[] {
  return rangesOf(REMINDER, text);
}

/** Lower case, letter for letter, so that offsets still fit. */
const lower = (text: string): string => (text.includes('\u0130') ? text.replaceAll('\u0130', 'i') : text).toLowerCase();

/** With the text in lower case, a name that is not there exactly is sought in any case. */
function maskName(text: string, name: string, lowered: string | false, mark = SELF): string {
  const exact = lowered === false || text.includes(name);
  const within = exact ? text : lowered;
  const sought = exact ? name : lower(name);
  let masked = text;
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + sought.length)) {
    const end = at + sought.length;
    if (!/[\w{-]/.test(text[at - 1] ?? '') && !/[\w}-]/.test(text[end] ?? ''))
      masked = masked.slice(0, at) + mark.repeat(end - at) + masked.slice(end);
  }
  return masked;
}

/** Masks the names of tokens wherever they stand, and those of other cards that begin as the card's own does. */
function maskOthers(text: string, [own = '', ...short]: readonly string[]): string {
  let masked = text;
  for (const { start, end } of rangesOf(NAMED, text)) {
    const name = text.slice(start, end);
    const ofToken = /(?:reate|tokens? named) $/.test(text.slice(0, start));
    if (text.startsWith(own, start) || short.includes(name) || !(ofToken || short.some((each) => name.startsWith(each)))) continue;
    const rest = masked.slice(end);
    masked = masked.slice(0, start) + OTHER_NAME.repeat(name.length) + (ofToken ? maskName(rest, name, false, TOKEN_NAME) : rest);
  }
  return masked;
}

/** Marks, one for one, what tokens must tell apart. `names` are what the card calls itself, its full name first. */
function prepare(typed: string, names: readonly string[], spared: readonly Range[]): string {
  let text = isPlain(typed) ? typed : plain(typed.replace(/[\u2013\u2014](?![\dXx]\d*[:/]|\d+\b(?! [a-z]))/g, DASH));
  // A bullet is known by the line break just before it.
  if (text.includes('\n ')) text = text.replace(/\n( +)/g, '$1\n');
  if (text.includes('(')) text = text.replace(REMINDER, filled(' '));
  const lowered = lower(text);
  const naming = /named |legendary/.test(text);
  let masked = naming ? maskOthers(text, names) : text;
  for (const name of names) masked = maskName(masked, name, name === names[0] && lowered);
  for (const { start, end } of spared) masked = masked.slice(0, start) + text.slice(start, end) + masked.slice(end);
  if (naming) masked = masked.replace(NAMED, filled(OTHER_NAME));
  return masked === text ? lowered : lower(masked);
}

/** Set editors write the hybrid symbol {W/U} as {WU}. */
export const withSlashes = (mana: string): string =>
  mana.replace(/\{([wubrg])([wubrgp])\}/gi, (symbol, a: string, b: string) => (a === b ? symbol : `{${a}/${b}}`));

const WORDS = new Spellings((token) => {
  if (token.startsWith(SELF) || token.startsWith('this ')) return '~';
  if (token.startsWith(OTHER_NAME)) return NAME;
  if (token.startsWith(TOKEN_NAME)) return MADE;
  if (token === DASH || token === '--') return '-';
  if (token === '●' || token === '·') return '•';
  return token.startsWith('{') ? withSlashes(token) : (SYNONYMS.get(token) ?? token);
});

function wordAt(prepared: string, start: number, end: number): string {
  const word = WORDS.at(prepared, start, end);
  if (word.length > 1) return word;
  if (word === "'") return prepared[start - 1] === 's' ? "'s" : word;
  return (word === '-' || word === '*') && prepared[start - 1] === '\n' ? '•' : word;
}

/** What is kept of each word, one number after another. */
const enum Place {
  /** In the source's text. */
  Offset,
  /** In the face's. */
  Start,
  End,
  Size,
}

class Tokens implements Source {
  constructor(
    readonly text: string,
    private readonly reminders: (() => string) | undefined,
    private readonly faceText: string,
    private readonly from: number,
    private readonly places: readonly number[],
  ) {}

  get reminder(): string {
    return this.reminders?.() ?? '';
  }

  /** The last word that starts at or before an offset. */
  private wordAt(offset: number): number {
    let index = this.places.length - Place.Size;
    while (index > 0 && (this.places[index] as number) > offset) index -= Place.Size;
    return index;
  }

  locate({ start, end }: Range): Range {
    const { places } = this;
    if (places.length === 0) return { start: this.from, end: this.from };
    const last = this.wordAt(Math.max(start, end - 1));
    return { start: places[this.wordAt(start) + Place.Start] as number, end: places[last + Place.End] as number };
  }

  typed(range: Range): string {
    const { start, end } = this.locate(range);
    return this.faceText.slice(start, end);
  }

  wording({ start, end }: Range): string {
    const offsetOf = (place: Place, least: number): number | undefined =>
      this.places[this.places.findIndex((value, index) => index % Place.Size === place && value >= least) - place];
    return this.text.slice(offsetOf(Place.End, start + 1), offsetOf(Place.Start, end));
  }
}

/** The wording in one stretch of a face's text. `spared` are places in that text where a name is only words. */
export function sourceOf(faceText: string, within: Range, names: readonly string[], spared: readonly Range[] = []): Source {
  const typed = faceText.slice(within.start, within.end);
  const prepared = prepare(
    typed,
    names,
    spared.map(({ start, end }) => ({ start: start - within.start, end: end - within.start })),
  );
  const places: number[] = [];
  const words: string[] = [];
  let offset = 0;
  for (let start = 0, { length } = prepared; start < length; start++) {
    TOKEN.lastIndex = start;
    if (prepared.charCodeAt(start) === SPACE || !TOKEN.test(prepared)) continue;
    const end = TOKEN.lastIndex;
    const word = wordAt(prepared, start, end);
    places.push(offset, within.start + start, within.start + end);
    words.push(word);
    offset += word.length + 1;
    // A quoted ability carries its sentence's full stop inside the quotes.
    if (word === '"' && words.at(-2) === '.' && SENTENCE_START.test(typed.slice(end, end + 3))) {
      places.push(offset, within.start + start, within.start + end);
      words.push('.');
      offset += 2;
    }
    start = end - 1;
  }
  words.push('');
  const reminders = (): string =>
    remindersIn(typed)
      .map(({ start, end }) => sourceOf(typed, { start: start + 1, end: end - 1 }, names).text)
      .join('');
  return new Tokens(words.join(' '), typed.includes('(') ? reminders : undefined, faceText, within.start, places);
}

/** Other text in the place of a source's, from some offset of that on. */
class Derived implements Source {
  constructor(
    readonly text: string,
    private readonly source: Source,
    private readonly shift: number,
  ) {}

  get reminder(): string {
    return this.source.reminder;
  }

  private shifted({ start, end }: Range): Range {
    return { start: this.shift + start, end: this.shift + end };
  }

  locate(range: Range): Range {
    return this.source.locate(this.shifted(range));
  }

  typed(range: Range): string {
    return this.source.typed(this.shifted(range));
  }

  wording(range: Range): string {
    return this.source.wording(range);
  }
}

/** Part of a source, such as an ability in quotes. */
export function sliceOf(source: Source, { start, end }: Range): Source {
  return start === 0 && end === source.text.length ? source : new Derived(source.text.slice(start, end), source, start);
}

/** A source with some marks changed for others. */
export const withText = (source: Source, text: string): Source => (text === source.text ? source : new Derived(text, source, 0));

/** Where the whole of a source stands in the face's text. */
export function extentOf(source: Source): Range {
  return source.locate({ start: 0, end: source.text.length });
}

const unplaced = recent((text) => sourceOf(text, { start: 0, end: text.length }, []));

/** The text that a keyword stands for, all of which points at the keyword. */
export function expansionOf(text: string, at: Range): Source {
  const source = unplaced(text);
  return { text: source.text, reminder: '', typed: (range) => source.typed(range), locate: () => at, wording: () => source.text };
}

export const wholeOf = ({ text }: Source): Range => ({ start: 0, end: text.length });

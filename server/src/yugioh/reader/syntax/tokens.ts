import type { Range } from '../../../core/place';
import { Spellings } from '../../../core/spellings';
import { plain } from '../../../core/text';
import { markDestinations } from './prepositions';
import { withEffectsBraced } from './quotations';
import { REMINDER_OPENINGS, type Synonym, SYNONYMS } from './synonyms';
import { asWord } from './vocabulary';

const SPACE = 32;
const QUOTE = 34;
const TILDE = 126;

/** A word, number, quoted name or mark, in the one spelling that the grammar knows. Its range is that of what was typed. */
export interface Token extends Range {
  readonly text: string;
}

/** The names that a card's text has in quotes, its own first. They are spelt "~", "~1", "~2"…, so that one parse serves many cards. */
export type Names = [own: string, ...others: string[]];

function masked(quoted: string, own: string, names: Names): string {
  const name = quoted.slice(1, -1);
  if (name === own) return '"~"';
  // The builders look at these, to undo a plural or to know a Token.
  if ((name.endsWith('s') || name.endsWith(' Token')) && !name.startsWith('~')) return quoted;
  return `"~${names.includes(name) ? names.indexOf(name) : names.push(name) - 1}"`;
}

/** The name that a string in a parse stands for, or else that string. */
export function unmasked(text: string, names: Names): string {
  return text.charCodeAt(0) === TILDE ? (names[Number(text.slice(1))] ?? text) : text;
}

const TOKEN = /"[^"]{1,120}"(?:\(s\)|s\b)?|(?:min|max)\.|non-|\d{1,3}(?:,\d{3})+(?!\d)|[\p{L}\d][\p{L}\d'-]*(?:\(s\))?|'s|\S/iuy;
const BULLETS = new Set(['•', '・', '◉', '⚫', '○']);

/** Kinds of monster that many designers take from the anime. The Attribute is written in capitals, so these are words of their own. */
const FAN_TERMS = ['Dark Synchro', 'Dark Tuner'];
const fanTermAt = (text: string, start: number): string | undefined => FAN_TERMS.find((each) => text.startsWith(each, start));

const WORDS = new Spellings((typed) => {
  const lower = typed.toLowerCase();
  const text = BULLETS.has(typed) ? '●' : lower.length > 4 ? lower.replace(/-types?$|-attribute$|,/g, '') : lower;
  return { text, synonyms: SYNONYMS.get(text) };
});

function nameIn(typed: string): string {
  const quoted = typed.slice(0, typed.lastIndexOf('"') + 1);
  return /[^\S ]| {2}|\(/.test(quoted) ? quoted.replace(/\s+/g, ' ').replace('(s)', '') : quoted;
}

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Where the token that starts there ends. White space ends where it starts. */
function tokenEnd(text: string, start: number): number {
  // Most tokens are plain words, which need no pattern.
  let end = start;
  while (end < text.length - 1 && isLetter(text.charCodeAt(end))) end++;
  if (text.charCodeAt(end) === SPACE) return end;
  TOKEN.lastIndex = start;
  return TOKEN.test(text) ? TOKEN.lastIndex : start;
}

/** A token that some synonyms start with. */
interface Suspect {
  readonly index: number;
  readonly synonyms: readonly Synonym[];
}

function scan(text: string, names: Names, from: number, suspects: Suspect[]): Token[] {
  const name = plain(names[0]);
  // A name may hold quotes of its own, which would end the match early.
  const own = name.includes('"') ? `"${name}"` : undefined;
  const tokens: Token[] = [];
  for (let start = from, end: number; start < text.length; start = Math.max(end, start + 1)) {
    end = own && text.startsWith(own, start) ? start + own.length : tokenEnd(text, start);
    if (end === start) continue;
    if (end > start + 1 && text.charCodeAt(start) === QUOTE) {
      tokens.push({ text: masked(nameIn(text.slice(start, end)), name, names), start, end });
      continue;
    }
    const word = WORDS.at(text, start, end);
    const term = word.text === 'dark' ? fanTermAt(text, start) : undefined;
    if (term) {
      tokens.push({ text: asWord(term), start, end: (end = start + term.length) });
      continue;
    }
    if (word.synonyms) suspects.push({ index: tokens.length, synonyms: word.synonyms });
    // "(Like this.)" becomes "(Like this)." so that a sentence always ends outside its brackets.
    if (end === start + 1 && word.text === ')' && tokens.at(-1)?.text === '.')
      tokens.splice(-1, 1, { text: ')', start, end }, { text: '.', start, end });
    else tokens.push({ text: word.text, start, end });
  }
  return tokens;
}

/** Whether those words stand at that index. */
export function standsAt(tokens: readonly Token[], index: number, words: readonly string[]): boolean {
  if (index < 0 || index + words.length > tokens.length) return false;
  for (let offset = words.length - 1; offset >= 0; offset--) if ((tokens[index + offset] as Token).text !== words[offset]) return false;
  return true;
}

function reminderAt(typed: readonly Token[], index: number): Synonym | undefined {
  if (!REMINDER_OPENINGS.some((words) => standsAt(typed, index, words))) return undefined;
  const end = typed.findIndex(({ text }, at) => at > index && text === ')');
  return end < 0 ? undefined : { from: typed.slice(index, end + 1).map(({ text }) => text), to: [] };
}

function synonymAt(typed: readonly Token[], { index, synonyms }: Suspect): Synonym | undefined {
  for (const synonym of synonyms) if (standsAt(typed, index, synonym.from)) return synonym;
  return (typed[index] as Token).text === '(' ? reminderAt(typed, index) : undefined;
}

/** The tokens of some card text from an offset on, with synonyms replaced. */
export function tokensOf(text: string, names: Names, from = 0): Token[] {
  const suspects: Suspect[] = [];
  const typed = scan(withEffectsBraced(plain(text)), names, from, suspects);
  const tokens: Token[] = [];
  let next = 0;
  for (const suspect of suspects) {
    const { index } = suspect;
    const synonym = index < next ? undefined : synonymAt(typed, suspect);
    if (!synonym) continue;
    while (next < index) tokens.push(typed[next++] as Token);
    next += synonym.from.length;
    for (const word of synonym.to) tokens.push({ text: word, start: (typed[index] as Token).start, end: (typed[next - 1] as Token).end });
  }
  if (next === 0) return markDestinations(typed);
  while (next < typed.length) tokens.push(typed[next++] as Token);
  return markDestinations(tokens);
}

/** What the grammar reads: every token followed by one space. */
export function spelt(tokens: readonly Token[]): string {
  const words = new Array<string>(tokens.length + 1);
  for (let index = 0; index < tokens.length; index++) words[index] = (tokens[index] as Token).text;
  words[tokens.length] = '';
  return words.join(' ');
}

export function rangeOf(tokens: readonly Range[]): Range {
  return { start: tokens[0]?.start ?? 0, end: tokens[tokens.length - 1]?.end ?? 0 };
}

/** Which token holds an offset of `spelt(tokens)`; their number, for the end. */
export function tokenAt(tokens: readonly Token[], offset: number): number {
  let index = 0;
  for (let end = 0; index < tokens.length; index++) if ((end += (tokens[index] as Token).text.length + 1) > offset) break;
  return index;
}

/** The first of a mark that stands outside brackets, or -1. */
export function markIn(tokens: readonly Token[], mark: string): number {
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (text.length > 1) continue;
    if (text === '(') depth += 1;
    if (text === ')' && depth > 0) depth -= 1;
    if (depth === 0 && text === mark) return index;
  }
  return -1;
}

/** Where a stretch of `spelt(tokens)` stands in the card's text. */
export function located(tokens: readonly Token[], { start, end }: Range): Range {
  const from = tokens[tokenAt(tokens, start)]?.start ?? tokens.at(-1)?.end ?? 0;
  return { start: from, end: end > start ? (tokens[tokenAt(tokens, end - 1)]?.end ?? from) : from };
}

/** Where the "If", "When" or "Each time" that opens such a stretch stands. */
export function openerOf(tokens: readonly Token[], { start }: Range): Range {
  const index = tokenAt(tokens, start);
  return { start: tokens[index]?.start ?? 0, end: tokens[tokens[index]?.text === 'each' ? index + 1 : index]?.end ?? 0 };
}

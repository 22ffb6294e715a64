import type { Keyword } from '../../core/card';
import { recent } from '../../core/recent';
import { expansionOf } from './source';
import { KEYWORD_ACTIONS } from './vocabulary/actions';
import { KEYWORDS, type KeywordEntry, RULE_KEYWORDS } from './vocabulary/keywords';
import { UNPLAYED_KEYWORDS } from './vocabulary/unplayed';
import { NOUN_TERMS, type Term, formsOf, ofSubtype } from './vocabulary/words';

/** A keyword as it stands in some wording. */
export interface KeywordUse {
  readonly entry: KeywordEntry;
  /** Its words without the parameters. */
  readonly name: string;
  /** What it stands for, with the parameters filled in. */
  readonly text?: string;
  readonly end: number;
}

/** The words that depend on the designer: their keywords and subtypes, beside the printed ones. */
export interface Lexicon {
  /** The designer's nouns, and the first words of their keywords. Absent if there are none. */
  readonly coined?: ReadonlySet<string>;
  noun(word: string): Term | undefined;
  /** Whether some keyword ability, or keyword action, starts with that word. */
  opensKeyword(word: string): boolean;
  opensAction(word: string): boolean;
  /** Whether the word is in the name of a printed keyword or keyword action. */
  isPrintedKeywordWord(word: string): boolean;
  /** The keyword ability, or keyword action, at that offset of a source's text. */
  keyword(text: string, offset: number): KeywordUse | undefined;
  action(text: string, offset: number): KeywordUse | undefined;
  /** The keyword ability whose name stands there, whatever follows it. */
  name(text: string, offset: number): KeywordUse | undefined;
  readonly keywordNames: readonly string[];
  readonly actionNames: readonly string[];
}

interface Pattern {
  readonly entry: KeywordEntry;
  readonly name: string;
  readonly regex: RegExp;
}

const PARAMETER = /\b(N|COST|KIND)\b/;

/** A cost is mana, or after a dash anything up to the full stop. */
const PARAMETERS: Readonly<Record<string, string>> = {
  N: '(?<N>\\d+|x) ',
  COST: '(?:(?:- )?(?<COST>\\{\\S+\\}) (?!, (?:pay|discard|sacrifice|exile|tap|return|remove|reveal) |: )|- (?<WORDS>[^.:]+?) (?=\\. |$))',
  KIND: '(?<KIND>[a-z-]+(?: [a-z-]+)?) ',
};

function patternOf(entry: KeywordEntry): Pattern {
  const pieces = entry.name.split(PARAMETER);
  const words = (piece: string): string => expansionOf(piece, { start: 0, end: 0 }).text.replace(/(^| )- $/, '$1');
  const seen = new Set<string>();
  const parameter = (piece: string): string => (seen.has(piece) ? '\\S+ ' : (seen.add(piece), PARAMETERS[piece] ?? ''));
  const source = pieces.map((piece, index) => (index % 2 === 1 ? parameter(piece) : words(piece).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return { entry, name: words(pieces[0] ?? '').trim(), regex: new RegExp(source.join(''), 'y') };
}

/** A keyword's text, with its parameters at the odd places. */
const piecesOf = recent((text) => text.replace(/(?<=\bpays? )COST\b/g, '[COST]').split(PARAMETER));

function filled(text: string, given: Readonly<Record<string, string | undefined>> = {}): string {
  const pieces = piecesOf(text);
  if (pieces.length === 1) return text;
  return pieces
    .map((piece, index) => (index % 2 === 0 ? piece : (given[piece] ?? (piece === 'COST' ? given.WORDS : undefined) ?? piece)))
    .join('');
}

const firstWord = (text: string, offset: number): string => text.slice(offset, Math.max(offset, text.indexOf(' ', offset)));

const NONE: readonly Pattern[] = [];

class Table {
  readonly byFirstWord = new Map<string, Pattern[]>();
  readonly names = new Set<string>();
  readonly words = new Set<string>();

  constructor(entries: readonly KeywordEntry[]) {
    for (const pattern of entries
      .map(patternOf)
      .filter(({ name }) => name !== '')
      .sort((a, b) => b.name.length - a.name.length)) {
      const word = firstWord(`${pattern.name} `, 0);
      this.byFirstWord.set(word, [...(this.byFirstWord.get(word) ?? []), pattern]);
      this.names.add(pattern.name);
      for (const each of pattern.name.split(' ')) this.words.add(each);
    }
  }

  private opening(text: string, offset: number): readonly Pattern[] {
    return (this.byFirstWord.size > 0 && this.byFirstWord.get(firstWord(text, offset))) || NONE;
  }

  named(text: string, offset: number): KeywordUse | undefined {
    const pattern = this.opening(text, offset).find(({ name }) => text.startsWith(`${name} `, offset));
    return pattern && { entry: pattern.entry, name: pattern.name, end: offset + pattern.name.length + 1 };
  }

  find(text: string, offset: number): KeywordUse | undefined {
    for (const { entry, name, regex } of this.opening(text, offset)) {
      regex.lastIndex = offset;
      const match = regex.exec(text);
      if (!match) continue;
      return { entry, name, text: entry.text && filled(entry.text, match.groups), end: regex.lastIndex };
    }
    return undefined;
  }
}

let printed: { readonly keywords: Table; readonly actions: Table } | undefined;

export function lexiconOf(keywords: readonly Keyword[], subtypes: readonly string[]): Lexicon {
  const stock = (printed ??= {
    keywords: new Table([...RULE_KEYWORDS.map((name) => ({ name, rule: name })), ...KEYWORDS, ...UNPLAYED_KEYWORDS]),
    actions: new Table(KEYWORD_ACTIONS),
  });
  const own = new Table(keywords);
  const nouns = new Map(subtypes.flatMap((word) => formsOf({ word, role: 'subtype', test: ofSubtype(word) })));
  const coined = new Set([...nouns.keys(), ...own.byFirstWord.keys()]);
  return {
    coined: coined.size > 0 ? coined : undefined,
    noun: (word) => NOUN_TERMS.get(word) ?? nouns.get(word),
    opensKeyword: (word) => own.byFirstWord.has(word) || stock.keywords.byFirstWord.has(word),
    opensAction: (word) => own.byFirstWord.has(word) || stock.actions.byFirstWord.has(word),
    isPrintedKeywordWord: (word) => stock.keywords.words.has(word) || stock.actions.words.has(word),
    keyword: (text, offset) => own.find(text, offset) ?? stock.keywords.find(text, offset),
    action: (text, offset) => own.find(text, offset) ?? stock.actions.find(text, offset),
    name: (text, offset) => own.named(text, offset) ?? stock.keywords.named(text, offset),
    keywordNames: [...own.names, ...stock.keywords.names],
    actionNames: [...own.names, ...stock.actions.names],
  };
}

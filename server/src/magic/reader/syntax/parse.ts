import type { Keyword } from '../../../core/card';
import type { Expectation } from '../../../core/matcher';
import type { Range } from '../../../core/place';
import type { Ability, Selector, Step, Trigger } from '../../model';
import type { Shape } from '../lower/tokens';
import { makersOf, type Syntax } from './tree';
import { type Parse, createParser, kinds } from '../generated/parser';
import { type KeywordUse, type Lexicon, lexiconOf } from './lexicon';
import { recent, recurring } from '../../../core/recent';
import { LONGEST, type Source } from './source';
import { remembered } from '../../../core/memo';

/** The rules that reading can start from, and what each builds. */
export interface Starts {
  readonly Line: readonly Ability[];
  readonly Sentences: readonly Step[];
  readonly TriggerOpening: Trigger;
  /** The first line of a token's definition. */
  readonly TokenShape: readonly [Shape, readonly Ability[] | null];
  /** The targets of a sentence that is otherwise unread, each with its place. */
  readonly Aims: readonly (readonly [Range, Selector])[];
}

/** How far parsing got, and what would have let it go on. */
export interface Failure {
  readonly offset: number;
  readonly expected: readonly Expectation[];
}

type Parsed<T> = { readonly tree: Syntax<T> } | Failure;

/** The keyword, keyword action or keyword's name that starts at an offset of the text being parsed. */
type LookUp = (what: 'keyword' | 'action' | 'name' | 'awaited', offset: number) => KeywordUse | undefined;

/** The grammar looks words up in the lexicon of the parser that is at work. */
const options: { lexicon?: Lexicon; coined?: Lexicon['coined']; holes?: boolean; lookUp?: LookUp } = {};
let parse: Parse | undefined;

/** Parses with one set of designers' words, and remembers: most lines stand on many cards. */
export class Parser {
  private readonly trees = {
    Line: this.remembering('Line'),
    Sentences: this.remembering('Sentences'),
    TriggerOpening: this.remembering('TriggerOpening'),
    TokenShape: this.remembering('TokenShape'),
    Aims: this.remembering('Aims'),
  };

  /** With `gapIn`, text that does not parse is searched for a place where a word is left out. */
  constructor(
    readonly lexicon: Lexicon,
    readonly gapIn?: (text: string) => number | undefined,
  ) {}

  /** The tree, if the whole text parses. With `holes`, a sentence that does not is a hole in it. */
  parse<Start extends keyof Starts>(text: string, start: Start, holes = false): Syntax<Starts[Start]> | undefined {
    if (holes) {
      const parsed = this.attempt(text, start, undefined, true);
      return 'tree' in parsed ? parsed.tree : undefined;
    }
    return this.trees[start](text) as Syntax<Starts[Start]> | undefined;
  }

  treeOf<Start extends keyof Starts>({ text }: Source, start: Start, holes = false): Syntax<Starts[Start]> | undefined {
    return this.parse(text, start, holes);
  }

  private remembering(start: keyof Starts): (text: string) => unknown {
    return recurring((text) => {
      const parsed = this.attempt(text, start);
      return 'tree' in parsed ? parsed.tree : undefined;
    });
  }

  /** The tree, or else just how far parsing got and what was expected there. */
  explained<Start extends keyof Starts>(text: string, start: Start): Parsed<Starts[Start]> {
    const quick = this.attempt(text, start);
    if ('tree' in quick) return quick;
    const near = this.attempt(text, start, quick.offset);
    return 'tree' in near || near.offset >= quick.offset ? near : this.attempt(text, start, 0);
  }

  /** Parses without remembering. Only failures from `explainFrom` on are noted. */
  attempt<Start extends keyof Starts>(text: string, start: Start, explainFrom?: number, holes = false): Parsed<Starts[Start]> {
    if (text.length > LONGEST) return { offset: 0, expected: [] };
    options.lexicon = this.lexicon;
    options.holes = holes;
    options.lookUp = (what, offset) => this.lexicon[what](text, offset);
    options.coined = this.lexicon.coined;
    const outcome = (parse ??= createParser(Object.assign(options, { makers: makersOf(kinds) })))(start, text, explainFrom);
    const tree = outcome.result as Syntax<Starts[Start]> | undefined;
    return tree !== undefined && (outcome.end === text.length || start === 'TriggerOpening') ? { tree } : outcome;
  }
}

const NO_KEYWORDS: readonly Keyword[] = [];
const PARSERS_KEPT = 40;

/** By the JSON of a card's own definitions. */
const parsersWith = remembered((shared: readonly Keyword[]) =>
  recent((own) => new Parser(lexiconOf([...(JSON.parse(own) as Keyword[]), ...shared.filter(({ only }) => !only)])), PARSERS_KEPT),
);

/** `own` are definitions that hold for the card being read, before all others. */
export function parserFor(keywords: readonly Keyword[], own: readonly Keyword[] = NO_KEYWORDS): Parser {
  const shared = keywords.length === 0 ? NO_KEYWORDS : keywords;
  return parsersWith(shared)(own.length === 0 ? '[]' : JSON.stringify(own));
}

/** The first word that no rule could take. A phrase of several words fails at its start, so those that did match are skipped. */
export function stuckAt(text: string, { offset, expected }: Failure): Range {
  let reach = offset;
  for (const expectation of expected) {
    if (expectation.type !== 'literal') continue;
    let length = 0;
    while (length < expectation.text.length && expectation.text[length] === text[offset + length]) length++;
    reach = Math.max(reach, offset + length);
  }
  const start = reach === 0 ? 0 : text.lastIndexOf(' ', reach - 1) + 1;
  return { start, end: Math.max(start, text.indexOf(' ', start)) };
}

// Runs a grammar from the tables that scripts/grammar/tables.ts makes of it, with the results that peggy's own code would give.
//
// peggy's code for a card grammar is megabytes of very long functions. They load slowly, and V8 spends longer optimising them than a
// whole card pool takes to read. This one small loop is optimised at once, and its tables are flat so that they fit the processor's cache.
import { ANYTHING, type GuardTables, Guards, type Word } from './guards';

export enum Kind {
  Literal,
  AnyCase,
  Class,
  Rule,
  Sequence,
  Choice,
  Optional,
  Repeat,
  Text,
  And,
  Not,
  Test,
  Named,
  Word,
}

/** What becomes of a part whose guard does not let the next word by. One that may be absent gives nothing, or an empty list. */
export enum Barred {
  Fails,
  Null,
  Empty,
  Undefined,
}

/** A part is one number, so that a choice's alternatives lie close together. From the lowest bit: `Barred`, its guard, its expression. */
const GUARD_SHIFT = 2;
const NODE_SHIFT = 14;
const GUARDS = 1 << (NODE_SHIFT - GUARD_SHIFT);

export function partOf(node: number, guard = 0, barred = Barred.Fails): number {
  if (guard >= GUARDS || node >= 2 ** (32 - NODE_SHIFT)) throw new Error('The grammar is too large for the matcher: widen its parts.');
  return (node << NODE_SHIFT) | (guard << GUARD_SHIFT) | barred;
}

/** An expression is a run of numbers in the program, and is known by where that starts. These are the places in it. */
const enum Field {
  Kind,
  /** Which text, rule or code it has. Code counts from 1. */
  Index,
  /** The part that a sequence without code gives, or how often a repetition must match. */
  Least,
  Most,
  /** How many numbers follow: a literal's characters, or else its parts. */
  Size,
  Parts,
}

/** An action or predicate of the grammar. Its labels are in `values`, at fixed distances from `top`. */
export type Code = (values: readonly unknown[], top: number) => unknown;

export interface Tables {
  readonly program: Int32Array;
  /** Each rule's expression. */
  readonly rules: readonly number[];
  readonly texts: readonly string[];
  readonly guards: GuardTables;
  readonly codes: readonly Code[];
}

/** What would have let a parse go on: some exact text, a rule's quoted name, or a character of a class. */
export type Expectation =
  | { readonly type: 'literal'; readonly text: string }
  | { readonly type: 'other'; readonly description: string }
  | { readonly type: 'class' };

export interface Outcome {
  /** Undefined if the rule failed. It need not have taken the whole text. */
  readonly result: unknown;
  /** Where the rule's match ends, or -1. */
  readonly end: number;
  /** How far parsing got. Where failures were not noted, this is an estimate, which may be off either way. */
  readonly offset: number;
  readonly expected: readonly Expectation[];
}

const SPACE = 32;
const FAILED = -1;
/** Past the end of any input. */
const UNEXPLAINED = 2 ** 29;
/** How many results of rules are kept while one text is parsed. Many alternatives start with the same noun phrase. */
const KEPT = 1 << 11;
/** Room for the values of all but the longest texts. */
const NO_VALUES: readonly unknown[] = Array.from({ length: 40 }, () => null);

function lets(bits: Int32Array, row: number, part: number): boolean {
  const guard = (part >> GUARD_SHIFT) & (GUARDS - 1);
  return ((bits[row + (guard >> 5)] as number) & (1 << guard)) !== 0;
}

export class Matcher {
  /** The stretch that the running action or predicate is about. */
  from = 0;
  to = 0;

  private readonly program: Int32Array;
  private readonly guards: Guards;
  private readonly patterns: (RegExp | undefined)[];
  private readonly expectations = new Map<number, Expectation>();

  private input = '';
  /** The input's character codes, and the row of guards for each. Where that is not `ANYTHING`'s, a word starts. */
  private characters = new Uint16Array(0);
  private rows = new Int32Array(0);
  private words: Word[] = [];

  /** A match leaves its result at `top`. This and `results` are new for each text: V8 stores into a young array much faster. */
  private values: unknown[] = [];

  /** Failures before this offset are not noted. */
  private furthest = 0;
  /** The end of the furthest literal that matched, outside what only looks ahead. */
  private reached = 0;
  private quiet = 0;
  private expected: number[] = [];

  /** Goes up by 2 with each text. A kept result is stamped with it, plus 1 if its failures were noted. */
  private serial = 0;
  /** For each kept result: its stamp, its rule and offset, where it ended, and its place in `results`. */
  private readonly kept = new Int32Array(KEPT * 4);
  private results: unknown[] = [];

  constructor(private readonly tables: Tables) {
    this.program = tables.program;
    this.guards = new Guards(tables.guards);
    this.patterns = tables.texts.map(() => undefined);
  }

  /**
   * Failures at `explainFrom` and after it are noted, to tell how far parsing got and what was expected there. That is slow, since no
   * part can be skipped. A test of a single word must always give the same answer, unless the word is `coined`.
   */
  run(rule: number, input: string, explainFrom = UNEXPLAINED, coined?: ReadonlySet<string>): Outcome {
    this.start(input, explainFrom);
    this.scan(input, coined);
    const end = this.keeping(rule, 0, 0);
    const expected = end > this.furthest ? [] : this.expected.map((node) => this.expectationOf(node));
    const offset = Math.max(end, expected.length > 0 ? this.furthest : explainFrom === UNEXPLAINED ? this.reached : 0);
    return { result: end === FAILED ? undefined : this.values[0], end, offset, expected };
  }

  private start(input: string, explainFrom: number): void {
    this.input = input;
    if (this.serial > 2 ** 29) this.kept.fill((this.serial = 0));
    this.serial += 2;
    this.furthest = explainFrom;
    this.reached = 0;
    this.quiet = 0;
    this.expected = [];
    this.values = NO_VALUES.slice();
    this.results = [null];
  }

  private scan(input: string, coined: ReadonlySet<string> | undefined): void {
    const { length } = input;
    if (length >= this.characters.length) this.grow(length * 2 + 1);
    const { characters, guards, rows, words } = this;
    let start = 0;
    for (let at = 0; at <= length; at++) {
      const character = (characters[at] = at < length ? input.charCodeAt(at) : 0);
      rows[at] = ANYTHING.row;
      if (at < length && character !== SPACE) continue;
      rows[start] = (words[start] = guards.wordAt(input, start, at, coined)).row;
      start = at + 1;
    }
  }

  private grow(size: number): void {
    this.characters = new Uint16Array(size);
    this.rows = new Int32Array(size);
    this.words = new Array<Word>(size).fill(ANYTHING);
  }

  private textOf(node: number): string {
    return this.tables.texts[this.program[node + Field.Index] as number] as string;
  }

  private expectationOf(node: number): Expectation {
    const known = this.expectations.get(node);
    if (known) return known;
    const [kind, text] = [this.program[node], this.textOf(node)];
    const expectation: Expectation =
      kind === Kind.Class ? { type: 'class' } : kind === Kind.Named ? { type: 'other', description: text } : { type: 'literal', text };
    this.expectations.set(node, expectation);
    return expectation;
  }

  private fail(node: number, at: number): number {
    if (this.quiet > 0 || at < this.furthest) return FAILED;
    if (at > this.furthest) this.expected = [];
    this.furthest = at;
    this.expected.push(node);
    return FAILED;
  }

  /** The row of guards that holds at an offset. Nothing is skipped whose failure must be noted. */
  private rowAt(at: number): number {
    return at < this.furthest || this.quiet > 0 ? (this.rows[at] as number) : ANYTHING.row;
  }

  /** Matches a part unless its guard rules that out. */
  private part(place: number, at: number, top: number): number {
    const part = this.program[place] as number;
    if (lets(this.guards.bits, this.rowAt(at), part)) return this.match(part >>> NODE_SHIFT, at, top);
    const barred: Barred = part & ((1 << GUARD_SHIFT) - 1);
    if (barred === Barred.Fails) return FAILED;
    this.values[top] = barred === Barred.Null ? null : barred === Barred.Empty ? [] : undefined;
    return at;
  }

  /** Gives the offset after the match, and leaves its result in `values` at `top`. They are free from there on. */
  private match(node: number, at: number, top: number): number {
    switch (this.program[node]) {
      case Kind.Sequence:
        return this.sequence(node, at, top);
      case Kind.Choice:
        return this.choice(node, at, top);
      case Kind.Rule:
        return this.keeping(this.program[node + Field.Index] as number, at, top);
      case Kind.Literal:
        return this.literal(node, at, top);
      case Kind.Repeat:
        return this.repeat(node, at, top);
      case Kind.Word:
        return this.word(node, at, top);
      case Kind.AnyCase:
        return this.anyCase(node, at, top);
      case Kind.Class:
        return this.inClass(node, at, top);
      case Kind.Test: {
        const holds = this.call(node, at, at, top);
        this.values[top] = undefined;
        return holds ? at : FAILED;
      }
      default:
        return this.wrapped(node, at, top);
    }
  }

  private call(node: number, from: number, to: number, top: number): unknown {
    this.from = from;
    this.to = to;
    return (this.tables.codes[(this.program[node + Field.Index] as number) - 1] as Code)(this.values, top);
  }

  private literal(node: number, at: number, top: number): number {
    const { characters, program } = this;
    const size = program[node + Field.Size] as number;
    // The 0 after the input ends this loop.
    for (let index = 0; index < size; index++)
      if (characters[at + index] !== program[node + Field.Parts + index]) return this.fail(node, at);
    this.values[top] = this.textOf(node);
    if (at + size > this.reached && this.quiet === 0) this.reached = at + size;
    return at + size;
  }

  /** A short cut for a whole word. Its part is the long way. */
  private word(node: number, at: number, top: number): number {
    const { text } = this.rows[at] === ANYTHING.row ? ANYTHING : (this.words[at] as Word);
    if (text.length === 0 || this.characters[at + text.length] !== SPACE) return this.part(node + Field.Parts, at, top);
    this.values[top] = text;
    return at + text.length + 1;
  }

  private anyCase(node: number, at: number, top: number): number {
    const text = this.textOf(node);
    const typed = (this.values[top] = this.input.slice(at, at + text.length));
    return typed.toLowerCase() === text.toLowerCase() ? at + text.length : this.fail(node, at);
  }

  private inClass(node: number, at: number, top: number): number {
    const pattern = (this.patterns[this.program[node + Field.Index] as number] ??= new RegExp(this.textOf(node), 'y'));
    pattern.lastIndex = at;
    if (!pattern.test(this.input)) return this.fail(node, at);
    this.values[top] = this.input.slice(at, pattern.lastIndex);
    return pattern.lastIndex;
  }

  private keeping(rule: number, at: number, top: number): number {
    const { kept, values, results } = this;
    const { rules } = this.tables;
    const key = at * rules.length + rule;
    const slot = (key & (KEPT - 1)) * 4;
    const stamp = this.quiet === 0 && this.furthest !== UNEXPLAINED ? this.serial + 1 : this.serial;
    if ((kept[slot] as number) >= stamp && kept[slot + 1] === key) {
      values[top] = results[kept[slot + 3] as number];
      return kept[slot + 2] as number;
    }
    const end = this.match(rules[rule] as number, at, top);
    kept[slot] = stamp;
    kept[slot + 1] = key;
    kept[slot + 2] = end;
    kept[slot + 3] = end === FAILED ? 0 : results.push(values[top]) - 1;
    return end;
  }

  private sequence(node: number, start: number, top: number): number {
    const { values, program } = this;
    const count = program[node + Field.Size] as number;
    let at = start;
    for (let index = 0; index < count; index++) {
      at = this.part(node + Field.Parts + index, at, top + index);
      if (at === FAILED) return FAILED;
    }
    values[top] =
      program[node + Field.Index] === 0 ? values[top + (program[node + Field.Least] as number)] : this.call(node, start, at, top);
    return at;
  }

  private choice(node: number, at: number, top: number): number {
    const { program } = this;
    const { bits } = this.guards;
    const row = this.rowAt(at);
    const last = node + Field.Parts + (program[node + Field.Size] as number);
    for (let place = node + Field.Parts; place < last; place++) {
      const part = program[place] as number;
      if (!lets(bits, row, part)) continue;
      const end = this.match(part >>> NODE_SHIFT, at, top);
      if (end !== FAILED) return end;
    }
    return FAILED;
  }

  /** Its parts are the item and perhaps a delimiter. With code, that gives the exact count. */
  private repeat(node: number, start: number, top: number): number {
    const { program, values } = this;
    const counted = program[node + Field.Index] !== 0;
    const least = (counted ? this.call(node, start, start, top) : program[node + Field.Least]) as number;
    const most = counted ? least : program[node + Field.Most];
    const delimited = program[node + Field.Size] === 2;
    // An empty array grows by 17 places at its first push, and most lists have one item.
    let items: unknown[] | undefined;
    let count = 0;
    let at = start;
    for (; count !== most; count++) {
      const next = delimited && count > 0 ? this.part(node + Field.Parts + 1, at, top) : at;
      const end = next === FAILED ? FAILED : this.part(node + Field.Parts, next, top);
      if (end === FAILED) break;
      if (items) items.push(values[top]);
      else items = [values[top]];
      at = end;
    }
    if (count < least) return FAILED;
    values[top] = items ?? [];
    return at;
  }

  private wrapped(node: number, at: number, top: number): number {
    const kind = this.program[node];
    const hush = kind === Kind.Optional || kind === Kind.Text ? 0 : 1;
    this.quiet += hush;
    const end = this.part(node + Field.Parts, at, top);
    this.quiet -= hush;
    if (kind === Kind.Named) return end === FAILED ? this.fail(node, at) : end;
    if (kind === Kind.Optional) {
      if (end !== FAILED) return end;
      this.values[top] = null;
      return at;
    }
    if (kind === Kind.Text) {
      if (end !== FAILED) this.values[top] = this.input.slice(at, end);
      return end;
    }
    this.values[top] = undefined;
    return (end === FAILED) === (kind === Kind.Not) ? at : FAILED;
  }
}

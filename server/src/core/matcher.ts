// Runs a grammar from the tables that scripts/grammar/tables.ts makes of it, with the results that peggy's own code would give.
//
// peggy's code for a card grammar is megabytes of very long functions. They load slowly, and V8 spends longer optimising them than a
// whole card pool takes to read. This one small loop is optimised at once, and its tables are flat so that they fit the processor's cache.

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
}

/** An expression is a run of numbers in the program, and is known by where that starts. These are the places in it. */
const enum Field {
  Kind,
  /** Which text, rule or code it has. Code counts from 1. */
  Index,
  /** The part that a sequence without code gives, or how often a repetition must match. */
  Least,
  Most,
  /** How many numbers follow: a literal's characters, or else a guard and an expression for each part. */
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
  /** A guard tells what a part can open with. These are all guards' numbers for one kind of first character, then all for the next. */
  readonly guards: Int32Array;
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
  /** How far parsing got. */
  readonly offset: number;
  readonly expected: readonly Expectation[];
}

/** A guard has one number for each kind of first character, and in it one bit for each kind of second and third. */
export const GUARD_SIZE = 32;
const SPACE = 32;

/** Openings ignore letter case. Capitals differ from small letters by 32, so `openingBit` has no need to think of them. */
export function openingRow(character: number): number {
  const first = character | (character >= 65 && character <= 90 ? 32 : 0);
  return first >= 97 && first <= 122 ? first - 97 : first >= 48 && first <= 57 ? 26 : 27 + (first % 5);
}

/** The bit for an opening: three characters, or as far as a space. */
export function openingBit(first: number, second: number, third: number): number {
  return first === SPACE ? 1 : 1 << ((second * 7 + (second === SPACE ? 0 : third)) & 31);
}

const FAILED = -1;
/** How many results of rules are kept while one text is parsed. Many alternatives start with the same noun phrase. */
const KEPT = 1 << 12;

export class Matcher {
  /** The stretch that the running action or predicate is about. */
  from = 0;
  to = 0;

  private readonly program: Int32Array;
  private readonly guards: Int32Array;
  private readonly patterns = new Map<number, RegExp>();

  private input = '';
  /** The input's character codes, and for the opening at each: where its guards start, and its bit. */
  private characters = new Uint16Array(0);
  private rows = new Int32Array(0);
  private bits = new Int32Array(0);

  private value: unknown = null;
  private readonly values: unknown[] = [null];

  /** Failures before this offset are not noted. */
  private furthest = 0;
  private quiet = 0;
  private expected: number[] = [];

  /** Goes up by 2 with each text. A kept result is stamped with it, plus 1 if its failures were noted. */
  private serial = 0;
  /** For each kept result: its stamp, its rule and offset, and where it ended. */
  private readonly kept = new Int32Array(KEPT * 3);
  private readonly results = new Array<unknown>(KEPT).fill(null);

  constructor(private readonly tables: Tables) {
    this.program = tables.program;
    this.guards = tables.guards;
  }

  /** Only with `explain`, which is slower, does a failure tell how far it got. */
  run(rule: number, input: string, explain: boolean): Outcome {
    this.start(input, explain);
    const end = this.keeping(rule, 0, 0);
    const expected = end > this.furthest ? [] : this.expected.map((node) => this.expectationOf(node));
    return { result: end === FAILED ? undefined : this.value, end, offset: Math.max(end, this.furthest), expected };
  }

  private start(input: string, explain: boolean): void {
    this.input = input;
    if (this.serial > 2 ** 29) this.kept.fill((this.serial = 0));
    this.serial += 2;
    this.furthest = 0;
    this.quiet = explain ? 0 : 1;
    this.expected = [];
    const { length } = input;
    if (length + 2 >= this.rows.length) this.grow(length * 2 + 3);
    const { characters, rows, bits } = this;
    const guardCount = this.guards.length / GUARD_SIZE;
    characters[length] = characters[length + 1] = 0;
    for (let at = length - 1; at >= 0; at--) {
      const character = (characters[at] = input.charCodeAt(at));
      rows[at] = openingRow(character) * guardCount;
      bits[at] = openingBit(character, characters[at + 1] as number, characters[at + 2] as number);
    }
  }

  private grow(size: number): void {
    this.characters = new Uint16Array(size);
    this.rows = new Int32Array(size);
    this.bits = new Int32Array(size);
  }

  private textOf(node: number): string {
    return this.tables.texts[this.program[node + Field.Index] as number] as string;
  }

  private expectationOf(node: number): Expectation {
    const kind = this.program[node];
    const text = this.textOf(node);
    return kind === Kind.Class ? { type: 'class' } : kind === Kind.Named ? { type: 'other', description: text } : { type: 'literal', text };
  }

  private fail(node: number, at: number): number {
    if (this.quiet > 0 || at < this.furthest) return FAILED;
    if (at > this.furthest) this.expected = [];
    this.furthest = at;
    this.expected.push(node);
    return FAILED;
  }

  /** Matches a part unless its guard rules that out. Guard 0 lets everything by, and nothing is skipped whose failure must be noted. */
  private part(place: number, at: number, top: number): number {
    const guard = this.program[place] as number;
    const barred = guard !== 0 && ((this.guards[(this.rows[at] as number) + guard] as number) & (this.bits[at] as number)) === 0;
    return barred && (this.quiet > 0 || at < this.furthest) ? FAILED : this.match(this.program[place + 1] as number, at, top);
  }

  /** Gives the offset after the match and leaves its result in `value`. `values` is free from `top` on. */
  private match(node: number, at: number, top: number): number {
    switch (this.program[node]) {
      case Kind.Literal:
        return this.literal(node, at);
      case Kind.AnyCase:
        return this.anyCase(node, at);
      case Kind.Class:
        return this.inClass(node, at);
      case Kind.Rule:
        return this.keeping(this.program[node + Field.Index] as number, at, top);
      case Kind.Sequence:
        return this.sequence(node, at, top);
      case Kind.Choice:
        return this.choice(node, at, top);
      case Kind.Repeat:
        return this.repeat(node, at, top);
      case Kind.Test: {
        const holds = this.call(node, at, at, top);
        this.value = undefined;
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

  private literal(node: number, at: number): number {
    const { characters, program } = this;
    const size = program[node + Field.Size] as number;
    // The 0 after the input ends this loop.
    for (let index = 0; index < size; index++)
      if (characters[at + index] !== program[node + Field.Parts + index]) return this.fail(node, at);
    this.value = this.textOf(node);
    return at + size;
  }

  private anyCase(node: number, at: number): number {
    const text = this.textOf(node);
    const typed = (this.value = this.input.slice(at, at + text.length));
    return typed.toLowerCase() === text.toLowerCase() ? at + text.length : this.fail(node, at);
  }

  private inClass(node: number, at: number): number {
    let pattern = this.patterns.get(node);
    if (!pattern) this.patterns.set(node, (pattern = new RegExp(this.textOf(node), 'y')));
    pattern.lastIndex = at;
    if (!pattern.test(this.input)) return this.fail(node, at);
    this.value = this.input.slice(at, pattern.lastIndex);
    return pattern.lastIndex;
  }

  private keeping(rule: number, at: number, top: number): number {
    const { kept } = this;
    const { rules } = this.tables;
    const key = at * rules.length + rule;
    const slot = key & (KEPT - 1);
    const stamp = this.quiet === 0 ? this.serial + 1 : this.serial;
    if ((kept[slot * 3] as number) >= stamp && kept[slot * 3 + 1] === key) {
      const end = kept[slot * 3 + 2] as number;
      if (end !== FAILED) this.value = this.results[slot];
      return end;
    }
    const end = this.match(rules[rule] as number, at, top);
    kept[slot * 3] = stamp;
    kept[slot * 3 + 1] = key;
    kept[slot * 3 + 2] = end;
    if (end !== FAILED) this.results[slot] = this.value;
    return end;
  }

  private sequence(node: number, start: number, top: number): number {
    const { values, program } = this;
    const count = (program[node + Field.Size] as number) >> 1;
    let at = start;
    for (let index = 0; index < count; index++) {
      at = this.part(node + Field.Parts + index * 2, at, top + index);
      if (at === FAILED) return FAILED;
      values[top + index] = this.value;
    }
    this.value =
      program[node + Field.Index] === 0 ? values[top + (program[node + Field.Least] as number)] : this.call(node, start, at, top);
    return at;
  }

  private choice(node: number, at: number, top: number): number {
    const last = node + Field.Parts + (this.program[node + Field.Size] as number);
    for (let place = node + Field.Parts; place < last; place += 2) {
      const end = this.part(place, at, top);
      if (end !== FAILED) return end;
    }
    return FAILED;
  }

  /** Its parts are the item and perhaps a delimiter. With code, that gives the exact count. */
  private repeat(node: number, start: number, top: number): number {
    const { program } = this;
    const counted = program[node + Field.Index] !== 0;
    const least = (counted ? this.call(node, start, start, top) : program[node + Field.Least]) as number;
    const most = counted ? least : program[node + Field.Most];
    const delimited = program[node + Field.Size] === 4;
    const items: unknown[] = [];
    let at = start;
    while (items.length !== most) {
      const next = delimited && items.length > 0 ? this.part(node + Field.Parts + 2, at, top) : at;
      const end = next === FAILED ? FAILED : this.part(node + Field.Parts, next, top);
      if (end === FAILED) break;
      items.push(this.value);
      at = end;
    }
    this.value = items;
    return items.length < least ? FAILED : at;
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
      this.value = null;
      return at;
    }
    if (kind === Kind.Text) {
      if (end !== FAILED) this.value = this.input.slice(at, end);
      return end;
    }
    this.value = undefined;
    return (end === FAILED) === (kind === Kind.Not) ? at : FAILED;
  }
}

// Runs a grammar from the tables that scripts/grammar/tables.ts makes of it, with the results that peggy's own code would give.
//
// peggy's code for a card grammar is megabytes of very long functions. They load slowly, and V8 spends longer optimising them
// than a whole card pool takes to read. This one small loop is optimised at once, and it skips what cannot start with the next word.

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

/** An action or predicate of the grammar. Its labels are in `values`, at fixed distances from `top`. */
export type Code = (values: readonly unknown[], top: number) => unknown;

/**
 * One expression. `guard` is the index of its openings, and `code` counts from 1. `numbers` are a rule's index and 1 if its results
 * are worth keeping, the parts that a sequence gives, or a repetition's bounds.
 */
export type Row = readonly [kind: Kind, guard: number, text?: string, parts?: readonly Row[], numbers?: readonly number[], code?: number];

export interface Tables {
  /** Each rule's row as JSON, to be unpacked when the rule is first tried. */
  readonly rules: readonly string[];
  /** All guards' numbers for one kind of first character, then all for the next. */
  readonly guards: readonly number[];
}

/** What would have let a parse go on: some exact text, a rule's quoted name, or a character of a class. */
export type Expectation =
  | { readonly type: 'literal'; readonly text: string }
  | { readonly type: 'other'; readonly description: string }
  | { readonly type: 'class' };

export interface Outcome<T = unknown> {
  /** Undefined if the rule failed. It need not have taken the whole text. */
  readonly result: T | undefined;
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
const NONE: readonly never[] = [];
/** How many results of rules are kept while one text is parsed. Many alternatives start with the same noun phrase. */
const KEPT = 1 << 12;

class Expression {
  readonly kind: Kind;
  readonly guard: number;
  readonly text: string;
  readonly parts: readonly Expression[];
  readonly numbers: readonly number[];
  readonly code: Code | undefined;
  readonly pattern: RegExp | undefined;
  /** A choice's alternatives for each kind of first character. Filled as it is needed. */
  readonly byOpening: (readonly Expression[] | undefined)[] | undefined;

  constructor([kind, guard, text = '', parts = NONE, numbers = NONE, code = 0]: Row, codes: readonly Code[]) {
    this.kind = kind;
    this.guard = guard;
    this.text = text;
    this.parts = parts.map((part) => new Expression(part, codes));
    this.numbers = kind === Kind.Literal ? text.split('').map((character) => character.charCodeAt(0)) : numbers;
    this.code = code > 0 ? codes[code - 1] : undefined;
    this.pattern = kind === Kind.Class ? new RegExp(text, 'y') : undefined;
    this.byOpening = kind === Kind.Choice && parts.length > 3 ? new Array<undefined>(GUARD_SIZE).fill(undefined) : undefined;
  }
}

export class Matcher {
  /** The stretch that the running action or predicate is about. */
  from = 0;
  to = 0;

  private input = '';
  private value: unknown = null;
  private readonly values: unknown[] = [null];
  private readonly rules: (Expression | undefined)[];
  private readonly guards: Int32Array;
  private readonly guardCount: number;
  /** The input's character codes, and the opening at each. */
  private characters = new Uint16Array(0);
  private rows = new Uint8Array(0);
  private bits = new Int32Array(0);

  /** Failures before this offset are not noted. */
  private furthest = 0;
  private quiet = 0;
  private expected: Expression[] = [];

  /** Goes up by 2 with each text. A kept result is stamped with it, plus 1 if its failures were noted. */
  private serial = 0;
  /** For each kept result: its stamp, its rule and offset, and where it ended. */
  private readonly kept = new Int32Array(KEPT * 4);
  private readonly results = new Array<unknown>(KEPT).fill(null);

  constructor(
    private readonly tables: Tables,
    private readonly codes: readonly Code[],
  ) {
    this.rules = tables.rules.map(() => undefined);
    this.guards = new Int32Array(tables.guards);
    this.guardCount = tables.guards.length / GUARD_SIZE;
  }

  /** Only with `explain`, which is slower, does a failure tell how far it got. */
  run(rule: number, input: string, explain: boolean): Outcome {
    this.start(input, explain);
    const end = this.match(this.rule(rule), 0, 0);
    const expected = end > this.furthest || !explain ? NONE : this.expected.map(expectationOf);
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
    characters[length] = characters[length + 1] = 0;
    for (let at = length - 1; at >= 0; at--) {
      const character = (characters[at] = input.charCodeAt(at));
      rows[at] = openingRow(character);
      bits[at] = openingBit(character, characters[at + 1] as number, characters[at + 2] as number);
    }
  }

  private grow(size: number): void {
    this.characters = new Uint16Array(size);
    this.rows = new Uint8Array(size);
    this.bits = new Int32Array(size);
  }

  /** Nothing is skipped where its failure would have to be noted. */
  private noting(at: number): boolean {
    return this.quiet === 0 && at >= this.furthest;
  }

  private mayOpen({ guard }: Expression, at: number): boolean {
    if (guard === 0) return true;
    const openings = this.guards[(this.rows[at] as number) * this.guardCount + guard] as number;
    return (openings & (this.bits[at] as number)) !== 0 || this.noting(at);
  }

  private fail(expression: Expression, at: number): number {
    if (!this.noting(at)) return FAILED;
    if (at > this.furthest) this.expected = [];
    this.furthest = at;
    this.expected.push(expression);
    return FAILED;
  }

  /** Gives the offset after the match and leaves its result in `value`. `values` is free from `top` on. */
  private match(expression: Expression, at: number, top: number): number {
    switch (expression.kind) {
      case Kind.Literal:
        return this.literal(expression, at);
      case Kind.AnyCase:
        return this.anyCase(expression, at);
      case Kind.Class:
        return this.inClass(expression, at);
      case Kind.Rule: {
        const index = expression.numbers[0] as number;
        return expression.numbers[1] === 1 ? this.keeping(index, at, top) : this.match(this.rule(index), at, top);
      }
      case Kind.Sequence:
        return this.sequence(expression, at, top);
      case Kind.Choice:
        return this.choice(expression, at, top);
      case Kind.Repeat:
        return this.repeat(expression, at, top);
      case Kind.Test: {
        this.from = this.to = at;
        const holds = Boolean(expression.code?.(this.values, top));
        this.value = undefined;
        return holds ? at : FAILED;
      }
      default:
        return this.wrapped(expression, at, top);
    }
  }

  private literal(expression: Expression, at: number): number {
    const { characters } = this;
    const { numbers } = expression;
    // The 0 after the input ends this loop.
    for (let index = 0; index < numbers.length; index++) if (characters[at + index] !== numbers[index]) return this.fail(expression, at);
    this.value = expression.text;
    return at + numbers.length;
  }

  private anyCase(expression: Expression, at: number): number {
    const end = at + expression.text.length;
    const typed = this.input.slice(at, end);
    this.value = typed;
    return typed.toLowerCase() === expression.text.toLowerCase() ? end : this.fail(expression, at);
  }

  private inClass(expression: Expression, at: number): number {
    const pattern = expression.pattern as RegExp;
    pattern.lastIndex = at;
    if (!pattern.test(this.input)) return this.fail(expression, at);
    this.value = this.input.slice(at, pattern.lastIndex);
    return pattern.lastIndex;
  }

  private rule(index: number): Expression {
    return this.rules[index] ?? this.unpack(index);
  }

  private unpack(index: number): Expression {
    return (this.rules[index] = new Expression(JSON.parse(this.tables.rules[index] as string) as Row, this.codes));
  }

  private keeping(index: number, at: number, top: number): number {
    const { kept } = this;
    const key = at * this.rules.length + index;
    const slot = key & (KEPT - 1);
    const stamp = this.quiet === 0 ? this.serial + 1 : this.serial;
    if ((kept[slot * 4] as number) >= stamp && kept[slot * 4 + 1] === key) {
      const end = kept[slot * 4 + 2] as number;
      if (end !== FAILED) this.value = this.results[slot];
      return end;
    }
    const end = this.match(this.rule(index), at, top);
    kept[slot * 4] = stamp;
    kept[slot * 4 + 1] = key;
    kept[slot * 4 + 2] = end;
    if (end !== FAILED) this.results[slot] = this.value;
    return end;
  }

  private sequence({ parts, numbers, code }: Expression, start: number, top: number): number {
    const { values } = this;
    let at = start;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index] as Expression;
      at = this.mayOpen(part, at) ? this.match(part, at, top + index) : FAILED;
      if (at === FAILED) return FAILED;
      values[top + index] = this.value;
    }
    if (code) {
      this.from = start;
      this.to = at;
      this.value = code(values, top);
    } else if (numbers.length === 1) this.value = values[top + (numbers[0] as number)];
    else this.value = picked(values, top, numbers);
    return at;
  }

  private alternatives({ parts, byOpening }: Expression, at: number): readonly Expression[] {
    if (!byOpening || this.noting(at)) return parts;
    const row = this.rows[at] as number;
    return (byOpening[row] ??= this.opening(parts, row));
  }

  private opening(parts: readonly Expression[], row: number): Expression[] {
    return parts.filter(({ guard }) => this.guards[row * this.guardCount + guard] !== 0);
  }

  private choice(expression: Expression, at: number, top: number): number {
    const parts = this.alternatives(expression, at);
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index] as Expression;
      const end = this.mayOpen(part, at) ? this.match(part, at, top) : FAILED;
      if (end !== FAILED) return end;
    }
    return FAILED;
  }

  /** Its parts are the item and perhaps a delimiter. With code, that gives the exact count. */
  private repeat({ parts, numbers, code }: Expression, start: number, top: number): number {
    const item = parts[0] as Expression;
    this.from = this.to = start;
    const least = code ? (code(this.values, top) as number) : (numbers[0] as number);
    const most = code ? least : (numbers[1] as number);
    const items: unknown[] = [];
    let at = start;
    while (items.length !== most) {
      const next = items.length > 0 && parts.length > 1 ? this.tried(parts[1] as Expression, at, top) : at;
      const end = next === FAILED ? FAILED : this.tried(item, next, top);
      if (end === FAILED) break;
      items.push(this.value);
      at = end;
    }
    this.value = items;
    return items.length < least ? FAILED : at;
  }

  private tried(expression: Expression, at: number, top: number): number {
    return this.mayOpen(expression, at) ? this.match(expression, at, top) : FAILED;
  }

  private wrapped(expression: Expression, at: number, top: number): number {
    const { kind } = expression;
    const hush = kind === Kind.Optional || kind === Kind.Text ? 0 : 1;
    this.quiet += hush;
    const end = this.tried(expression.parts[0] as Expression, at, top);
    this.quiet -= hush;
    if (kind === Kind.Named) return end === FAILED ? this.fail(expression, at) : end;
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

function picked(values: readonly unknown[], top: number, indexes: readonly number[]): unknown[] {
  return indexes.map((index) => values[top + index]);
}

function expectationOf({ kind, text }: Expression): Expectation {
  return kind === Kind.Class ? { type: 'class' } : kind === Kind.Named ? { type: 'other', description: text } : { type: 'literal', text };
}

// Which parts of a grammar can open with a given word. Most of a parse's steps would otherwise fail on their first word.
import { Spellings } from './spellings';

/** A guard is a bit in a row of numbers. Each opening has a row, with the bits of the parts that it can open. */
export interface GuardTables {
  /** How many numbers a row has. */
  readonly width: number;
  /** The openings that are text, in lower case: a whole word with its space, or the start of one. */
  readonly prefixes: readonly string[];
  /** The other openings: tests of a whole word against the vocabulary. */
  readonly tests: readonly ((word: string) => unknown)[];
  /** The rows of the prefixes, then those of the tests. */
  readonly rows: Int32Array;
}

export interface Word {
  /** Without its space. */
  readonly text: string;
  /** Where the row of the guards that let it by starts in `Guards.bits`. Guard 0 lets everything by. */
  readonly row: number;
}

/** Stands for a position of which nothing is known. Every guard lets it by. */
export const ANYTHING: Word = { text: '', row: 0 };

export class Guards {
  /** The rows of all the words so far. It is replaced when it grows. */
  bits: Int32Array;
  private readonly rowOf: ReadonlyMap<string, number>;
  /** By first character: the lengths of the prefixes that are no whole word. */
  private readonly stems = new Map<string, Set<number>>();
  /** Most words open the same parts as many others. */
  private readonly shared = new Map<string, number>();
  private readonly words = new Spellings((text) => this.wordOf(text));
  private coined: ReadonlySet<string> | undefined;

  constructor(private readonly tables: GuardTables) {
    this.bits = new Int32Array(tables.width).fill(-1);
    this.rowOf = new Map(tables.prefixes.map((prefix, row) => [prefix, row]));
    for (const prefix of tables.prefixes)
      if (!prefix.endsWith(' ')) this.stems.set(prefix.charAt(0), (this.stems.get(prefix.charAt(0)) ?? new Set()).add(prefix.length));
  }

  /** `coined` are the words for which a test's answer may differ from one text to the next. */
  wordAt(text: string, start: number, end: number, coined: ReadonlySet<string> | undefined): Word {
    this.coined = coined;
    const word = this.words.at(text, start, end);
    return coined?.has(word.text) ? ANYTHING : word;
  }

  private wordOf(text: string): Word {
    const { prefixes, tests } = this.tables;
    const lower = text.toLowerCase();
    const openings = [this.rowOf.get(`${lower} `)];
    for (const length of this.stems.get(lower.charAt(0)) ?? []) openings.push(this.rowOf.get(lower.slice(0, length)));
    // What a test says of a coined word holds for this text only, so it is kept as if it had passed.
    const coined = this.coined?.has(text);
    for (let index = 0; index < tests.length; index++) if (coined || tests[index]?.(text)) openings.push(prefixes.length + index);
    return { text, row: this.rowFor(openings.filter((row) => row !== undefined)) };
  }

  private rowFor(openings: readonly number[]): number {
    const { width, rows } = this.tables;
    const key = openings.join();
    const known = this.shared.get(key);
    if (known) return known;
    const start = (this.shared.size + 1) * width;
    this.shared.set(key, start);
    if (start === this.bits.length) {
      const full = this.bits;
      (this.bits = new Int32Array(start * 2)).set(full);
    }
    const { bits } = this;
    bits[start] = 1;
    for (const row of openings) for (let at = 0; at < width; at++) (bits[start + at] as number) |= rows[row * width + at] as number;
    return start;
  }
}

import type { Materials, Step } from '../model';
import type { HeadItem, Label, OldEffect, Passive, Rider, Sequel, Setup } from './build';
import { parse } from './generated/parser';

/** The grammar's start rules, and what each gives. */
export interface Rules {
  Head: HeadItem[];
  Setup: Setup;
  Steps: Step[];
  Continuation: Sequel[];
  OldEffect: OldEffect;
  Passive: Passive[];
  Label: Label;
  Riders: Rider[];
  Materials: Materials;
}

export type Rule = keyof Rules;

/** How far the grammar got, and what it could have taken there: runs of words, or the names of word lists. */
export interface Stop {
  readonly offset: number;
  readonly words: readonly string[];
  readonly lists: readonly string[];
}

/** What peggy returns, in place of throwing, when it is called as a library. A throw costs more than the parse. */
interface Outcome {
  readonly peg$success: boolean;
  readonly peg$result: unknown;
  readonly peg$currPos: number;
  readonly peg$maxFailPos: number;
  readonly peg$maxFailExpected: readonly { readonly type: string; readonly text?: string; readonly description?: string }[];
}

/** Longer than any printed clause. It keeps the parser's recursion shallow. */
const LONGEST = 900;
const MOST_REMEMBERED = 40_000;

function run(rule: Rule, text: string, quiet: boolean): Outcome {
  return parse(text, { startRule: rule as 'Head', peg$library: true, peg$silentFails: quiet ? 1 : 0 }) as unknown as Outcome;
}

const remembered = new Map<string, unknown>();

/** Undefined where the grammar does not cover the whole text. Cards share many clauses, so results are kept, and must not be changed. */
export function parsed<R extends Rule>(rule: R, text: string): Rules[R] | undefined {
  if (text.length > LONGEST) return undefined;
  const key = `${rule} ${text}`;
  let result = remembered.get(key);
  if (result === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    const outcome = run(rule, text, true);
    result = outcome.peg$success ? outcome.peg$result : null;
    remembered.set(key, result);
  }
  return (result ?? undefined) as Rules[R] | undefined;
}

export function stopOf(rule: Rule, text: string): Stop {
  const { peg$maxFailPos, peg$currPos, peg$maxFailExpected } = run(rule, text.slice(0, LONGEST), false);
  const expected = peg$currPos > peg$maxFailPos ? [] : peg$maxFailExpected;
  return {
    offset: Math.max(peg$maxFailPos, peg$currPos),
    words: [...new Set(expected.flatMap(({ type, text: words }) => (type === 'literal' && words?.endsWith(' ') ? [words] : [])))],
    lists: [...new Set(expected.flatMap(({ description }) => description ?? []))],
  };
}

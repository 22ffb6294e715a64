import { recent } from '../../core/recent';
import type { Intent, Materials, Step } from '../model';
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
  ListedIntent: Intent[];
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

interface Outcome {
  readonly result: unknown;
  readonly reached: number;
  readonly failedAt: number;
  readonly expected: readonly { readonly type: string; readonly text?: string; readonly description?: string }[];
}

/** Only with `explain`, which is slower, does a failure tell how far it got. */
export type Session = (rule: Rule, text: string, explain: boolean) => Outcome;

/** Longer than any printed clause. It keeps the parser's recursion shallow. */
const LONGEST = 900;

let session: Session | undefined;

function run(rule: Rule, text: string, explain: boolean): Outcome {
  session ??= parse('', { startRule: 'Session' });
  return session(rule, text, explain);
}

const remembered: Partial<Record<Rule, (text: string) => unknown>> = {};

/** Undefined where the grammar does not cover the whole text. Cards share many clauses, so results are kept, and must not be changed. */
export function parsed<R extends Rule>(rule: R, text: string): Rules[R] | undefined {
  if (text.length > LONGEST) return undefined;
  const resultOf = (remembered[rule] ??= recent((clause) => run(rule, clause, false).result ?? undefined));
  return resultOf(text) as Rules[R] | undefined;
}

export function stopOf(rule: Rule, text: string): Stop {
  const { reached, failedAt, expected: all } = run(rule, text.slice(0, LONGEST), true);
  const expected = reached > failedAt ? [] : all;
  return {
    offset: Math.max(failedAt, reached),
    words: [...new Set(expected.flatMap(({ type, text: words }) => (type === 'literal' && words?.endsWith(' ') ? [words] : [])))],
    lists: [...new Set(expected.flatMap(({ description }) => description ?? []))],
  };
}

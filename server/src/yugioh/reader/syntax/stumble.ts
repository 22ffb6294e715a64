// Where the grammar gives up on some words.
import { runsAt } from './expected';
import { type Rule, stopOf } from './parse';
import { type Token, spelt, tokenAt } from './tokens';

/** Some tokens of a sentence that none of those rules took. */
export interface Hole {
  readonly rules: readonly Rule[];
  readonly tokens: readonly Token[];
}

/** The first token that a rule could not take, and the words that it could have taken there. */
export interface Stumble {
  readonly rule: Rule;
  readonly at: number;
  readonly expected: readonly string[];
}

export function stumble(rule: Rule, tokens: readonly Token[]): Stumble {
  const stop = stopOf(rule, spelt(tokens));
  const index = tokenAt(tokens, stop.offset);
  // A literal of several words fails where it starts, though its first words may be there.
  const runs = runsAt(stop).map((run) => ({ run, matched: run.findIndex((word, offset) => tokens[index + offset]?.text !== word) }));
  const most = Math.max(0, ...runs.map(({ matched }) => matched));
  return {
    rule,
    at: index + most,
    expected: [...new Set(runs.flatMap(({ run, matched }) => (matched === most ? (run[most] ?? []) : [])))],
  };
}

/** The stumble of the rule that got furthest. */
export function furthestStumble({ rules, tokens }: Hole): Stumble {
  return rules.map((each) => stumble(each, tokens)).reduce((best, next) => (next.at > best.at ? next : best));
}

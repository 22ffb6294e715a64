// Where the grammar gives up on some words.
import { runsFor } from './expected';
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
  readonly expected: ReadonlySet<string>;
}

export function stumble(rule: Rule, tokens: readonly Token[]): Stumble {
  const stop = stopOf(rule, spelt(tokens));
  const index = tokenAt(tokens, stop.offset);
  // A literal of several words fails where it starts, though its first words may be there.
  let most = 0;
  let expected = new Set<string>();
  for (const expectation of new Set(stop.expected))
    for (const run of runsFor(expectation)) {
      let matched = 0;
      while (matched < run.length && tokens[index + matched]?.text === run[matched]) matched++;
      if (matched === run.length || matched < most) continue;
      if (matched > most) [most, expected] = [matched, new Set()];
      expected.add(run[matched] as string);
    }
  return { rule, at: index + most, expected };
}

/** The stumble of the rule that got furthest. */
export function furthestStumble({ rules, tokens }: Hole): Stumble {
  return rules.map((each) => stumble(each, tokens)).reduce((best, next) => (next.at > best.at ? next : best));
}

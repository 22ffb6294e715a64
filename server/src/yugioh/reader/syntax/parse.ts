import type { Outcome } from '../../../core/matcher';
import { recent } from '../../../core/recent';
import type { Intent, Materials, Step } from '../../model';
import type { HeadItem, Label, OldEffect, Passive, Rider, Sequel, Setup } from './nodes';
import { type Parse, createParser } from '../generated/parser';
import { type Sentence, speltIn } from './sentences';
import type { Token } from './tokens';

/** The grammar's start rules, and what each gives. */
export interface Rules {
  Head: HeadItem[];
  Setup: Setup;
  Steps: Step[];
  Continuation: Sequel[];
  Amendment: Sequel;
  OldEffect: OldEffect;
  Passive: Passive[];
  Chainless: Passive[];
  Label: Label;
  LabelCost: Setup;
  ListedIntent: Intent[];
  Riders: Rider[];
  Materials: Materials;
  Archetype: string;
}

export type Rule = keyof Rules;

/** How far the grammar got, and what it could have taken there: runs of words, or the names of word lists. */
export interface Stop {
  readonly offset: number;
  readonly words: readonly string[];
  readonly lists: readonly string[];
}

/** Longer than any printed clause. It keeps the parser's recursion shallow. */
const LONGEST = 900;

/** How many descriptions, facts and clauses one parse may try. */
const FUEL = 1500;

const options = { fuel: 0 };
let parse: Parse | undefined;

function run(rule: Rule, text: string, explain: boolean): Outcome {
  options.fuel = FUEL;
  return (parse ??= createParser(options))(rule, text, explain);
}

function whole(rule: Rule, text: string): unknown {
  const outcome = run(rule, text, false);
  return outcome.end === text.length ? (outcome.result ?? undefined) : undefined;
}

const remembered: Partial<Record<Rule, (text: string) => unknown>> = {};

/** Undefined where the grammar does not cover the whole text. Cards share many clauses, so results are kept, and must not be changed. */
export function parsed<R extends Rule>(rule: R, text: string): Rules[R] | undefined {
  if (text.length > LONGEST) return undefined;
  const resultOf = (remembered[rule] ??= recent((clause) => whole(rule, clause)));
  return resultOf(text) as Rules[R] | undefined;
}

export function stopOf(rule: Rule, text: string): Stop {
  const { offset, expected } = run(rule, text.slice(0, LONGEST), true);
  return {
    offset,
    words: [...new Set(expected.flatMap((each) => (each.type === 'literal' && each.text.endsWith(' ') ? [each.text] : [])))],
    lists: [...new Set(expected.flatMap((each) => (each.type === 'other' ? [each.description] : [])))],
  };
}

/** The tree of some of a sentence's tokens. Undefined is a hole. */
export function treeOf<R extends Rule>(rule: R, sentence: Sentence, tokens: readonly Token[]): Rules[R] | undefined {
  return parsed(rule, speltIn(sentence, tokens));
}

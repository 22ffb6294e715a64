// The examples beside a grammar's alternatives, and a parser that tells which alternative of a rule takes some words.
import { readFileSync } from 'node:fs';
import type { Plugin, ast } from 'peggy';
import type { Expression } from './openings';

/** Some words as the grammar sees them. `after` is what must follow without being taken, which a comment has in [tight brackets]. */
export interface Example {
  readonly words: string;
  readonly after: string;
}

export interface Alternative {
  readonly rule: string;
  /** Its place in its rule, from 0. */
  readonly index: number;
  readonly expression: Expression;
  readonly file: string;
  /** Where it ends. */
  readonly line: number;
}

/** Opens each example. A line has one for each alternative that ends on it. */
export const MARK = ' // > ';

/** The start rule that gives the index of the rule's first alternative to match. */
export const askingRule = (rule: string): string => `Which${rule}`;

export function alternativesOf({ expression }: ast.Rule): readonly Expression[] {
  const bare = expression.type === 'named' ? expression.expression : expression;
  return bare.type === 'choice' ? bare.alternatives : [bare];
}

/** Fixed words are their own example, and another rule has its own. */
export function needsExample(node: Expression): boolean {
  if (node.type === 'action' || node.type === 'group' || node.type === 'labeled') return needsExample(node.expression);
  if (node.type === 'choice') return node.alternatives.some(needsExample);
  return node.type !== 'literal' && node.type !== 'rule_ref';
}

/** Makes every `askingRule` a start rule, and adds each alternative to `found`. */
export const asking = (found: Alternative[]): Plugin => ({
  use(config) {
    config.passes.transform.unshift((grammar, options) => {
      const asked = grammar.rules.map((rule): ast.Rule => {
        const alternatives = alternativesOf(rule).map((expression, index): ast.Action => {
          const { location } = expression;
          found.push({ rule: rule.name, index, expression, file: String(location.source), line: location.end.line });
          const group = { type: 'group', expression, location } as ast.Group;
          return { type: 'action', expression: group, code: `return ${index};`, location, codeLocation: location };
        });
        return { ...rule, name: askingRule(rule.name), expression: { type: 'choice', alternatives, location: rule.location } };
      });
      grammar.rules.push(...asked);
      options.allowedStartRules?.push(...asked.map(({ name }) => name));
    });
  },
});

/** The examples on each line of a file. */
export function examplesIn(file: string): Example[][] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .map((line) =>
      line
        .split(MARK)
        .slice(1)
        .map((text) => {
          const [, words = '', after = ''] = /^(.*?) ?(?:\[(\S[^[]*)\])?$/.exec(text) ?? [];
          return { words, after };
        }),
    );
}

// What each expression of a grammar can start with, so that the matcher need not try it anywhere else.
import type { ast } from 'peggy';

export type Expression = ast.Expression | ast.Named;

/** Text in lower case, up to its first space. Or else a test of a whole word, as the source of a function. */
export type Opening = `text:${string}` | `test:${string}`;

interface Openings {
  /** It can match no text at all, so what follows it may open the match. */
  readonly empty: boolean;
  /** Absent if it can start with anything. */
  readonly first?: ReadonlySet<Opening>;
}

const NOTHING: Openings = { empty: true, first: new Set() };
const LARGEST_CLASS = 100;

function union(all: readonly Openings[]): Openings['first'] {
  return all.every(({ first }) => first) ? new Set(all.flatMap(({ first }) => [...(first ?? [])])) : undefined;
}

const textOpening = (text: string): Opening => `text:${text.toLowerCase().replace(/ [^]*/, ' ')}`;

function ofClass({ parts, inverted }: ast.CharacterClass): Openings {
  const characters = parts.flatMap((part) => {
    const [first = 0, last = first] = [part].flat().map((end) => String(end).charCodeAt(0));
    return Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
  });
  return { empty: false, first: inverted || characters.length > LARGEST_CLASS ? undefined : new Set(characters.map(textOpening)) };
}

/** Whether it is `@$[^ ]+ " "`, which takes any word and gives it without its space. */
export function isWord(node: Expression): boolean {
  if (node.type === 'named') return isWord(node.expression);
  const [letters, space, ...more] = node.type === 'sequence' ? node.elements : [];
  const repeated = letters?.type === 'labeled' && letters.pick && letters.expression.type === 'text' && letters.expression.expression;
  const letter = repeated && repeated.type === 'one_or_more' && repeated.expression;
  const unspaced = letter && letter.type === 'class' && letter.inverted && letter.parts.join() === ' ';
  return unspaced === true && space?.type === 'literal' && space.value === ' ' && more.length === 0;
}

export function openingsIn(grammar: ast.Grammar): (expression: Expression) => Openings {
  const rules = new Map(grammar.rules.map(({ name, expression }) => [name, expression]));
  const known = new Map<Expression, Openings>();

  function openingsOf(expression: Expression): Openings {
    const openings = known.get(expression) ?? compute(expression);
    known.set(expression, openings);
    return openings;
  }

  /** A rule that starts `word:Word &{ … }` opens with the words that pass, unless the test asks where the word stands. */
  function testOpening(rule: Expression): Opening | undefined {
    if (rule.type === 'named' || rule.type === 'action') return testOpening(rule.expression);
    const [word, test] = rule.type === 'sequence' ? rule.elements : [];
    if (word?.type !== 'labeled' || word.expression.type !== 'rule_ref' || test?.type !== 'semantic_and') return undefined;
    const alone = isWord(rules.get(word.expression.name) as Expression) && !/\b(?:offset|range|text)\b/.test(test.code);
    return word.label && alone ? `test:(${word.label}) => {${test.code}}` : undefined;
  }

  function ofRule(rule: Expression): Openings {
    const test = testOpening(rule);
    return test ? { empty: false, first: new Set([test]) } : openingsOf(rule);
  }

  function ofSequence(elements: readonly Expression[]): Openings {
    const firm = elements.findIndex((element) => !openingsOf(element).empty);
    const first = union(elements.slice(0, firm < 0 ? undefined : firm + 1).map(openingsOf));
    const ahead = elements[0]?.type === 'simple_and' ? openingsOf(elements[0].expression) : undefined;
    return { empty: firm < 0, first: firm >= 0 && ahead?.first && !ahead.empty ? ahead.first : first };
  }

  // peggy has refused left recursion by now, so this ends.
  function compute(node: Expression): Openings {
    switch (node.type) {
      case 'literal':
        return node.value === '' ? NOTHING : { empty: false, first: new Set([textOpening(node.value)]) };
      case 'class':
        return ofClass(node);
      case 'any':
      case 'library_ref':
        return { empty: false };
      case 'rule_ref':
        return ofRule(rules.get(node.name) as Expression);
      case 'choice': {
        const all = node.alternatives.map(openingsOf);
        return { empty: all.some(({ empty }) => empty), first: union(all) };
      }
      case 'sequence':
        return ofSequence(node.elements);
      case 'optional':
      case 'zero_or_more':
        return { ...openingsOf(node.expression), empty: true };
      case 'repeated': {
        const item = openingsOf(node.expression);
        const least = node.min ?? node.max;
        return { empty: item.empty || least.type !== 'constant' || !least.value, first: item.empty ? undefined : item.first };
      }
      case 'simple_and':
      case 'simple_not':
      case 'semantic_and':
      case 'semantic_not':
        return NOTHING;
      default:
        return openingsOf(node.expression);
    }
  }

  return openingsOf;
}

// A peggy plugin that writes a grammar out as tables for server/src/core/matcher.ts, beside the grammar's own code.
import peggy, { type Plugin, type ast } from 'peggy';
import { Kind, type Row } from '../../server/src/core/matcher';
import { ANYTHING, type Expression, openingsIn } from './openings';

/** Where an expression stands in its rule: how many values are held at that point, and which of them have labels. */
interface Place {
  readonly top: number;
  readonly labels: ReadonlyMap<string, number>;
  /** Something uses its result. */
  readonly wanted: boolean;
}

const UNBOUNDED = -1;

function refuse(what: string, { location }: Expression): never {
  throw new Error(`${String(location.source)}:${location.start.line}: Fizzle's grammars cannot have ${what}.`);
}

function patternOf(node: ast.CharacterClass): string {
  if (node.unicode) refuse('Unicode classes', node);
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const ranges = node.parts.map((part) => [part].flat().map(String));
  const cased = node.ignoreCase
    ? ranges.flatMap((ends) => [ends.map((end) => end.toLowerCase()), ends.map((end) => end.toUpperCase())])
    : ranges;
  return `[${node.inverted ? '^' : ''}${cased.map((ends) => ends.map(escaped).join('-')).join('')}]`;
}

class Writer {
  readonly codes: string[] = [];
  /** Guard 0 lets everything by. */
  readonly guards: (readonly number[])[] = [ANYTHING];
  private readonly guardIndexes = new Map([[ANYTHING.join(), 0]]);
  /** The rules that are used in more than one place. Only they are often tried twice at one offset. */
  private readonly shared = new Set<string>();
  private readonly openingsOf: ReturnType<typeof openingsIn>;

  constructor(private readonly grammar: ast.Grammar) {
    this.openingsOf = openingsIn(grammar);
    const used = new Set<string>();
    peggy.compiler.visitor.build({ rule_ref: ({ name }) => (used.has(name) ? this.shared : used).add(name) })(grammar);
  }

  indexOf(rule: string): number {
    return this.grammar.rules.findIndex(({ name }) => name === rule);
  }

  row(node: Expression, place: Place): Row {
    const unwanted = { ...place, wanted: false };
    const guard = this.guardOf(node);
    const wrap = (kind: Kind, inner: Expression, within: Place, text = ''): Row => [kind, guard, text, [this.row(inner, within)]];
    switch (node.type) {
      case 'literal':
        return [node.ignoreCase ? Kind.AnyCase : Kind.Literal, guard, node.value];
      case 'class':
        return [Kind.Class, guard, patternOf(node)];
      case 'any':
        return [Kind.Class, guard, '[^]'];
      case 'rule_ref':
        return [Kind.Rule, guard, '', [], [this.indexOf(node.name), this.shared.has(node.name) ? 1 : 0]];
      case 'choice':
        return [Kind.Choice, guard, '', node.alternatives.map((alternative) => this.row(alternative, place))];
      case 'sequence':
        return this.sequence(node.elements, guard, place);
      case 'action':
        return this.sequence(node.expression.type === 'sequence' ? node.expression.elements : [node.expression], guard, place, node.code);
      case 'labeled':
      case 'group':
        return this.row(node.expression, place);
      case 'named':
        return wrap(Kind.Named, node.expression, place, node.name);
      case 'optional':
        return wrap(Kind.Optional, node.expression, place);
      case 'text':
        if (node.expression.type === 'one_or_more' && node.expression.expression.type === 'class')
          return [Kind.Class, guard, `${patternOf(node.expression.expression)}+`];
        return wrap(Kind.Text, node.expression, unwanted);
      case 'simple_and':
        return wrap(Kind.And, node.expression, unwanted);
      case 'simple_not':
        return wrap(Kind.Not, node.expression, unwanted);
      case 'semantic_and':
        return [Kind.Test, guard, '', [], [], this.code(node.code, place)];
      case 'semantic_not':
        return [Kind.Not, guard, '', [[Kind.Test, guard, '', [], [], this.code(node.code, place)]]];
      case 'zero_or_more':
      case 'one_or_more':
        return [Kind.Repeat, guard, '', [this.row(node.expression, place)], [node.type === 'one_or_more' ? 1 : 0, UNBOUNDED]];
      case 'repeated':
        return this.repeated(node, guard, place);
      case 'library_ref':
        return refuse('imported rules', node);
    }
  }

  private sequence(elements: readonly Expression[], guard: number, place: Place, action?: string): Row {
    const labels = new Map(place.labels);
    const picks = elements.flatMap((element, index) => (element.type === 'labeled' && element.pick ? [index] : []));
    const given = action !== undefined || !place.wanted ? [0] : picks.length > 0 ? picks : elements.map((_, index) => index);
    const parts = elements.map((element, index) => {
      const wanted = element.type === 'labeled' || (action === undefined && place.wanted && given.includes(index));
      const part = this.row(element, { top: place.top + index, labels: new Map(labels), wanted });
      if (element.type === 'labeled' && element.label) labels.set(element.label, place.top + index);
      return part;
    });
    return [Kind.Sequence, guard, '', parts, given, action === undefined ? 0 : this.code(action, { ...place, labels })];
  }

  private repeated(node: ast.Repeated, guard: number, place: Place): Row {
    const { min, max, delimiter } = node;
    const parts = [this.row(node.expression, place), ...(delimiter ? [this.row(delimiter, { ...place, wanted: false })] : [])];
    if (!min && max.type === 'function') return [Kind.Repeat, guard, '', parts, [], this.code(max.value, place)];
    const least = min ?? max;
    if (least.type !== 'constant' || max.type !== 'constant') return refuse('bounds that are not numbers', node);
    return [Kind.Repeat, guard, '', parts, [least.value ?? 0, max.value ?? UNBOUNDED]];
  }

  private code(body: string, { top, labels }: Place): number {
    const used = [...labels].filter(([label]) => new RegExp(`\\b${label}\\b`).test(body));
    const bindings = used.map(([label, index]) => `const ${label} = $values[$top + ${index - top}];`);
    return this.codes.push(`($values, $top) => { ${bindings.join(' ')}${body}}`);
  }

  private guardOf(node: Expression): number {
    const { empty, guard } = this.openingsOf(node);
    const key = (empty ? ANYTHING : guard).join();
    if (!this.guardIndexes.has(key)) this.guardIndexes.set(key, this.guards.push(guard) - 1);
    return this.guardIndexes.get(key) ?? 0;
  }
}

function moduleOf(grammar: ast.Grammar, starts: readonly string[], matcher: string): string {
  const writer = new Writer(grammar);
  const rules = grammar.rules.map(({ expression }) => JSON.stringify(writer.row(expression, { top: 0, labels: new Map(), wanted: true })));
  const guards = ANYTHING.flatMap((_, row) => writer.guards.map((guard) => guard[row]));
  const codeOf = (blocks: ast.Grammar['initializer'] | ast.Grammar['topLevelInitializer']): string =>
    [blocks ?? []]
      .flat()
      .map(({ code }) => code)
      .join('\n');
  return `import { Matcher } from '${matcher}';
${codeOf(grammar.topLevelInitializer)}
export function createParser(options) {
  let input = '';
  const offset = () => $matcher.from;
  const range = () => ({ start: $matcher.from, end: $matcher.to });
  const text = () => input.slice($matcher.from, $matcher.to);
${codeOf(grammar.initializer)}
  const $starts = ${JSON.stringify(Object.fromEntries(starts.map((rule) => [rule, writer.indexOf(rule)])))};
  const $matcher = new Matcher({ rules: ${JSON.stringify(rules)}, guards: JSON.parse('[${guards.join()}]') }, [
${writer.codes.join(',\n')}
  ]);
  return (rule, source, explain) => $matcher.run($starts[rule], (input = source), explain);
}
`;
}

/** The module exports `createParser(options)`, which runs the grammar's initializer once. `matcher` is the path to import that from. */
export function asTables(matcher: string): Plugin {
  return {
    use(config) {
      config.passes.generate = [
        (grammar, options) => void Object.assign(grammar, { code: moduleOf(grammar, options.allowedStartRules ?? [], matcher) }),
      ];
    },
  };
}

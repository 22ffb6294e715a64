// A peggy plugin that writes a grammar out as tables for server/src/core/matcher.ts, beside the grammar's own code.
import peggy, { type Plugin, type ast } from 'peggy';
import { Barred, Kind, partOf } from '../../server/src/core/matcher';
import { type Expression, type Opening, isWord, openingsIn } from './openings';

/** Where an expression stands in its rule: how many values are held at that point, and which of them have labels. */
interface Place {
  readonly top: number;
  readonly labels: ReadonlyMap<string, number>;
  /** Something uses its result. */
  readonly wanted: boolean;
}

const UNBOUNDED = -1;

/** What each of these gives where its expression does not match. */
const ABSENT = { optional: Barred.Null, zero_or_more: Barred.Empty, simple_not: Barred.Undefined } as const;

const mayBeAbsent = (node: Expression): node is Expression & { type: keyof typeof ABSENT; expression: Expression } => node.type in ABSENT;
const unlabelled = (node: Expression): Expression =>
  node.type === 'labeled' || node.type === 'group' ? unlabelled(node.expression) : node;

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

/** Gives each different item a number, in the order in which they come. */
class Numbering {
  private readonly numbers = new Map<string, number>();

  of(item: string, next = this.numbers.size): number {
    if (!this.numbers.has(item)) this.numbers.set(item, next);
    return this.numbers.get(item) ?? next;
  }

  get items(): string[] {
    return [...this.numbers.keys()];
  }
}

class Writer {
  readonly program: number[] = [];
  readonly texts = new Numbering();
  readonly codes = new Numbering();
  /** Each guard's openings, as JSON. The first guard has none, and lets everything by. */
  readonly guards = new Numbering();
  /** The start rules, and those that are used in several places and take more than a word or two. Any other is written where it is used. */
  readonly kept: string[];
  private readonly nodes = new Numbering();
  private readonly openingsOf: ReturnType<typeof openingsIn>;

  constructor(
    private readonly grammar: ast.Grammar,
    starts: readonly string[],
  ) {
    this.openingsOf = openingsIn(grammar);
    this.guards.of('null');
    const [used, shared, compound] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const rule of grammar.rules)
      peggy.compiler.visitor.build({
        rule_ref: ({ name }) => {
          (used.has(name) ? shared : used).add(name);
          if (!isWord(this.expressionOf(name))) compound.add(rule.name);
        },
      })(rule);
    this.kept = [...new Set([...starts, ...[...shared].filter((name) => compound.has(name))])];
  }

  private expressionOf(name: string): Expression {
    return (this.grammar.rules.find((rule) => rule.name === name) as ast.Rule).expression;
  }

  rule(name: string, top = 0): number {
    const expression = this.expressionOf(name);
    const node = this.node(expression, { top, labels: new Map(), wanted: true });
    return isWord(expression) ? this.write(Kind.Word, 0, [partOf(node)]) : node;
  }

  private write(kind: Kind, index: number, parts: readonly number[] = [], least = 0, most = 0): number {
    const numbers = [kind, index, least, most, parts.length, ...parts];
    const node = this.nodes.of(numbers.join(), this.program.length);
    if (node === this.program.length) this.program.push(...numbers);
    return node;
  }

  private guardOf(node: Expression): number {
    const { empty, first } = this.openingsOf(node);
    return empty || !first ? 0 : this.guards.of(JSON.stringify([...first].sort()));
  }

  private part(node: Expression, place: Place): number[] {
    return [partOf(this.node(node, place), this.guardOf(node))];
  }

  /** A part of a sequence. Most of those that may be absent are, and the next word shows it. */
  private element(node: Expression, place: Place): number[] {
    const bare = unlabelled(node);
    if (!mayBeAbsent(bare)) return this.part(node, place);
    return [partOf(this.node(node, place), this.guardOf(bare.expression), ABSENT[bare.type])];
  }

  private node(node: Expression, place: Place): number {
    const unwanted = { ...place, wanted: false };
    switch (node.type) {
      case 'literal': {
        const characters = node.value.split('').map((character) => character.charCodeAt(0));
        return this.write(node.ignoreCase ? Kind.AnyCase : Kind.Literal, this.texts.of(node.value), node.ignoreCase ? [] : characters);
      }
      case 'class':
        return this.write(Kind.Class, this.texts.of(patternOf(node)));
      case 'any':
        return this.write(Kind.Class, this.texts.of('[^]'));
      case 'rule_ref':
        return this.kept.includes(node.name) ? this.write(Kind.Rule, this.kept.indexOf(node.name)) : this.rule(node.name, place.top);
      case 'choice': {
        const parts = node.alternatives.flatMap((alternative) => this.part(alternative, place));
        return this.write(Kind.Choice, 0, parts);
      }
      case 'sequence':
        return this.sequence(node.elements, place);
      case 'action':
        return this.sequence(node.expression.type === 'sequence' ? node.expression.elements : [node.expression], place, node.code);
      case 'labeled':
      case 'group':
        return this.node(node.expression, place);
      case 'named':
        return this.write(Kind.Named, this.texts.of(node.name), this.part(node.expression, place));
      case 'optional':
        return this.write(Kind.Optional, 0, this.part(node.expression, place));
      case 'text':
        if (node.expression.type === 'one_or_more' && node.expression.expression.type === 'class')
          return this.write(Kind.Class, this.texts.of(`${patternOf(node.expression.expression)}+`));
        return this.write(Kind.Text, 0, this.part(node.expression, unwanted));
      case 'simple_and':
      case 'simple_not':
        return this.write(node.type === 'simple_and' ? Kind.And : Kind.Not, 0, this.part(node.expression, unwanted));
      case 'semantic_and':
        return this.write(Kind.Test, this.code(node.code, place));
      case 'semantic_not':
        return this.write(Kind.Not, 0, [partOf(this.write(Kind.Test, this.code(node.code, place)))]);
      case 'zero_or_more':
      case 'one_or_more':
        return this.write(Kind.Repeat, 0, this.part(node.expression, place), node.type === 'one_or_more' ? 1 : 0, UNBOUNDED);
      case 'repeated':
        return this.repeated(node, place);
      case 'library_ref':
        return refuse('imported rules', node);
    }
  }

  private sequence(elements: readonly Expression[], place: Place, action?: string): number {
    const labels = new Map(place.labels);
    const picks = elements.flatMap((element, index) => (element.type === 'labeled' && element.pick ? [index] : []));
    const given = action !== undefined || !place.wanted ? [] : picks.length > 0 ? picks : elements.map((_, index) => index);
    const parts = elements.flatMap((element, index) => {
      const wanted = element.type === 'labeled' || given.includes(index);
      const part = this.element(element, { top: place.top + index, labels: new Map(labels), wanted });
      if (element.type === 'labeled' && element.label) labels.set(element.label, place.top + index);
      return part;
    });
    const code = given.length > 1 ? `return [${given.map((index) => `$values[$top + ${index}]`).join()}];` : action;
    return this.write(Kind.Sequence, code === undefined ? 0 : this.code(code, { ...place, labels }), parts, given[0]);
  }

  private repeated(node: ast.Repeated, place: Place): number {
    const { min, max, delimiter } = node;
    const parts = [...this.part(node.expression, place), ...(delimiter ? this.part(delimiter, { ...place, wanted: false }) : [])];
    if (!min && max.type === 'function') return this.write(Kind.Repeat, this.code(max.value, place), parts);
    const least = min ?? max;
    if (least.type !== 'constant' || max.type !== 'constant') return refuse('bounds that are not numbers', node);
    return this.write(Kind.Repeat, 0, parts, least.value ?? 0, max.value ?? UNBOUNDED);
  }

  private code(body: string, { top, labels }: Place): number {
    const used = [...labels].filter(([label]) => new RegExp(`\\b${label}\\b`).test(body));
    const bindings = used.map(([label, index]) => `const ${label} = $values[$top + ${index - top}];`);
    return 1 + this.codes.of(`($values, $top) => { ${bindings.join(' ')}${body}}`);
  }
}

/** JSON loads much faster than an array literal. */
const numbers = (all: readonly number[]): string => `new Int32Array(JSON.parse('[${all.join()}]'))`;

/** The source of the matcher's `GuardTables`. */
function guardTables(guards: readonly string[]): string {
  const width = Math.ceil(guards.length / 32);
  const rows = new Map<Opening, number[]>();
  guards.forEach((openings, guard) => {
    for (const opening of (JSON.parse(openings) ?? []) as Opening[]) {
      const row = rows.get(opening) ?? new Array<number>(width).fill(0);
      (row[guard >> 5] as number) |= 1 << guard;
      rows.set(opening, row);
    }
  });
  const [texts = [], tests = []] = ['text:', 'test:'].map((kind) => [...rows].filter(([opening]) => opening.startsWith(kind)));
  const bodies = (all: typeof texts): string[] => all.map(([opening]) => opening.slice(opening.indexOf(':') + 1));
  return `{
      width: ${width},
      prefixes: ${JSON.stringify(bodies(texts))},
      tests: [${bodies(tests).join()}],
      rows: ${numbers([...texts, ...tests].flatMap(([, row]) => row))},
    }`;
}

function moduleOf(grammar: ast.Grammar, starts: readonly string[], matcher: string): string {
  const writer = new Writer(grammar, starts);
  const rules = writer.kept.map((name) => writer.rule(name));
  const codeOf = (blocks: ast.Grammar['initializer'] | ast.Grammar['topLevelInitializer']): string =>
    [blocks ?? []]
      .flat()
      .map(({ code }) => code)
      .join('\n');
  return `import { Matcher } from '${matcher}';
${codeOf(grammar.topLevelInitializer)}
const $texts = ${JSON.stringify(writer.texts.items)};
export const literals = () => $texts;
export const kinds = ${JSON.stringify([...new Set(writer.codes.items.join().match(/(?<=\bb\.)\w+/g))])};
export function createParser(options) {
  let $input = '';
  const offset = () => $matcher.from;
  const range = () => ({ start: $matcher.from, end: $matcher.to });
  const text = () => $input.slice($matcher.from, $matcher.to);
${codeOf(grammar.initializer)}
  const $starts = ${JSON.stringify(starts)};
  const $matcher = new Matcher({
    program: ${numbers(writer.program)},
    rules: ${JSON.stringify(rules)},
    texts: $texts,
    guards: ${guardTables(writer.guards.items)},
    codes: [\n${writer.codes.items.join(',\n')}\n],
  });
  return (rule, source, explainFrom) => $matcher.run($starts.indexOf(rule), ($input = source), explainFrom, options.coined);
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

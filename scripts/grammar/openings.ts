// What each expression of a grammar can start with, so that the matcher need not try it anywhere else.
import type { ast } from 'peggy';
import { GUARD_SIZE, openingBit, openingRow } from '../../server/src/core/matcher';

export type Expression = ast.Expression | ast.Named;

interface Openings {
  /** It can match no text at all, so what follows it may open the match. */
  readonly empty: boolean;
  readonly guard: readonly number[];
}

const NOTHING = new Array<number>(GUARD_SIZE).fill(0);
export const ANYTHING = new Array<number>(GUARD_SIZE).fill(-1);

const union = (all: readonly Openings[]): number[] => NOTHING.map((_, row) => all.reduce((bits, { guard }) => bits | (guard[row] ?? 0), 0));

/** A literal that stops short of a whole opening may go on in any way. */
function ofLiteral(text: string): Openings {
  const bits = text.length >= 3 || text.includes(' ') ? openingBit(text.charCodeAt(0), text.charCodeAt(1), text.charCodeAt(2)) : -1;
  return { empty: text === '', guard: NOTHING.map((_, row) => (text !== '' && row === openingRow(text.charCodeAt(0)) ? bits : 0)) };
}

function ofClass({ parts, inverted }: ast.CharacterClass): Openings {
  if (inverted) return { empty: false, guard: ANYTHING };
  const guard = [...NOTHING];
  for (const part of parts) {
    const [first, last] = (Array.isArray(part) ? part : [part, part]) as [string, string];
    for (let code = first.charCodeAt(0); code <= last.charCodeAt(0); code++) guard[openingRow(code)] = -1;
  }
  return { empty: false, guard };
}

export function openingsIn(grammar: ast.Grammar): (expression: Expression) => Openings {
  const rules = new Map(grammar.rules.map(({ name, expression }) => [name, expression]));
  const known = new Map<Expression, Openings>();

  function openingsOf(expression: Expression): Openings {
    const openings = known.get(expression) ?? compute(expression);
    known.set(expression, openings);
    return openings;
  }

  // peggy has refused left recursion by now, so this ends.
  function compute(node: Expression): Openings {
    switch (node.type) {
      case 'literal':
        return ofLiteral(node.value);
      case 'class':
        return ofClass(node);
      case 'any':
      case 'library_ref':
        return { empty: false, guard: ANYTHING };
      case 'rule_ref':
        return openingsOf(rules.get(node.name) as Expression);
      case 'choice': {
        const all = node.alternatives.map(openingsOf);
        return { empty: all.some(({ empty }) => empty), guard: union(all) };
      }
      case 'sequence': {
        const firm = node.elements.findIndex((element) => !openingsOf(element).empty);
        return { empty: firm < 0, guard: union(node.elements.slice(0, firm < 0 ? undefined : firm + 1).map(openingsOf)) };
      }
      case 'optional':
      case 'zero_or_more':
        return { ...openingsOf(node.expression), empty: true };
      case 'repeated': {
        const item = openingsOf(node.expression);
        const least = node.min ?? node.max;
        const guard = item.empty ? ANYTHING : item.guard;
        return { empty: item.empty || least.type !== 'constant' || !least.value, guard };
      }
      case 'simple_and':
      case 'simple_not':
      case 'semantic_and':
      case 'semantic_not':
        return { empty: true, guard: NOTHING };
      default:
        return openingsOf(node.expression);
    }
  }

  return openingsOf;
}

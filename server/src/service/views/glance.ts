// The stack at a glance: one row an object, the surprising ones open, and the rules' routine a click away.
import type { StackNode } from './types';

/** Magic's rules on priority, on putting a trigger on the stack, and on the stages of resolving. */
const PROCEDURE = /^(117|603\.3|608)/;
const SURPRISES: readonly StackNode['kind'][] = ['missed', 'lost-target', 'nothing', 'refused', 'unknown'];

function isRoutine({ kind, description = '', detail }: StackNode, within: StackNode['kind'] | undefined): boolean {
  if (detail !== undefined) return false;
  if (kind === 'rule') return within === 'stack' || PROCEDURE.test(description);
  return kind === 'cost' ? within === 'object' : kind === 'passes' || kind === 'pass' || kind === 'target' || kind === 'triggered';
}

const count = (nodes: readonly StackNode[]): number => nodes.reduce((sum, { children }) => sum + 1 + count(children), 0);

/** Inside "Every step", all is open but the passes and the objects. */
const unfolded = (nodes: readonly StackNode[]): StackNode[] =>
  nodes.map((node) => ({ ...node, open: node.kind !== 'passes' && node.kind !== 'object', children: unfolded(node.children) }));

function everyStep(all: readonly StackNode[], line: number): StackNode {
  return { kind: 'steps', label: 'Every step', line, children: unfolded(all) };
}

function objectRow(node: StackNode): StackNode {
  const told = telling(node.children, 'object');
  const open = (node.outcome !== 'resolved' && node.outcome !== 'waiting') || told.some(({ kind }) => SURPRISES.includes(kind));
  const done = told.map(({ label }) => label).join('; ');
  const description = open || done === '' ? node.description : `${node.description}: ${done}`;
  // The object's own reason may be no more than "X fizzles", where a row under it has the cause.
  const detail = told.find(({ kind }) => SURPRISES.includes(kind))?.detail ?? node.detail;
  const why: StackNode[] =
    open && told.length === 0 && detail ? [{ kind: 'nothing', label: detail, line: node.line, words: node.words, children: [] }] : [];
  const rest = count(told) < count(node.children) ? [everyStep(node.children, node.line)] : [];
  return { ...node, description, detail, open, children: [...why, ...told, ...rest] };
}

/** The rows that say what happened. The stages of a resolution, and a stack of one object, need no row of their own. */
function telling(nodes: readonly StackNode[], within?: StackNode['kind']): StackNode[] {
  return nodes.flatMap((node): StackNode[] => {
    if (node.kind === 'object') return [objectRow(node)];
    if (isRoutine(node, within)) return [];
    if (node.kind === 'heading' && within === 'object') return telling(node.children, within);
    const children = telling(node.children, node.kind);
    if (node.kind === 'stack')
      return children.length > 1 ? [{ ...node, description: 'in the order it resolved', open: true, children }] : children;
    return node.kind === 'heading' && children.length === 0 ? [] : [{ ...node, open: true, children }];
  });
}

/** A scenario's rows for a view. The last, "Every step", holds the whole tree. */
export function atAGlance(all: readonly StackNode[]): StackNode[] {
  const told = telling(all);
  const onePhase = told.filter(({ kind }) => kind === 'heading').length === 1;
  const rows = onePhase ? told.flatMap((node) => (node.kind === 'heading' ? node.children : [node])) : told;
  const [first] = all;
  return first && all.some(({ children }) => children.length > 0) ? [...rows, everyStep(all, first.line)] : rows;
}

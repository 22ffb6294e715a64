import type { GameEvent } from '../core/event';
import { isDoubt } from '../core/finding';
import { commentStart } from '../document';
import { OUTCOME_WORDS } from './history';
import type { ScenarioResult, TreeNode } from './result';

/** Runs of passes become one node that opens on request. */
function foldPasses(nodes: readonly TreeNode[]): TreeNode[] {
  const folded: TreeNode[] = [];
  for (const node of nodes) {
    const last = folded.at(-1);
    if (node.kind !== 'pass') folded.push(node);
    else if (last?.kind === 'passes') folded[folded.length - 1] = { ...last, children: [...last.children, node] };
    else folded.push({ kind: 'passes', label: 'Passes', line: node.line, children: [node] });
  }
  return folded;
}

function eventNodes(events: readonly GameEvent[]): [number, TreeNode][] {
  const children = new Map<number | undefined, number[]>();
  const outcomes = new Map<number | undefined, number>();
  events.forEach((event, index) => {
    if (event.kind === 'outcome') outcomes.set(event.parent, index);
    const siblings = children.get(event.parent) ?? [];
    children.set(event.parent, siblings);
    siblings.push(index);
  });
  // An object stands where it left the stack; those still on it come last, top first.
  const order = (index: number): number => (events[index]?.kind === 'object' ? (outcomes.get(index) ?? 2 * events.length - index) : index);

  const nodeAt = (index: number): TreeNode[] => {
    const event = events[index];
    if (!event) return [];
    const under = foldPasses((children.get(index) ?? []).toSorted((a, b) => order(a) - order(b)).flatMap(nodeAt));
    if (event.kind === 'outcome') return under;
    if (event.kind === 'heading' && under.every((node) => node.kind === 'passes')) return [];
    const node = {
      kind: event.kind,
      label: event.text,
      description: event.rule,
      detail: event.finding?.message,
      line: event.line,
      words: event.words,
      children: under,
    };
    if (event.kind !== 'object') return [node];
    const left = events[outcomes.get(index) ?? -1];
    if (left?.kind !== 'outcome') return [{ ...node, outcome: 'waiting', description: 'has not resolved' }];
    return [
      {
        ...node,
        outcome: left.outcome,
        description: OUTCOME_WORDS[left.outcome],
        detail: left.finding?.message ?? node.detail ?? (left.outcome === 'resolved' ? undefined : left.text),
      },
    ];
  };
  return (children.get(undefined) ?? []).flatMap((index) => nodeAt(index).map((node): [number, TreeNode] => [index, node]));
}

/** The scenario's expectations and the line that ended it, each placed after the events that came before it. */
function lineNodes(result: ScenarioResult, text: readonly string[]): [number, TreeNode][] {
  const stops = result.findings.filter((finding) => finding.severity === 'error' || isDoubt(finding));
  const findingAt = (line: number): (typeof stops)[number] | undefined => stops.find(({ at }) => 'line' in at && at.line === line);
  const node = (kind: TreeNode['kind'], line: number): TreeNode => {
    const typed = text[line] ?? '';
    const finding = findingAt(line);
    const label = line === 0 ? 'The setup' : typed.slice(0, commentStart(typed)).trim();
    return {
      kind,
      label,
      description: kind === 'not-checked' ? 'not checked' : finding?.code,
      detail: finding?.message,
      line,
      children: [],
    };
  };
  const end = result.events.length;
  const nodes = result.lines.flatMap(({ line, status, logged }): [number, TreeNode][] => {
    // A refusal can be about an earlier line than the one that brought it to light.
    if (status === 'played' || (status === 'not-checked' && line === 0)) return [];
    const kind =
      status === 'refused' && !findingAt(line) ? 'not-checked' : status === 'not-checked' && findingAt(line) ? 'refused' : status;
    return [[(logged ?? end) - 0.5, node(kind, line)]];
  });
  const elsewhere = stops.flatMap(({ at, severity }): [number, TreeNode][] =>
    'line' in at && !nodes.some(([, shown]) => shown.line === at.line)
      ? [[end - 0.75, node(severity === 'error' ? 'refused' : 'unknown', at.line)]]
      : [],
  );
  return [...nodes, ...elsewhere];
}

/** What happened in a scenario, as the Stack view and `fizzle run` show it. `text` is the lines of its block. */
export function treeOf(result: ScenarioResult, text: readonly string[]): TreeNode[] {
  return foldPasses([...eventNodes(result.events), ...lineNodes(result, text)].sort((a, b) => a[0] - b[0]).map(([, node]) => node));
}

import { counted } from '../core/text';
import type { Verdict } from '../scenario/result';
import { shared } from '../service/export/rows';
import type { ScenarioTree, StackNode } from '../service/types';
import { verdictWords } from '../service/views/verdict';
import { colors, inert, type Paint, VERDICT_PAINT } from './output';

const VERDICTS: readonly Verdict[] = ['passed', 'failed', 'unknown'];

function paintOf({ kind, outcome }: StackNode): Paint {
  if (kind === 'failed' || kind === 'refused') return colors.red;
  if (kind === 'held') return colors.green;
  if (kind === 'not-checked') return colors.dim;
  if (kind === 'unknown' || kind === 'missed' || (outcome && outcome !== 'resolved')) return colors.yellow;
  return outcome ? colors.bold : String;
}

function branches(all: readonly StackNode[], indent: string): string[] {
  const nodes = shared(all);
  return nodes.flatMap((node, index) => {
    const last = index === nodes.length - 1;
    const under = indent + (last ? '   ' : '│  ');
    const description = node.description ? ` ${colors.dim('—')} ${inert(node.description)}` : '';
    const detail = node.detail && node.detail !== node.label ? inert(node.detail).split('\n') : [];
    return [
      `${colors.dim(indent + (last ? '└─' : '├─'))} ${paintOf(node)(inert(node.label))}${description}`,
      ...detail.map((line) => colors.dim(`${under}${node.children.length > 0 ? '│  ' : '  '}${line}`)),
      ...branches(node.children, under),
    ];
  });
}

function tells(nodes: readonly StackNode[], message: string): boolean {
  return nodes.some((node) => node.detail === message || node.label.includes(message) || tells(node.children, message));
}

export function treeText(tree: ScenarioTree): string[] {
  const untold = tree.reasons.filter(({ message }) => !tells(tree.children, message));
  return [
    `${colors.bold(inert(tree.title))} ${colors.dim(`(${tree.profileTitle})`)}: ${VERDICT_PAINT[tree.verdict](inert(verdictWords(tree)))}`,
    ...branches(tree.children, ''),
    ...untold.map(({ range, message }) => VERDICT_PAINT[tree.verdict](`Line ${range.start.line + 1}: ${inert(message)}`)),
    '',
  ];
}

function nodeJson({ kind, label, outcome, description, detail, line, children }: StackNode): object {
  return { kind, label, outcome, description, detail, line: line + 1, children: children.map(nodeJson) };
}

export function treeJson({ title, range, verdict, assumed, game, profile, reasons, children }: ScenarioTree, file: string): object {
  return {
    file,
    line: range.start.line + 1,
    title,
    verdict,
    assumed: assumed.length > 0 ? assumed : undefined,
    game,
    profile,
    reasons: reasons.map((reason) => ({ line: reason.range.start.line + 1, message: reason.message })),
    children: children.map(nodeJson),
  };
}

/** "3 scenarios: 2 passed, 1 unknown". */
export function verdictTally(scenarios: readonly { readonly verdict: Verdict }[]): string {
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = scenarios.filter((scenario) => scenario.verdict === verdict);
    return length > 0 ? VERDICT_PAINT[verdict](`${length} ${verdict}`) : [];
  });
  return `${counted(scenarios.length, 'scenario')}: ${counts.join(', ')}`;
}

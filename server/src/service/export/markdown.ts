import type { ScenarioTree, StackNode } from '../types';
import { type Tone, VERDICT_TONES, oneLine, reasonOf, shared, toneOf } from './rows';

const EMOJI: Readonly<Record<Tone, string>> = { good: '✅ ', surprise: '⚠️ ', bad: '❌ ', unknown: '❓ ', plain: '' };

/**
 * Keeps text as text under CommonMark, Discord and Reddit, which adds `^` for superscript. A backslash does not stop a
 * bare address from becoming a link or `@everyone` from calling a server, so those are broken with a zero-width space.
 */
function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_~|<>[\]#^&]/g, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&')
    .replace(/@|:(?=\/\/)|\bwww(?=\.)/gi, '$&\u200b');
}

function itemsOf(nodes: readonly StackNode[], depth: number): string[] {
  return shared(nodes).flatMap((node) => {
    const label = node.kind === 'object' || node.kind === 'stack' ? `**${escaped(node.label)}**` : escaped(node.label);
    const description = node.description ? ` — ${escaped(node.description)}` : '';
    const reason = reasonOf(node);
    // Reddit nests a list only at four spaces a level, and Discord accepts that too.
    const indent = '    '.repeat(depth);
    return [
      `${indent}- ${EMOJI[toneOf(node)]}${label}${description}`,
      ...(reason ? [`${indent}    - *${escaped(reason)}*`] : []),
      ...itemsOf(node.children, depth + 1),
    ];
  });
}

/** Bold lines and nested lists only: Discord has no tables, and neither site has HTML. Ends with a line break. */
export function markdownOf(scenarios: readonly ScenarioTree[]): string {
  const sections = scenarios.map(({ title, verdict, profileTitle, children }) => {
    const heading = `${EMOJI[VERDICT_TONES[verdict]]}**${escaped(title) || 'Scenario'}** — ${verdict} · ${escaped(profileTitle)}`;
    const items = itemsOf(children, 0);
    return [heading, ...(items.length > 0 ? ['', ...items] : []), ''].join('\n');
  });
  return sections.join('\n');
}

import type { StackNode } from '../types';
import { verdictWords } from '../views/verdict';
import { type Tone, VERDICT_TONES, oneLine, reasonOf, shared, toneOf } from './rows';
import type { Quote, Side, Story } from './story';

export const EMOJI: Readonly<Record<Tone, string>> = { good: '✅ ', surprise: '⚠️ ', bad: '❌ ', unknown: '❓ ', plain: '' };

/**
 * Keeps text as text under CommonMark, Discord and Reddit, which adds `^` for superscript. A backslash does not stop a
 * bare address from becoming a link or `@everyone` from calling a server, so those are broken with a zero-width space.
 */
export function escaped(text: string): string {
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

/** Two spaces end a line inside a paragraph. */
const quoteOf = ({ name, about, lines }: Quote): string =>
  [[`**${escaped(name)}**`, escaped(about)].filter(Boolean).join(' · '), ...lines.map(escaped)].map((line) => `> ${line}`).join('  \n');

const sideOf = ({ player, life, zones }: Side): string => `- ${player}: ${[life, ...zones].map(escaped).join(' · ')}`;

const titled = (title: string, items: readonly string[]): string[] => (items.length > 0 ? [`**${title}**\n${items.join('\n')}`] : []);

export function storyMarkdown(story: Story): string {
  const { title, verdict, profileTitle, quotes, before, children, after } = story;
  return [
    `${EMOJI[VERDICT_TONES[verdict]]}**${escaped(title) || 'Scenario'}** — ${escaped(verdictWords(story))} · ${escaped(profileTitle)}`,
    ...quotes.map(quoteOf),
    ...titled('Before', before.map(sideOf)),
    ...titled('What happens', itemsOf(children, 0)),
    ...titled('After', after.map(sideOf)),
  ].join('\n\n');
}

/** Bold lines, quotations and nested lists only: Discord has no tables, and neither site has HTML. Ends with a line break. */
export function markdownOf(stories: readonly Story[]): string {
  return stories.map((story) => `${storyMarkdown(story)}\n`).join('\n');
}

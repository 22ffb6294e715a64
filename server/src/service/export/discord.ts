// The short form: as much of the Markdown as fits one Discord message, the least telling parts left out first.
import { counted } from '../../core/text';
import type { StackNode } from '../types';
import { DISCORD_LIMIT } from './link';
import { storyMarkdown } from './markdown';
import { reasonOf, toneOf } from './rows';
import type { Story } from './story';

const NOTE_ROOM = 60;
const CLIPPED_LENGTH = 160;
const CLIPPED_ROWS = 3;

const isSurprise = (node: StackNode): boolean => !['good', 'plain'].includes(toneOf(node));
const isPlay = ({ kind }: StackNode): boolean => kind === 'object' || kind === 'action';
const isNews = (node: StackNode): boolean => isSurprise(node) || isPlay(node) || ['effect', 'nothing', 'cost', 'held'].includes(node.kind);

/** The rows that pass a test. Those under one that does not take its place. */
function only(nodes: readonly StackNode[], keep: (node: StackNode) => boolean): StackNode[] {
  return nodes.flatMap((node) => {
    const children = only(node.children, keep);
    return keep(node) ? [{ ...node, children, description: node.outcome && node.description }] : children;
  });
}

function clipped(text: string): string {
  return text.length > CLIPPED_LENGTH ? `${text.slice(0, CLIPPED_LENGTH)}…` : text;
}

const flattened = (nodes: readonly StackNode[]): StackNode[] =>
  nodes.flatMap((node) => [{ ...node, children: [] }, ...flattened(node.children)]);

/** The last rows are kept, since the one that ended play is among them. */
function barest(story: Story): Story {
  const rows = flattened(story.children).slice(-CLIPPED_ROWS);
  const children = rows.map((node) => ({ ...node, label: clipped(node.label), detail: clipped(reasonOf(node) ?? '') }));
  return { ...story, title: clipped(story.title), assumed: story.assumed.map(clipped), children };
}

/** Each cut is made on top of those before it. */
const CUTS: readonly ((story: Story) => Story)[] = [
  (story) => ({ ...story, children: only(story.children, isNews) }),
  (story) => ({ ...story, quotes: story.quotes.filter(({ stock }) => !stock) }),
  (story) => ({ ...story, children: only(story.children, (node) => isSurprise(node) || isPlay(node)) }),
  (story) => ({ ...story, before: [] }),
  (story) => ({ ...story, after: [] }),
  (story) => ({
    ...story,
    quotes: story.quotes.filter(({ name }) => flattened(story.children).some((node) => isSurprise(node) && node.label.includes(name))),
  }),
  (story) => ({ ...story, children: only(story.children, isSurprise) }),
  (story) => ({ ...story, quotes: [] }),
  barest,
  (story) => ({ ...story, children: [] }),
];

/** The first stories, as many as leave room for a closing note. */
function fitting(stories: readonly Story[], cuts: typeof CUTS): string[] {
  const texts: string[] = [];
  let room = DISCORD_LIMIT - NOTE_ROOM;
  for (const story of stories) {
    const text = `${storyMarkdown(cuts.reduce((shorter, cut) => cut(shorter), story))}\n`;
    room -= text.length + 1;
    if (room < 0) break;
    texts.push(text);
  }
  return texts;
}

/** One message. Scenarios that do not fit even at their barest are counted at its end. */
export function discordOf(stories: readonly Story[]): string {
  for (let depth = 1; ; depth++) {
    const texts = fitting(stories, CUTS.slice(0, depth));
    const left = stories.length - texts.length;
    if (left === 0) return [...texts, ...(depth > 1 ? ['*Shortened to fit one message.*\n'] : [])].join('\n');
    if (depth === CUTS.length) return [...texts, `*No room for ${counted(left, 'more scenario')}.*\n`].join('\n');
  }
}

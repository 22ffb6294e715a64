import type { Story } from '../../../server/src/service/export/story';
import type { StackNode } from '../../../server/src/service/types';

export const node = (kind: StackNode['kind'], label: string, more: Partial<StackNode> = {}): StackNode => ({
  kind,
  label,
  line: 0,
  children: [],
  ...more,
});

export function scenario(title: string, children: StackNode[], verdict: Story['verdict'] = 'passed', more: Partial<Story> = {}): Story {
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
  const rules = { game: 'magic', profile: 'today', profileTitle: "Today's rules" } as const;
  return { title, range, verdict, reasons: [], assumed: [], ...rules, children, quotes: [], before: [], after: [], ...more };
}

/** A card's text and a board that hold some text in every field. */
export const everywhere = (text: string): Partial<Story> => ({
  quotes: [{ name: text, about: text, lines: [text], stock: false }],
  before: [{ player: 'A', life: '20 life', zones: [text] }],
});

export const FIZZLE = scenario('The target leaves', [
  node('stack', 'Stack', {
    children: [
      node('object', 'B · Slip Away', {
        outcome: 'resolved',
        description: 'resolved',
        children: [node('effect', 'Moss Warden returns to hand')],
      }),
      node('passes', '2 passes', { children: [node('pass', 'A passes')] }),
      node('object', 'A · Ember Dart', { outcome: 'fizzled', description: 'fizzled', detail: 'Its only target has left.' }),
    ],
  }),
]);

/** Text that means something in HTML, SVG, Markdown or a chat. */
export const MARKUP = [
  '<script>alert(1)</script>',
  '"><img src=x onerror=alert(1)>',
  '[run](command:workbench.action.quit)',
  '![x](https://example.com/x.png) https://example.com',
  '**bold** _it_ `code` ~~gone~~ ||spoiler|| ^up &amp; \\',
  '# heading',
  '- item',
  '1. item',
  '> quote',
  ']]></text><!--',
];

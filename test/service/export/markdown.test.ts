import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { markdownOf } from '../../../server/src/service/export/markdown';
import { everywhere, FIZZLE, MARKUP, node, scenario } from './fixtures';

const reader = new MarkdownIt({ html: true, linkify: true });

test('a stack is a nested list with outcomes and reasons, and without the passes', () => {
  expect(markdownOf([FIZZLE]).split('\n')).toEqual([
    "✅ **The target leaves** — passed · Today's rules",
    '',
    '**What happens**',
    '- **Stack**',
    '    - ✅ **B · Slip Away** — resolved',
    '        - Moss Warden returns to hand',
    '    - ⚠️ **A · Ember Dart** — fizzled',
    '        - *Its only target has left.*',
    '',
  ]);
});

test('each scenario has its own paragraph and verdict', () => {
  expect(markdownOf([scenario('One', [], 'failed'), scenario('', [], 'unknown')])).toBe(
    "❌ **One** — failed · Today's rules\n\n❓ **Scenario** — unknown · Today's rules\n",
  );
});

test.each(MARKUP)('%s stays text', (text) => {
  const html = reader.render(
    markdownOf([
      scenario(text, [node('missed', text, { description: text, detail: `${text}.` }), node('effect', text)], 'passed', everywhere(text)),
    ]),
  );
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['p', 'strong', 'ul', 'li', 'em', 'blockquote', 'br']));
  expect(html.match(/<li>/g)).toHaveLength(4);
  expect(html.replaceAll('\u200b', '').split(reader.utils.escapeHtml(text))).toHaveLength(10);
});

test('a name cannot call a whole Discord server, or start a new line', () => {
  const markdown = markdownOf([scenario('@everyone\n# big', [])]);
  expect(markdown).not.toContain('@everyone');
  expect(markdown.trimEnd()).not.toContain('\n');
});

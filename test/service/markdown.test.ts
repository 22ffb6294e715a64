import { describe, expect, it } from 'vitest';
import { fencesIn } from '../../server/src/service/project/fences';
import { serviceOver } from './memory';

const insides = (text: string) => fencesIn(text.split('\n')).map(({ line, lines }) => [line, ...lines]);
const fenced = (...blocks: string[]) => blocks.map((block) => `\`\`\`fizzle\n${block}\n\`\`\`\n`).join('\nProse.\n\n');

describe('code blocks', () => {
  it.each([
    ['tildes and capitals', '~~~Fizzle title\na\n```\n~~~', [[1, 'a', '```']]],
    ['a list item', '1. ```fizzle\n   a\n     b\n   ```', [[1, 'a', '  b']]],
    ['a quote that ends first', '> ```fizzle\n> a\n>\nb', [[1, 'a', '']]],
    ['one left open', '```fizzle\na', [[1, 'a']]],
    ['one quoted in another', '````md\n```fizzle\na\n```\n````', []],
    ['another language', '```fizzlebuzz\na\n```', []],
  ])('finds %s', (_, text, expected) => expect(insides(text)).toEqual(expected));

  it('carries the game and era on, and lets a block write a card anew', async () => {
    const card = (life: number) => `card [Balm] {W}\n  Sorcery\n  You gain ${life} life.`;
    const scenario = (life: number) => `scenario S\n  A casts [Balm]\n  expect A life ${20 + life}`;
    const { service } = serviceOver({
      'a.md': fenced(`game magic 2012\n${card(1)}`, scenario(1), card(2), scenario(2), 'game yugioh\nscenario T'),
    });
    expect((await service.check('a.md')).diagnostics).toEqual([]);
    expect((await service.trees('a.md')).map(({ profile, verdict }) => `${profile} ${verdict}`)).toEqual([
      '2012 passed',
      '2012 passed',
      'today passed',
    ]);
  });

  it('fixes wording inside a quote, and leaves the prose', async () => {
    const text = 'Draw 2 cards.\n\n> ```fizzle\n> game magic\n> card [Study] {U}\n>   Sorcery\n>   Draw 2 cards.\n> ```\n';
    expect(await serviceOver({ 'a.md': text }).service.fixAll('a.md')).toEqual({ text: text.replace('  Draw 2', '  Draw two'), fixed: 1 });
  });
});

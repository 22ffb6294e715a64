import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Card } from '../../server/src/core/card';
import { bracedCost, offsetIn, parseDocument, printCard, spansOf } from '../../server/src/document';

function block(game: string, text: string) {
  const { content } = parseDocument(`game ${game}\n${text}`).blocks[1]!;
  if (content.kind !== 'card') throw new Error('not a card');
  return content;
}

test.each([
  ['2WW', '{2}{W}{W}'],
  ['{b/r}{B/R}1', '{B/R}{B/R}{1}'],
  ['x (w/u) 10', '{X}{W/U}{10}'],
  ['two red', undefined],
])('the cost %s', (typed, cost) => expect(bracedCost(typed)).toBe(cost));

test('a Magic card with two faces', () => {
  const { card, findings } = block(
    'magic',
    'card [Bud] 1G\n  Creature — Plant\n  1/2 # small\n  Reach #1\n  flavor: Wait.\n  //\n  [Bloom]\n  Creature — Plant\n  Color: green\n  4 / 4',
  );
  expect(findings).toEqual([]);
  expect(card).toEqual({
    game: 'magic',
    name: 'Bud',
    layout: 'transform',
    faces: [
      { name: 'Bud', cost: '{1}{G}', typeLine: 'Creature — Plant', power: '1', toughness: '2', text: 'Reach #1', flavor: 'Wait.' },
      { name: 'Bloom', typeLine: 'Creature — Plant', colors: 'G', power: '4', toughness: '4', text: '' },
    ],
  });
});

test.each(['ATK 500 / DEF 1200', '500/1200', 'ATK/500 DEF/1200', 'atk: 500, def: 1,200', '500 ATK / 1200 DEF'])(
  'the numbers %s',
  (numbers) => {
    expect(block('yugioh', `card [Imp]\n  Level 2 DARK Fiend Monster\n  ${numbers}`).card.faces[0]).toMatchObject({
      power: '500',
      toughness: '1200',
      text: '',
    });
  },
);

test('the Pendulum half is the second face, bullets included', () => {
  const { card } = block(
    'yugioh',
    'card [Imp]\n  Level 2 DARK Fiend Pendulum Monster\n  1/1\n  Scale 4\n  Pendulum: Choose:\n  ● One.\n  Monster text.\n  ● Two.',
  );
  expect(card.faces.map(({ text, scale }) => [text, scale])).toEqual([
    ['Monster text.\n● Two.', undefined],
    ['Choose:\n● One.', '4'],
  ]);
});

test('faults in a card are named', () => {
  expect(block('magic', 'card [Bud]').findings[0]?.message).toContain('needs a type line');
  expect(block('magic', 'card [Bud] cheap\n  Instant').findings[0]?.message).toContain('mana cost');
  expect(block('magic', 'card [Bud]\n  Creature\n  1/1\n  2/2').findings[0]?.message).toContain('already has');
});

test('a comment switches codes off for one card', () => {
  expect(block('magic', '# fizzle-ignore: one-code\ncard [Bud]\n  Instant\n  # fizzle-ignore: two, three').ignored).toEqual([
    'one-code',
    'two',
    'three',
  ]);
});

test('offsets in the text and places in the file agree', () => {
  const parsed = block('yugioh', 'card [Imp]\n  Normal Spell\n  Draw 1\n\t\tcard now.');
  expect(spansOf(parsed, { card: parsed.card, face: 0, start: 5, end: 11 })).toEqual([
    { line: 2, start: 7, end: 8 },
    { line: 3, start: 2, end: 6 },
  ]);
  expect(offsetIn(parsed, 3, 4)).toEqual({ face: 0, offset: 9 });
});

test('a printed card reads back as itself, however awkward its text', () => {
  const line = fc.constantFrom(
    'Flying',
    '2/2',
    '# one',
    '//',
    'note: no',
    'LEVEL 1-2',
    'Loyalty 3',
    'Color: red',
    'power: 3',
    'text: so',
    '• Draw.',
  );
  const face = fc.record(
    {
      name: fc.constantFrom('Bud', 'Bud [B]', '[Bud]', 'Bud #2'),
      typeLine: fc.constantFrom('Instant', '', '3/3', 'Creature # odd'),
      text: fc.array(line, { maxLength: 4 }).map((lines) => lines.join('\n')),
      power: fc.constantFrom('1', '*', 'many'),
      toughness: fc.constantFrom('1', '1+*'),
      loyalty: fc.constantFrom('3', 'some'),
      colors: fc.constantFrom('', 'WU'),
      flavor: fc.constant('One.\nTwo.'),
    },
    { requiredKeys: ['name', 'typeLine', 'text'], noNullPrototype: true },
  );
  fc.assert(
    fc.property(face, fc.option(face), (front, back) => {
      const card: Card = { game: 'magic', name: front.name, layout: back ? 'split' : 'single', faces: back ? [front, back] : [front] };
      expect(block('magic', printCard(card))).toMatchObject({ card, findings: [] });
    }),
    { seed: 7, numRuns: 500 },
  );
});

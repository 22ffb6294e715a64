import { expect, test } from 'vitest';
import { STEPS } from '../../../server/src/core/move';
import { rulesFor } from '../../../server/src/core/profile';
import { explain, explainStep } from '../../../server/src/magic/glossary';
import { hover } from '../../wording/support';

const magic = { id: 'magic', explain } as const;

test.each([
  ['Fl|ying, haste', 'Flying', '702.9'],
  ['Flying, first str|ike', 'first strike', '702.7'],
  ['|Double Strike', 'Double Strike', '702.4'],
  ['It gains |Hexproof until end of turn.', 'Hexproof', '702.11'],
  ['|Swampwalk', 'Swampwalk', '702.14'],
  ['Basic land|cycling {2}', 'landcycling', '702.29'],
  ['|Enchant Forest', 'Enchant', '702.5'],
  ['|Manifest dread.', 'Manifest dread', '701.62'],
  ['|Counter target spell.', 'Counter', '701.6'],
  ['Destroy |target land.', 'target', '608.2b'],
  ['It deals 1 damage to any |target.', 'any target', '115.4'],
  ['Reach\nWhen this creature dies, |if you control a Frog, scry 1.', 'if', '603.4'],
  ['When this creature dies, scry 1 |if you control a Frog.', 'if', '608.2c'],
  ['|If a Frog would die, exile it instead.', 'If', '614.1a'],
  ['You may pay {1}. |When you do, scry 1.', 'When you do', '603.12'],
  ['|As this land enters, choose a color.', 'As', '614.1c'],
  ['This spell |can’t be countered.', 'can’t be countered', '608.2b'],
  ['{|T}: Add {G}.', '{T}', '302.6'],
  ['{T}|: Add {G}.', ':', '602.1'],
  ['At the beginning of your |upkeep, scry 1.', 'upkeep', '503'],
])('%j explains %j', (marked, words, rule) => {
  expect(hover(magic, marked)).toMatchObject({ words, rule });
});

test.each([
  'Ember |Storm deals 1 damage.',
  '|Shadow of the Fen gets +1/+1.',
  'Put a +1/+1 |counter on it.',
  'Roll a six-sided |die.',
  'Over|reaching',
  'Flying|',
  '|',
])('%j has no hover', (marked) => {
  expect(hover(magic, marked)).toBeUndefined();
});

test('says what a keyword means for timing', () => {
  expect(hover(magic, '|Equip {2}')!.text).toContain('main phase with the stack empty');
  expect(hover(magic, '|Prowess')!.text).toContain('players can respond');
});

test('follows the profile', () => {
  expect(hover(magic, 'Tap |target land.')!.text).toContain('fizzles');
  expect(hover(magic, 'Tap |target land.', '2012')!.text).toContain('countered by the rules');
  expect(explainStep('combat damage', rulesFor('magic', '2012'))!.text).toContain('order');
  expect(explainStep('combat damage', rulesFor('magic', 'today'))!.text).toContain('freely');
});

test("explains every step with its rule, and none of the other game's", () => {
  const rules = rulesFor('magic', 'today');
  for (const step of STEPS.magic) expect(explainStep(step, rules)!.rule).toMatch(/^5\d\d/);
  expect(explainStep('standby phase', rules)).toBeUndefined();
});

test('finds a word far along a huge line', () => {
  expect(hover(magic, `${'if when, '.repeat(20_000)}|flying`)).toMatchObject({ words: 'flying' });
});

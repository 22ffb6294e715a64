import { expect, test } from 'vitest';
import { holdsRef, nodesIn, walk } from '../../../server/src/yugioh/model';
import { modelOf } from '../../../server/src/yugioh/reader';
import { SAMPLES, card } from './cards';

/** Every object within some data that has this field. */
function withField(data: unknown, field: string): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return [...(field in data && !Array.isArray(data) ? [data] : []), ...Object.values(data).flatMap((child) => withField(child, field))];
}

test.each(SAMPLES)('the walk meets every node: %s: %s', (typeLine, text) => {
  const { abilities } = modelOf(card(text, typeLine));
  for (const [sort, tag] of [
    ['action', 'do'],
    ['trait', 'is'],
    ['amount', 'n'],
    ['condition', 'if'],
  ] as const)
    expect(new Set(nodesIn('ability', abilities, sort))).toEqual(new Set(withField(abilities, tag)));
});

test('a walk stops at the first test that passes', () => {
  const { abilities } = modelOf(card('Target 1 monster on the field; destroy it, then draw 1 card, then gain 100 LP.', 'Normal Spell'));
  const seen: string[] = [];
  expect(walk('ability', abilities, { action: (action) => seen.push(action.do) === 2 })).toBe(true);
  expect(seen).toEqual(['destroy', 'draw']);
  expect([holdsRef('ability', abilities, 'target'), holdsRef('ability', abilities, 'self', 'event')]).toEqual([true, false]);
});

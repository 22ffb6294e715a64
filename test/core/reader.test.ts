import { expect, test } from 'vitest';
import type { Card } from '../../server/src/core/card';
import { keptReader } from '../../server/src/core/reader';

const card: Card = { game: 'magic', name: 'Pale Jester', layout: 'single', faces: [{ name: 'Pale Jester', typeLine: '', text: '' }] };

function loggingReader() {
  const log: string[] = [];
  const reader = keptReader(({ name }, keywords) => {
    log.push('read');
    return {
      reading: { playable: keywords.length === 0, abilities: [], unread: [], problems: [] },
      model: () => log.push('model') && name,
    };
  });
  return { ...reader, log };
}

test('a card is read once, and gets no model until one is wanted', () => {
  const { read, log } = loggingReader();
  expect(read(card)).toBe(read(card));
  expect(log).toEqual(['read']);
});

test('a model is kept, and what other keywords give is kept apart', () => {
  const { read, modelOf, log } = loggingReader();
  const keywords = [{ name: 'Glimmer', text: 'Scry 1.' }];
  expect([modelOf(card), read(card).playable, read(card, keywords).playable, modelOf(card)]).toEqual([
    'Pale Jester',
    true,
    false,
    'Pale Jester',
  ]);
  expect(log).toEqual(['read', 'model', 'read']);
});

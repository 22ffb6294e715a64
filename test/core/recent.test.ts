import { expect, test } from 'vitest';
import { recent, recurring } from '../../server/src/core/recent';

test('what is in use is kept, and the rest is let go', () => {
  const computed: string[] = [];
  const length = recent((text) => computed.push(text) && text.length, 3);
  length('rare');
  for (let index = 0; index < 20; index++) expect([length('often'), length(`#${index % 10}`)]).toEqual([5, 2]);
  length('rare');
  expect(computed.filter((text) => !text.startsWith('#'))).toEqual(['rare', 'often', 'rare']);
});

test('a result is kept for long only once its text has come up again', () => {
  const computed: string[] = [];
  const length = recurring((text) => computed.push(text) && text.length);
  for (let round = 0; round < 4; round++) {
    expect([length('again'), length('again')]).toEqual([5, 5]);
    for (let index = 0; index < 100; index++) length(`#${round} ${index}`);
  }
  expect(computed.filter((text) => !text.startsWith('#'))).toEqual(['again', 'again']);
});

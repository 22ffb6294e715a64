import { expect, test } from 'vitest';
import { recent } from '../../server/src/core/recent';

test('what is in use is kept, and the rest is let go', () => {
  const computed: string[] = [];
  const length = recent((text) => computed.push(text) && text.length, 3);
  length('rare');
  for (let index = 0; index < 20; index++) expect([length('often'), length(`#${index % 10}`)]).toEqual([5, 2]);
  length('rare');
  expect(computed.filter((text) => !text.startsWith('#'))).toEqual(['rare', 'often', 'rare']);
});

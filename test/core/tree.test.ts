import { expect, test } from 'vitest';
import { equal } from '../../server/src/core/tree';

test.each([
  [{ is: 'in', areas: ['hand'] }, { areas: ['hand'], is: 'in' }, true],
  [{ is: 'in', side: undefined }, { is: 'in' }, true],
  [{ is: 'in' }, { is: 'in', side: 'you' }, false],
  [['hand'], ['hand', 'deck'], false],
  [['hand', 'deck'], ['deck', 'hand'], false],
  [[], {}, false],
  [{ to: 0 }, { to: null }, false],
])('%j and %j are equal: %s', (one, other, expected) => {
  expect([equal(one, other), equal(other, one)]).toEqual([expected, expected]);
});

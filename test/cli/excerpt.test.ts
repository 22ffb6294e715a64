import { expect, test } from 'vitest';
import { excerpt } from '../../server/src/cli/excerpt';

const under = (line: string, word: string) => {
  const character = line.indexOf(word);
  const range = { start: { line: 0, character }, end: { line: 0, character: character + word.length } };
  return excerpt([line], range, 1, '^', String).map((row) => row.slice(row.indexOf('|')).replace(/^\S* /, ''));
};

test('carets stand under the words, past tabs, wide letters and accents', () => {
  expect(under('\t[竜 e\u0301] When', 'When')).toEqual(['  [竜 e\u0301] When', '         ^^^^']);
});

test('a long line is cut around the words', () => {
  const [source, carets] = under(`${'a '.repeat(200)}When${' b'.repeat(200)}`, 'When');
  expect(source).toMatch(/^….{110}…$/);
  expect(carets.indexOf('^^^^')).toBe(source.indexOf('When'));
});

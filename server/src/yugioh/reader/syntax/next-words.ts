import type { Card } from '../../../core/card';
import { capital } from '../../../core/text';
import { printedForm, wordsAfter } from './expected';
import type { Rule } from './parse';
import { markIn, tokensOf } from './tokens';

/** More words than any printed clause has. */
const LONGEST_CLAUSE = 120;

/** The words that could come next in wording that Fizzle reads, at an offset that lies between words. */
export function nextWords(card: Card, face: number, offset: number): readonly string[] {
  const tokens = tokensOf((card.faces[face]?.text ?? '').slice(0, offset), [card.name]);
  const start = tokens.findLastIndex(({ text }) => text === '.' || text === '●') + 1;
  const sentence = tokens.slice(start);
  const [colon, semicolon] = [markIn(sentence, ':'), markIn(sentence, ';')];
  const rules: readonly Rule[] =
    semicolon >= 0 ? ['Steps'] : colon >= 0 ? ['Setup', 'Steps'] : ['Head', 'Setup', 'Steps', 'Passive', 'Riders'];
  const words = sentence.slice(Math.max(colon, semicolon) + 1).map(({ text }) => text);
  if (words.length > LONGEST_CLAUSE) return [];
  const next = rules
    .flatMap((rule) => wordsAfter(rule, words))
    .filter((word) => /^\w/.test(word))
    .map(printedForm);
  const opening = words.length === 0 && semicolon < 0;
  return [...new Set(opening ? next.map((word) => capital(word)) : next)].sort();
}

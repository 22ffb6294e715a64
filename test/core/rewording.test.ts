import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Card } from '../../server/src/core/card';
import { wordsAt } from '../../server/src/core/place';
import { correctionsOf, isVerbatim, reworded, writtenCard } from '../../server/src/core/rewording';
import { taught } from '../../server/src/core/teaching';

const cardOf = (text: string): Card => ({ game: 'magic', name: 'Reed', layout: 'single', faces: [{ name: 'Reed', typeLine: '', text }] });
const after = (text: string, ...pairs: [string, string][]) =>
  taught(
    cardOf(text),
    pairs.map(([name, read]) => ({ defines: 'reading', name, text: read })),
  ).faces[0].text;

test('a read line takes whole words, in any case and with any quotes or spacing', () => {
  expect(after('Sift, then sifting. SIFT  it’s.', ['sift', 'mill'])).toBe('mill, then sifting. mill  it’s.');
  expect(after('SIFT  it’s.', ["sift it's", 'mill'])).toBe('mill.');
  expect(after('Pay {T}{T}.', ['{t}', '{Q}'])).toBe('Pay {Q}{Q}.');
});

test('the first line has the words that two claim, and nothing is replaced twice', () => {
  expect(after('red fox', ['red fox', 'fox'], ['fox', 'hen'])).toBe('fox');
});

test.each([
  ['Draw a card. All croak. Scry 1.', 'Draw a card. Scry 1.'],
  ['Draw a card. All croak.', 'Draw a card.'],
  ['All croak. Scry 1.', 'Scry 1.'],
  ['Flying\nAll croak.\nReach', 'Flying\nReach'],
  ['Flying\nAll croak.', 'Flying'],
  ['All croak.', ''],
  ['Draw all croak a card.', 'Draw a card.'],
])('words read as nothing leave no trace in %j', (text, left) => {
  expect(after(text, ['All croak', ''])).toBe(left);
});

test('words of the reworded card are quoted as they are written', () => {
  const card = reworded(cardOf('Then it blesses you. Draw.'), [{ face: 0, start: 5, end: 19, read: 'you gain 2 life' }]);
  const words = (read: string) => {
    const start = card.faces[0].text.indexOf(read);
    return { card, face: 0, start, end: start + read.length };
  };
  expect(['Then', 'gain 2', 'life. Draw', 'Draw.'].map((read) => wordsAt(words(read)))).toEqual([
    'Then',
    'it blesses you',
    'it blesses you. Draw',
    'Draw.',
  ]);
  expect(['Then', 'gain 2', 'Draw.'].map((read) => isVerbatim(words(read)))).toEqual([true, false, true]);
});

test('corrections of corrections come to one list against the written card', () => {
  const edit = fc.record({ at: fc.nat(30), length: fc.nat(5), read: fc.stringMatching(/^[A-C]{0,4}$/) });
  const property = fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
    const written = cardOf('abcdefghijklmnopqrstuvwxyz');
    let [card, text] = [written, written.faces[0].text];
    for (const { at, length, read } of edits) {
      const [start, end] = [Math.min(at, text.length), Math.min(at + length, text.length)];
      card = reworded(card, [{ face: 0, start, end, read }]);
      text = text.slice(0, start) + read + text.slice(end);
    }
    expect(card.faces[0].text).toBe(text);
    expect(writtenCard(card)).toBe(written);
    expect(reworded(written, correctionsOf(card)).faces[0].text).toBe(text);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

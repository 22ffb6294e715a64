import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextWords, read } from '../../../server/src/magic/reader';
import { INSTANT, card } from './cards';

const TEXTS = [
  'Flying, protection from red, ward—Pay 2 life.',
  'Whenever another nontoken Elf you control dies, you may pay {1}. If you do, return that card to its owner’s hand at the beginning of the next end step.',
  '{X}, {T}, Sacrifice an artifact: Create X 1/1 green Elf creature tokens with "{T}: Add {G}." Activate only once each turn.',
  'Choose one or both —\n• Counter target spell unless its controller pays {2}.\n• Each player discards a card, then draws that many cards.',
  'Look at the top nine cards of your library. Put two of them into your hand and the rest on the bottom of your library in any order.',
  'Moss Warden deals X damage to any target, where X is the number of Forests you control. If it was kicked, it deals 5 damage instead.',
  'As long as you control three or more artifacts, other creatures you control get +1/+1 and have trample.\nKicker {2} (Pay more.)',
  'I, II — Prevent all combat damage that would be dealt to target creature this turn.\nLevel up {1}\nLEVEL 2+\n3/3',
];
const PIECES = [
  ...new Set(TEXTS.flatMap((text) => text.split(' '))),
  '(',
  ')',
  '"',
  '\n',
  '',
  '—',
  '§',
  '@',
  '😀',
  'İ',
  '{',
  'constructor',
  '99999999999',
];

const edits = fc.array(fc.record({ at: fc.nat(), remove: fc.nat(2), put: fc.constantFrom(...PIECES) }), { maxLength: 3 });

test('mangled wording is read without a crash, and every range lies inside it', () => {
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), edits, fc.boolean(), (original, changes, onSpell) => {
      const words = original.split(' ');
      for (const { at, remove, put } of changes) words.splice(at % (words.length + 1), remove, put);
      const text = words.join(' ');
      const mangled = card(text, onSpell ? INSTANT : {});
      const { playable, abilities, unread } = read(mangled, []);
      expect(playable).toBe(unread.length === 0);
      const ranges = [...abilities, ...abilities.flatMap(({ parts }) => parts), ...unread, ...unread.map((each) => each.words)];
      expect(ranges.filter(({ start, end }) => !(start >= 0 && start < end && end <= text.length))).toEqual([]);
      nextWords(mangled, 0, text.length >> 1);
    }),
    { seed: 6, numRuns: 1200 },
  );
});

test.each([
  ['descriptions', `Destroy target creature ${'with power less than the number of creatures '.repeat(50)}wobble.`],
  ['amounts', `You gain life equal to ${'twice 1 plus '.repeat(150)}wobble.`],
  ['sentences', `${'You may '.repeat(250)}wobble.`],
  ['openings', `${'For each creature, until end of turn, '.repeat(55)}wobble.`],
  ['reflexive triggers', `You may pay {1}. ${'When you do, you may pay {1}. '.repeat(70)}Wobble.`],
  ['conditions', `${'Draw a card, then if you control a Forest, '.repeat(50)}wobble.`],
  ['brackets', `Wobble ${'('.repeat(20_000)}`],
  ['one long line', 'Wobble a card. '.repeat(3000)],
])('deeply nested %s do not hang', (_, text) => {
  expect(read(card(text, INSTANT), []).unread.length).toBeGreaterThan(0);
});

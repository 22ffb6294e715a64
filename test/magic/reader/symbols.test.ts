import { expect, test } from 'vitest';
import { abilities, meaning, reading } from './cards';

test.each([
  ['2G, T: Add G or U.', '{2}{G}, {T}: Add {G} or {U}.'],
  ['[1][G], [T]: You gain 2 life.', '{1}{G}, {T}: You gain 2 life.'],
  ['(G), Pay 2 life: Draw a card.', '{G}, Pay 2 life: Draw a card.'],
  ['0: Moss Warden gains reach until end of turn.', '{0}: Moss Warden gains reach until end of turn.'],
  ['When Moss Warden dies, you may pay 1G. If you do, draw a card.', 'When Moss Warden dies, you may pay {1}{G}. If you do, draw a card.'],
  ['Scavenge 3GG', 'Scavenge {3}{G}{G}'],
  ['Ward-Pay 2 life.', 'Ward—Pay 2 life.'],
])('symbols are read as people type them: %s', (typed, official) => {
  expect(reading(typed).playable).toBe(true);
  expect(meaning(typed)).toBe(meaning(official));
});

test('an ability that is given without its quotes could change anything', () => {
  expect(abilities('Other creatures you control have {T}: Draw a card.')).toMatchObject([{ kind: 'unread', reach: { affects: 'any' } }]);
});

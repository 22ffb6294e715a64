import { expect, test } from 'vitest';
import { pastedCards } from '../../server/src/service/paste';
import { codesOf } from './memory';

const blocks = (text: string, game?) => pastedCards(text, game).cards.map(({ block }) => block);

const HERON = 'card [Mist Heron] {1}{U}\n  Creature — Bird\n  Flying\n  When Mist Heron enters, tap target creature.\n  2/1';
const ETB = 'When Mist Heron enters, tap target creature.';

test.each([
  ['as printed', `Mist Heron {1}{U}\nCreature — Bird\nFlying\n${ETB}\n2/1`],
  ['with empty lines and the cost apart', `Mist Heron\r\n\r\n1U\r\n\r\nCreature — Bird\r\n\r\nFlying\r\n\r\n${ETB}\r\n\r\n(2/1)\r\n`],
  ['from a chat', `> **Mist Heron** - 1U\n> Creature — Bird 2/1\n> Flying\n> ${ETB}`],
  ['with labels', `Name: Mist Heron\nMana Cost: {1}{U}\nType: Creature\nSubtype: Bird\nRules Text: Flying\n${ETB}\nP/T: 2/1`],
  ['as Fizzle writes it', HERON],
])('a Magic card %s', (_, text) => {
  expect(pastedCards(text)).toMatchObject({ game: 'magic', cards: [{ block: HERON, guessed: [] }] });
});

const DRAW = 'When this card is sent to the GY: You can draw 1 card.';

test.each([
  ['as printed', `Dark Trap Moth\nLIGHT\n★★★\n[Insect / Effect]\n${DRAW}\nATK/900 DEF/600`],
  ['with one line about it', `**Dark Trap Moth**\nLevel 3 / LIGHT / Insect / Effect / 900 ATK / 600 DEF\n${DRAW}`],
  ['with a word a line', `Dark Trap Moth\nLIGHT\nInsect\nLevel: 3\nEffect Monster\n900/600\n${DRAW}`],
  ['with labels', `Card Name: Dark Trap Moth\nAttribute: LIGHT\nType: Insect/Effect\nLevel: 3\nATK: 900\nDEF: 600\nEffect: ${DRAW}`],
])('a Yu-Gi-Oh! card %s', async (_, text) => {
  const { game, cards } = pastedCards(text);
  expect([game, cards.length, cards[0].name, cards[0].guessed]).toEqual(['yugioh', 1, 'Dark Trap Moth', []]);
  expect(cards[0].typeLine.split(' ').sort()).toEqual(['3', 'Effect', 'Insect', 'LIGHT', 'Level', 'Monster']);
  expect(cards[0].block.endsWith(`\n  ATK 900 / DEF 600\n  ${DRAW}`)).toBe(true);
  expect(await codesOf(`game yugioh\n${cards[0].block}`)).not.toContain('syntax');
});

test('materials are text, and a Pendulum Monster has its halves', () => {
  expect(blocks('Reef Duke\nRank 4 WATER Aqua Xyz\n2 Level 4 monsters\nGains 100 ATK.\n2000/0')[0]).toContain(
    'DEF 0\n  2 Level 4 monsters\n  Gains',
  );
  const pendulum = `Reef Moth\nLevel 3 WATER Insect Pendulum\nScale 4\n900/600\n[ Pendulum Effect ]\nOnce per turn: You can gain 100 LP.\n[ Monster Effect ]\n${DRAW}`;
  expect(blocks(pendulum)[0]).toContain(`${DRAW}\n  Scale 4\n  Pendulum: Once per turn: You can gain 100 LP.`);
});

test('several cards are told apart, and a line of keywords starts none', () => {
  const text = `Mist Heron {1}{U}\nCreature — Bird\n\nFlying\n\n${ETB}\n2/1\n\nThorn Lash 1G\nInstant\nYou gain 3 life.\n*It stings.*`;
  expect(blocks(text)).toEqual([HERON, 'card [Thorn Lash] {1}{G}\n  Instant\n  You gain 3 life.\n  flavor: It stings.']);
});

test.each([
  [DRAW, 'yugioh', 'Level 4 LIGHT Warrior Effect Monster', 'a name, a type line, ATK and DEF'],
  ['Tap target creature. You gain 2 life.', 'magic', 'Instant', 'a name, a type line'],
])('what bare text lacks is filled in, and the block says so (%#)', async (text, game, typeLine, guessed) => {
  expect(pastedCards(text)).toMatchObject({ game, cards: [{ name: 'My Card', typeLine }] });
  expect(blocks(text)[0]).toContain(`# Filled in by Fizzle, for you to correct: ${guessed}.\n`);
  expect(await codesOf(`game ${game}\n${blocks(text)[0]}`)).not.toContain('syntax');
});

test('the game can be given, a name alone is no card, and too much is refused', () => {
  expect(pastedCards('Draw 1 card.', 'yugioh').cards[0].typeLine).toBe('Normal Spell');
  expect(blocks('hello')).toEqual([]);
  expect(() => pastedCards('Flying\n'.repeat(40_000))).toThrow('too much to paste');
});

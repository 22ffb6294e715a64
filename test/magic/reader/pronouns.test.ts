import { expect, test } from 'vitest';
import { modelOf } from '../../../server/src/magic/reader';
import { INSTANT, isRead, reading } from './cards';

// Each loose wording that is left unread comes with the words that make it clear.
test.each([
  ['Sorcery', 'Each player sacrifices a land. Scry X, where X is its mana value.', 'Each player', 'Target player'],
  ['Creature', "When ~ enters, tap target land. It doesn't untap during its controller's untap step.", 'untap step', 'next untap step'],
  ['Creature', 'Sacrifice an Elf creature: ~ gets +X/+0 until end of turn, where X is its toughness.', 'its', "the sacrificed creature's"],
  ['Creature', 'Whenever you cast a red spell, ~ deals damage equal to its mana value to you.', 'its', "that spell's"],
  ['Instant', 'Target Elf fights target Ox. It gains reach until end of turn.', 'It', 'That Elf'],
  ['Creature', "Whenever a land enters, untap ~. If it's a Swamp, scry 1.", "it's", 'that land is'],
  ['Artifact — Equipment', '{T}: Create a 0/1 Ox creature token and attach it to it.', 'attach it', 'attach ~'],
  ['Creature', 'Whenever ~ blocks a creature, it gets -2/-0 until end of turn.', 'it', 'that creature'],
  ['Creature', 'When ~ enters, tap target Ox an opponent controls. It gains reach until end of turn.', 'It', '~'],
  ['Creature', 'When ~ enters, you may tap an untapped Ox. If you do, it gains reach until end of turn.', 'it', '~'],
  ['Creature', 'Whenever an Ox creature enters, ~ gets +0/+1 until end of turn and it gains reach until end of turn.', 'it', 'that Ox'],
  ['Creature', 'Whenever an Ox enters, you may exile ~. If you do, untap it.', 'it', 'that Ox'],
  ['Creature', "When ~ enters, target Ox has reach for as long as it's on the battlefield.", "it's", '~ is'],
  ['Creature', 'Whenever you deal damage, scry 1.', 'you deal', '~ deals'],
  ['Creature', 'Whenever an Ox attacks, deal 1 damage to any target.', 'deal', 'it deals'],
  ['Creature', 'When ~ dies, put a stun counter on target Ox for each +1/+1 counter on it.', 'it', '~'],
  ['Creature', 'When ~ dies, target Ox gets -X/-0 until end of turn, where X is its toughness.', 'its', "~'s"],
  ['Creature', "When ~ dies, create a Clue token and return it to its owner's hand.", 'it', '~'],
  ['Creature', 'When ~ enters, draw a card and exile it.', 'it', '~'],
  ['Creature', 'At the beginning of your upkeep, if you control a tapped Ox, untap it.', 'it', '~'],
  ['Creature', 'At the beginning of the upkeep, scry 1.', 'the upkeep', 'your upkeep'],
  ['Creature', 'Whenever ~ attacks, create a Clue token. Then untap it.', 'it', '~'],
  ['Creature', 'Whenever ~ attacks, create a Clue token and it gets +0/+1 until end of turn.', 'it', '~'],
  [
    'Creature',
    "When ~ enters, reveal the top card of your library. If it's red, exile it. Otherwise, it gets +0/+1 until end of turn.",
    'it gets',
    '~ gets',
  ],
  ['Sorcery', 'Target player draws two cards, then discard a card.', 'discard', 'discards'],
  ['Instant', 'Target Ox gets +0/+1 until end of turn. It also gains reach.', 'reach', 'reach until end of turn'],
  ['Instant', "Scry 1. Target player can't gain life.", 'life', 'life for the rest of the game'],
  ['Instant', 'Exile target Ox. At end of turn, return it to the battlefield. Its controller mills a card.', 'controller', 'owner'],
  ['Sorcery', 'Search your library for an Ox card and put it on top, then shuffle.', 'on top', 'into your hand'],
  ['Creature', 'When ~ enters, for each opponent, you may create a Food token. Exile them at end of combat.', 'them', '~'],
  [
    'Creature',
    'You may cast ~ as though it had flash if at least one white mana was spent to cast it.',
    'at least one white mana was spent to cast it',
    'you control an Ox',
  ],
])('%s: %s', (typeLine, text, words, clearer) => {
  expect(isRead(typeLine, text)).toBe(false);
  expect(isRead(typeLine, text.replace(new RegExp(`\\b${words}\\b`), clearer))).toBe(true);
});

test('the library that is shuffled is the one that was searched', () => {
  const text = "Search target opponent's library for an Ox card and exile it, then shuffle.";
  const [spell] = modelOf({
    game: 'magic',
    name: 'Gadget',
    layout: 'single',
    faces: [{ name: 'Gadget', cost: '{1}', typeLine: 'Sorcery', text }],
  }).faces[0].abilities;
  expect(spell).toMatchObject({ body: { steps: [{}, {}, { do: 'shuffle', player: { is: 'target' } }] } });
});

test.each([
  "At the beginning of each player's upkeep, each opponent loses 1 life and that player draws a card.",
  'Whenever an opponent casts a spell, Moss Warden deals 1 damage to each player and each Ox they control.',
  '{T}: Each opponent creates a Food token. Moss Warden deals 1 damage to them.',
  'Whenever Moss Warden is dealt damage by an Ox, its controller loses 1 life.',
  'Whenever an Ox you control becomes the target of a spell, its controller loses 1 life.',
  'Whenever an Ox attacks an opponent, its controller draws a card and that opponent loses 1 life.',
  '{T}: Gain control of target Ox. Its controller draws a card.',
  '{T}: Create a Food token and a Clue token. Sacrifice it at the beginning of the next end step.',
])('either of two parties could be meant in: %s', (text) => expect(reading(text).unread[0]?.doubt?.code).toBe('pronoun'));

test.each([
  ['Sacrifice a creature. Each creature you control gets +X/+0 until end of turn, where X is its power.', INSTANT],
  ['When this creature dies, you may discard a card. If you do, return it to your hand.', { typeLine: 'Creature — Ox' }],
  [
    'Whenever another creature dies, you may sacrifice a creature. If you do, return that card to the battlefield.',
    { typeLine: 'Creature — Ox' },
  ],
  ['Destroy target creature, then create a 1/1 green Ox creature token. You gain life equal to its toughness.', INSTANT],
  ['Return a creature card from your graveyard to your hand, then discard another card.', INSTANT],
  ["Players can't cast spells with mana value greater than the number of lands they control.", { typeLine: 'Enchantment' }],
])('a word that may be about one or about each is doubted: %s', (text, face) => {
  expect(reading(text, face).unread[0]?.doubt?.code).toBe('pronoun');
});

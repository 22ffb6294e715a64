import { expect, test } from 'vitest';
import { abilities, INSTANT, meaning, reading } from './cards';

const doubtOf = (text: string, face: object = INSTANT) => reading(text, face).unread[0]?.doubt;

test.each([
  ['Tap target artifact creature or land.', 'Tap target artifact, creature or land.'],
  ['Tap target land, creature enchantment or artifact.', 'Tap target land, creature, enchantment or artifact.'],
  ['Tap all Elves Goblins and Oxen.', 'Tap all Elves, Goblins and Oxen.'],
  ['Tap target red green or white Elf.', 'Tap target red, green or white Elf.'],
  ['Tap target Aura Equipment or Vehicle.', 'Tap target Aura, Equipment or Vehicle.'],
  ['Counter target creature instant or sorcery spell.', 'Counter target creature, instant or sorcery spell.'],
])('a list that lacks a comma is doubted, and the fix reads: %s', (text, mended) => {
  const { code, at, readings } = doubtOf(text)!;
  expect(code).toBe('no-commas');
  expect(text.slice(0, at.start) + readings[0]?.text + text.slice(at.end)).toBe(mended);
  expect(reading(mended, INSTANT).playable).toBe(true);
});

test.each([
  'Tap all artifact creatures and lands.',
  'Tap target artifact creature or Vehicle.',
  'Tap target artifact creature or black creature.',
  "Tap target permanent that's an artifact creature or a land.",
  'Tap each artifact you control and each Elf you control.',
  'Tap each Elf you control and each artifact.',
])('%s is read', (text) => expect(reading(text, INSTANT).playable).toBe(true));

test.each([
  ['Counter target instant sorcery spell.', 'no-commas'],
  ["Tap target permanent that's an artifact enchantment or land.", 'no-commas'],
  ['Tap target non-Elf or Goblin creature.', 'negation'],
  ['Tap each artifact and each Elf your opponents control.', 'shared-words'],
  ['Tap target Elf and target land. Its controller loses 2 life.', 'pronoun'],
  ['Create a Food token and a Clue token for each Elf you control.', 'shared-words'],
  ['Put a +1/+1 counter on target Elf and draw a card for each Ox you control.', 'shared-words'],
  ['Target Elf gets +1/+1 and gains flying until end of turn. If you control an Ox, it gets +3/+3 until end of turn instead.', 'instead'],
  ['You may draw a card and target opponent may discard a card.', 'offer'],
])('%s is doubted', (text, code) => expect(doubtOf(text)?.code).toBe(code));

test.each([
  ['Whenever an Elf dies or enters under your control, draw a card.', 'shared-words'],
  ['Whenever you cast two or more spells, draw a card.', 'event'],
  ['Whenever an opponent draws a card, it deals 1 damage to them.', 'pronoun'],
  ['Whenever a land enters, put a +1/+1 counter on it.', 'pronoun'],
])('%s is doubted on a creature', (text, code) => expect(doubtOf(text, {})?.code).toBe(code));

test.each([
  ['Tap target artifact or Elf or land.', 'Tap target artifact, Elf, or land.'],
  ['Tap target attacking creature or planeswalker.', 'Tap target planeswalker or attacking creature.'],
])('%s has the same items as: %s', (one, other) => {
  const items = (text: string) => [...meaning(text, INSTANT)].sort();
  expect(items(one)).toEqual(items(other));
});

test.each([
  ['Exile target tapped creature or artifact.', 'tapped creature or tapped artifact', 'artifact or tapped creature'],
  ['Exile target tapped land or creature.', 'tapped land or tapped creature', 'creature or tapped land'],
  ['Exile all red creatures and lands.', 'red creatures and red lands', 'lands and red creatures'],
])('an adjective that may be for the first item alone has two readings, which read: %s', (text, ...wordings) => {
  const { code, at, readings } = doubtOf(text)!;
  expect([code, ...readings.map((each) => each.text)]).toEqual(['first-words', ...wordings]);
  for (const words of wordings) expect(reading(text.slice(0, at.start) + words + text.slice(at.end), INSTANT).playable).toBe(true);
});

test.each([
  ['untapped land or creature', 'untapped land or untapped creature'],
  ['tapped artifact or creature', 'tapped artifact or tapped creature'],
  ['nonblack creature or planeswalker', 'nonblack creature or nonblack planeswalker'],
])('the adjective is for each item in "%s"', (short, long) => {
  expect(meaning(`Exile target ${short}.`, INSTANT)).toBe(meaning(`Exile target ${long}.`, INSTANT));
});

test.each(['nonbasic land or creature', 'noncreature artifact or creature'])(
  'the adjective is for the first item alone in "%s"',
  (list) => {
    expect(meaning(`Exile target ${list}.`, INSTANT).match(/"not"/g)).toHaveLength(1);
  },
);

test.each([
  'Exile an Ox and a land from your graveyard.',
  'Exile all Oxen and all lands from your graveyard.',
  'Choose target creature and target land in your graveyard.',
  'Destroy an Ox and a land you control.',
  'Draw a card for each Ox and each Elf you control.',
  'Create a 1/1 red Ox creature token and a 2/2 red Elf creature token that are tapped and attacking.',
  'Whenever you cast a spell or play a land from exile this turn, scry 1.',
  'Exile all artifacts and all Oxen with mana value 2 or less.',
])('the last words may be about each item in: %s', (text) => expect(doubtOf(text)?.code).toBe('shared-words'));

test('a Gate need not be basic in "basic land or Gate"', () => {
  expect(meaning('Exile target basic land or Gate.', INSTANT).match(/"basic"/g)).toHaveLength(1);
});

test.each(['that attacked this turn', 'that was dealt damage this turn', "that's attacking you"])(
  'only the creature is one %s',
  (words) => {
    const [spell] = abilities(`Exile target enchantment or creature ${words}.`, INSTANT);
    expect(spell).toMatchObject({ body: { targets: [{ filter: { tests: [{ of: [{ type: 'enchantment' }, { test: 'and' }] }] } }] } });
  },
);

test.each([
  'Sacrifice a land or discard a card for each Ox you control.',
  'Target opponent discards a card and loses 1 life for each Ox you control.',
  'Draw a card and discard a card for each Ox you control.',
])('"for each" may reach back over a sacrifice or a discard: %s', (text) => expect(doubtOf(text)?.code).toBe('shared-words'));

test('"you control" may reach back over an item that has an adjective', () => {
  expect(doubtOf('Destroy all red creatures and all Oxen you control.')?.code).toBe('shared-words');
});

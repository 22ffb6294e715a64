import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelOf, nextWords, read } from '../../../server/src/yugioh/reader';
import { SAMPLES, card, wordsOf } from './cards';

test.each([
  ['Target 1 monster on the field; distroi it.', 'distroi', 'destroy'],
  ['Add 1 munstr from your Deck to your hand.', 'munstr', 'monster'],
  ['Send 1 card from your Deck to the Gravyrd.', 'Gravyrd', 'Graveyard'],
  ['Speshial Summon 1 monster from your hand.', 'Speshial', 'Special'],
  ['Destroy 1 sleepy monster you control, then draw 1 card.', 'sleepy', undefined],
  ['Draw 1 card, then whistle a merry tune, then gain 100 LP.', 'whistle a merry tune', undefined],
])('only the unknown words of "%s" are marked', (text, words, suggestion) => {
  const [unread, ...others] = read(card(text, 'Normal Spell')).unread;
  expect([wordsOf(text, unread?.words), unread?.suggestion, others]).toEqual([words, suggestion, []]);
  expect(wordsOf(text, unread)).toBe(text);
});

test('an unread rider makes what it governs unplayable, and nothing else', () => {
  const effects = 'You can discard 1 card; draw 1 card. If this card is banished: Gain 100 LP. ';
  const kinds = (rider: string) => modelOf(card(effects + rider)).abilities.map(({ kind }) => kind);
  expect(kinds('You can only use this effect of "Pale Moth" on Tuesdays.')).toEqual(['ignition', 'unread']);
  expect(kinds('You can only use each effect of "Pale Moth" on Tuesdays.')).toEqual(['unread', 'unread']);
});

test('unread text that offers no choice is not taken for an effect that nobody has to use', () => {
  expect(modelOf(card('If a card is serenaded: Draw 1 card.')).abilities).toMatchObject([{ as: 'trigger-mandatory' }]);
  expect(modelOf(card('Monsters hum a tune.')).abilities).toMatchObject([{ as: 'continuous' }]);
});

test('unknown words on a Spell may lend an effect to the monster that has the Spell as material', () => {
  const text = 'Draw 1 card.\nAn Xyz Monster that has yonder card as material gains this effect.\n● Once per turn: You can gain 100 LP.';
  expect(modelOf(card(text, 'Normal Spell')).abilities).toContainEqual(
    expect.objectContaining({ kind: 'unread', reach: expect.objectContaining({ zones: 'any' }) }),
  );
});

test.each(SAMPLES)('a nonsense clause is noticed wherever it is put: %s: %s', (typeLine, text) => {
  for (const { index } of text.matchAll(/[.:;](?=\s|$)/g)) {
    expect(read(card(`${text.slice(0, index)}, unless a walrus sneezes${text.slice(index)}`, typeLine)).playable).toBe(false);
  }
});

function readFully(text: string, typeLine?: string) {
  const subject = card(text, typeLine);
  const { abilities, unread, playable } = read(subject);
  for (const { start, end } of [...abilities, ...abilities.flatMap(({ parts }) => parts), ...unread, ...unread.map(({ words }) => words)]) {
    expect(start >= 0 && start <= end && end <= text.length).toBe(true);
  }
  expect(playable).toBe(unread.length === 0);
  if (playable) expect(JSON.stringify(modelOf(subject))).not.toMatch(/"hint"|"of":-1|"step":-1|"unread"/);
  nextWords(subject, 0, text.length);
}

test('mangled text is read without a crash, and leaves nothing unsettled in the model', () => {
  const words = [...new Set(SAMPLES.flatMap(([, text]) => text.split(' '))), '(', ')', '"', '●', ':', ';', '\n', 'it', 'them', '~'];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.constantFrom(...words), { maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  });
  const mangles = fc.property(fc.constantFrom(...SAMPLES), edits, ([typeLine, text], changes) => {
    const mangled = changes.reduce((list, [at, count, added]) => list.toSpliced(at % list.length, count, ...added), text.split(' '));
    readFully(mangled.join(' '), typeLine);
  });
  fc.assert(mangles, { seed: 7, numRuns: 150 });
});

test.each([
  ['nested amounts', `Destroy 1 monster ${'with ATK equal to the number of monsters '.repeat(18)}that hum.`],
  ['nested conditions', `${'if you control a monster, '.repeat(30)}hum.`],
  ['brackets', `Draw 1 card ${'(but '.repeat(3000)}`],
  ['one long sentence', `Draw 1 card${', then draw 1 card'.repeat(2000)}.`],
  ['many sentences', 'Draw 1 card. '.repeat(300)],
])('awkward text ends: %s', (_, text) => readFully(text, 'Normal Spell'));

test.each([
  'Destroy 1 monster in the same column as this card, except a Planet monster.',
  'You can only Special Summon "Pale Moth" once per Duel.',
  'Add 1 monster with the same column from your Deck to your hand.',
  'Draw 1 card, except during a rainy turn.',
])('no suggestion changes what "%s" means', (text) => {
  expect(read(card(text, 'Normal Spell')).unread.map(({ suggestion }) => suggestion)).toEqual([undefined]);
});

const LATER = ' If this card is banished: Gain 100 LP.';

test.each([
  ['Once per turn, you can discard 1 sleepy card; draw 1 card.', 'sleepy', undefined],
  ['Once per turn, you can discard 1 card; whistle.', 'Once per turn, you can discard 1 card', 'marks'],
  ['You can discard 1 card; draw 1 card, then target 1 Trap.', 'target', 'late-target'],
  [`Gain 500 LP.${LATER}`, 'Gain 500 LP', 'untimed'],
])('words that are sound are not called unknown because a mark is out of place: %s', (text, words, code) => {
  const [unread] = read(card(text)).unread;
  expect([wordsOf(text, unread?.words), unread?.doubt?.code]).toEqual([words, code]);
});

test.each([
  ['If this card is destroyed, inflict 500 damage to your opponent', 'If this card is destroyed: Inflict 500 damage to your opponent'],
  ['During your End Phase, gain 500 LP', 'During your End Phase: Gain 500 LP'],
  ['You can destroy 1 Spell, then draw 1 card', 'During your Main Phase: You can destroy 1 Spell, then draw 1 card'],
])('an effect that lacks only its colon is offered with one: %s', (typed, offered) => {
  const [unread] = read(card(`${typed}.${LATER}`)).unread;
  expect(unread?.doubt?.readings.map(({ text }) => text)).toEqual([offered]);
  expect(read(card(`${offered}.${LATER}`)).playable).toBe(true);
});

test('unread words on being discarded may work in the hand, though they name neither it nor the card', () => {
  expect(modelOf(card('Cannot be discarded.')).abilities).toMatchObject([{ reach: { zones: expect.arrayContaining(['hand']) } }]);
});

import { describe, expect, test } from 'vitest';
import type { Card } from '../../../server/src/core/card';
import type { Effect } from '../../../server/src/yugioh/model';
import { modelOf, nextWords, read } from '../../../server/src/yugioh/reader';
import { SAMPLES, card, wordsOf } from './cards';

const meaning = (of: Card) => JSON.stringify(modelOf(of), (key, value) => (key === 'at' ? undefined : value));
const effect = (text: string, typeLine?: string) => modelOf(card(text, typeLine)).abilities[0] as Effect;

describe('the same card, typed another way', () => {
  test.each(SAMPLES)('%s: %s', (typeLine, text) => {
    const [materials, rules] = typeLine.includes('Xyz')
      ? [text.slice(0, text.indexOf('\n') + 1), text.slice(text.indexOf('\n') + 1)]
      : ['', text];
    const variants = [
      rules.replaceAll(' ', '\r\n'),
      rules.replaceAll(' ', '\u00a0 '),
      rules.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’'),
    ];
    expect(read(card(text, typeLine)).playable).toBe(true);
    for (const variant of variants) expect(meaning(card(materials + variant, typeLine))).toBe(meaning(card(text, typeLine)));
  });
});

test.each([
  '1 Tuner + 1+ non-Tuner monsters This card gains 500 ATK.',
  '1 Tuner + 1+ non-Tuner monstersThis card gains 500 ATK.',
  '1 Tuner + 1+\nnon-Tuner monsters\nThis card gains 500 ATK.',
])('materials end where the effects begin: %s', (text) => {
  const typeLine = 'Level 6 DARK Fiend Synchro Effect Monster';
  expect(meaning(card(text, typeLine))).toBe(meaning(card('1 Tuner + 1+ non-Tuner monsters\nThis card gains 500 ATK.', typeLine)));
});

test('older words mean what the newer ones do', () => {
  const older = card('Pay 500 Life Points; send 1 Winged Beast-Type monster on your side of the field to the Graveyard.', 'Normal Spell');
  expect(meaning(older)).toBe(meaning(card('Pay 500 LP; send 1 Winged Beast monster you control to the GY.', 'Normal Spell')));
});

test('each step and conjunction knows its words', () => {
  const text = 'Send 1 card from your hand to the Graveyard, and if you do, draw 1 card, also, after that, gain 100 LP.';
  const { steps } = effect(text, 'Normal Spell');
  expect(steps.map(({ at }) => wordsOf(text, at))).toEqual(['Send 1 card from your hand to the Graveyard', 'draw 1 card', 'gain 100 LP']);
  expect(steps.map(({ joined }) => wordsOf(text, joined?.at))).toEqual([undefined, 'and if you do', 'also, after that']);
});

test.each([
  [['hand'], 'You can discard this card; draw 1 card.'],
  [['graveyard'], 'You can banish this card from your GY; draw 1 card.'],
  [['hand', 'graveyard'], 'If this card is in your hand or GY: You can Special Summon this card.'],
  [['graveyard'], 'If this card is sent to the GY: Draw 1 card.'],
  [['monster'], 'You can Tribute this card; draw 1 card.'],
])('works from %j: %s', (from, text) => {
  expect(effect(text).from).toEqual(from);
});

describe('pronouns', () => {
  const lastCards = (text: string, typeLine?: string) => (effect(text, typeLine).steps.at(-1)?.action as { cards: unknown }).cards;

  test.each([
    [{ ref: 'target', group: 0 }, 'You can target 1 monster on the field; destroy it.'],
    [{ ref: 'target', group: 0, recheck: true }, 'You can target 1 monster on the field; destroy that target.'],
    [{ ref: 'target', group: 0, all: true }, 'You can target 2 monsters on the field; destroy both.'],
    [{ ref: 'event' }, 'If your opponent Summons a monster: You can discard 1 card; destroy it.'],
    [{ ref: 'self' }, 'When this card is targeted for an attack: Change it to Defense Position.'],
    [{ ref: 'attacker' }, 'When this card is targeted for an attack: Destroy that monster.'],
    [{ ref: 'result', of: 1 }, 'You can Special Summon 1 monster from your Deck, then banish it.'],
  ])('%j: %s', (ref, text) => {
    expect(lastCards(text)).toEqual(ref);
  });

  test.each([
    'Discard 1 card; destroy that target.',
    'Destroy it.',
    'Target 1 monster on the field; draw 1 card.',
    'Target 1 monster you control and 1 monster your opponent controls; destroy it.',
    'Target 2 monsters on the field; destroy all 3.',
  ])('are never guessed at: %s', (text) => {
    expect(read(card(text, 'Normal Spell')).playable).toBe(false);
  });
});

describe('the type line', () => {
  test('takes its words in any order', () => {
    const model = modelOf(card('', 'Monster / Winged Beast / Tuner / WIND / Level 3 / Normal'));
    expect(model).toMatchObject({ level: 3, attribute: 'WIND', race: 'Winged Beast', atk: 1000, def: 500, faulty: false });
    expect(model.kinds.toSorted()).toEqual(['monster', 'normal', 'tuner']);
  });

  test('gives a Link Monster its arrows', () => {
    expect(modelOf(card('2 monsters', 'Link-2 (bottom-left, bottom) FIRE Cyberse Link Monster'))).toMatchObject({
      link: 2,
      arrows: ['bottom-left', 'bottom'],
    });
  });

  test.each([
    ['Level 4 DARK Warior Monster', /Did you mean "Warrior"/],
    ['Quick-Play', /Monster, a Spell or a Trap/],
    ['Counter Spell', /no such thing as a Counter Spell/],
    ['DARK Fiend Effect Monster', /needs a Level/],
    ['Level 4 DARK LIGHT Fiend Monster', /already gives the Attribute/],
  ])('%s is a problem', (typeLine, message) => {
    const { playable, problems } = read(card('', typeLine));
    expect(playable).toBe(false);
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['Level 9 DARK Type-62 Effect Monster', 'warning'],
    ['Level 4 EARTH Warrior/Rock Effect Monster', 'warning'],
    ['Level 4 EARTH Rock Action Effect Monster', 'warning'],
    ['Level 4 EARTH Rock Counter Effect Monster', 'warning'],
    ['Quick-Play Continuous Spell', 'warning'],
    ['Counter Normal Trap', 'error'],
    ['DARK Type-62 Effect Monster', 'error'],
  ])('that a database can hold is unread, and a slip is an error: %s', (typeLine, severity) => {
    expect(read(card('', typeLine))).toMatchObject({ playable: false, problems: [{ severity }] });
  });

  test("makes a Normal Monster's text flavour", () => {
    expect(read(card('It hums: softly; at night.', 'Level 1 DARK Insect Normal Monster'))).toMatchObject({ playable: true, abilities: [] });
  });
});

test.each([
  ['When this card is Normal ', 'Summoned'],
  ['Once per turn: You can add 1 monster from your ', 'Deck'],
  ['Discard 1 card; inflict 500 damage to your ', 'opponent'],
  ['', 'When'],
])('after "%s" can come "%s"', (text, word) => {
  const words = nextWords(card(text), 0, text.length);
  expect(words).toContain(word);
  expect(words).not.toContain('walrus');
});

test.each([
  'You can target 2 monsters in your GY; Special Summon them, but they cannot attack this turn.',
  'You can discard 1 card; draw 1 card. Cannot attack the turn you activate this effect.',
])('it is monsters, not a player, that cannot attack: %s', (text) => {
  expect(meaning(card(text))).toContain('{"it":"cannot","act":"attack"}');
  expect(meaning(card(text))).not.toContain('"player"');
});

test('dashes under a line that announces a list are bullets', () => {
  const listed = (mark: string) =>
    meaning(card(`Activate 1 of these effects;\n${mark} Draw 1 card.\n${mark} Gain 500 LP.`, 'Normal Spell'));
  expect(listed('-')).toBe(listed('●'));
});

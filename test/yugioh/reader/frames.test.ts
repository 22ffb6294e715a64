import { describe, expect, test } from 'vitest';
import { modelOf, read } from '../../../server/src/yugioh/reader';
import { MONSTER, card, wordsOf } from './cards';

const frames = (text: string, typeLine?: string) => read(card(text, typeLine)).abilities;

describe('the kind of an ability', () => {
  test.each([
    ['ignition', 'Once per turn: You can draw 1 card.', MONSTER],
    ['ignition', 'If this card is in your GY: You can Special Summon this card.', MONSTER],
    ['quick', '(Quick Effect): You can draw 1 card.', MONSTER],
    ['quick', "During either player's turn: You can draw 1 card.", MONSTER],
    ['quick', 'Once per turn: You can draw 1 card.', 'Continuous Trap'],
    ['trigger-optional', 'During your End Phase: You can draw 1 card.', MONSTER],
    ['trigger-mandatory', 'If this card is banished: Draw 1 card.', MONSTER],
    ['trigger-mandatory', 'When this card is Normal Summoned, draw 1 card.', MONSTER],
    ['flip', 'FLIP: Draw 1 card.', MONSTER],
    ['continuous', 'If this card attacks, your opponent cannot activate any Trap Cards until the end of the Damage Step.', MONSTER],
    ['other', 'Cannot be Normal Summoned/Set.', MONSTER],
    ['activation', 'If you control no cards: Draw 1 card.', 'Normal Spell'],
  ])('%s: %s', (kind, text, typeLine) => {
    expect(frames(text, typeLine)).toMatchObject([{ kind, playable: true }]);
  });
});

describe('missing the timing', () => {
  test.each([
    [true, 'When this card is sent to the GY: You can draw 1 card.'],
    [true, 'When this card is destroyed by battle or card effect: You can draw 1 card.'],
    [true, 'When this card is serenaded: You can juggle 1 card.'],
    [true, 'When this card is Normal Summoned, you can draw 1 card.'],
    [false, 'If this card is sent to the GY: You can draw 1 card.'],
    [false, 'When this card is sent to the GY: Draw 1 card.'],
    [false, 'When this card destroys a monster by battle: You can draw 1 card.'],
    [false, 'When a Spell Card is activated (Quick Effect): You can negate the activation.'],
  ])('%s: %s', (misses, text) => {
    expect(frames(text)[0]?.canMissTiming).toBe(misses);
  });
});

test('an ability that cannot be played still has its frame', () => {
  const text = 'When this card is Summoned: You can discard 1 card, then target 1 monster; serenade it, and if you do, draw 1 card.';
  const [frame] = frames(text);
  expect(frame).toMatchObject({ kind: 'trigger-optional', playable: false, number: 1, optional: true, targets: true, spellSpeed: 1 });
  expect(wordsOf(text, frame?.triggerWord)).toBe('When');
  expect(frame?.parts.map((part) => `${part.role}: ${wordsOf(text, part)}`)).toEqual([
    'condition: When this card is Summoned',
    'cost: discard 1 card',
    'target: target 1 monster',
    'effect: serenade it, and if you do, draw 1 card',
    'conjunction: and if you do',
  ]);
  expect(modelOf(card(text)).abilities).toMatchObject([
    { kind: 'unread', as: 'trigger-optional', trigger: { happening: { on: 'summoned' } } },
  ]);
});

test('only effects that start a chain are numbered', () => {
  const text = 'Cannot be destroyed by battle. You can Tribute this card; draw 1 card. If this card is banished: Gain 100 LP.';
  expect(frames(text).map(({ number }) => number)).toEqual([undefined, 1, 2]);
});

test('an Equip Spell targets, though it does not say so', () => {
  expect(frames('The equipped monster gains 100 ATK.', 'Equip Spell')[0]).toMatchObject({ kind: 'activation', targets: true });
});

test.each([
  'When a card is added to your hand (except during the Draw Phase or the Damage Step): You can gain 100 LP.',
  'If this card is Summoned: Toss a coin.\n● Tails: When a Token is Summoned: You can gain 100 LP.',
])('a "When" can miss the timing beside an exception or behind a label: %s', (text) => {
  expect(read(card(text)).abilities.some(({ canMissTiming }) => canMissTiming)).toBe(true);
});

test.each([
  [false, 'If you control no monsters, you can Special Summon this card (from your hand).'],
  [true, '(Quick Effect): You can Special Summon this card from your hand.'],
])('"When Summoned this way" can miss the timing only after an effect: %s, %s', (misses, way) => {
  expect(frames(`${way} When Summoned this way: You can draw 1 card.`).at(-1)?.canMissTiming).toBe(misses);
});

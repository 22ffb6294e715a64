import { expect, test } from 'vitest';
import { yugioh } from '../../../server/src/yugioh';
import { cases, findingsOf } from '../../wording/support';

const card =
  (typeLine, more = {}) =>
  (text) =>
    ({ game: 'yugioh', name: 'Reed Song', layout: 'single', faces: [{ name: 'Reed Song', typeLine, text, ...more }] }) as const;
const size = { power: '1000', toughness: '1000' };
const spell = card('Normal Spell');
const trap = card('Normal Trap');
const monster = card('Level 4 WATER Aqua Effect Monster', size);

cases(yugioh, {
  'when-can-miss': [
    [monster('Once per turn, when a card is banished: You can draw 1 card.'), 'Once per turn, if a card is banished: You can draw 1 card.'],
    [monster('When this card is banished: You can yodel loudly.'), 'If this card is banished: You can yodel loudly.'],
    [monster('When this card is banished, you can draw 1 card.'), 'If this card is banished, you can draw 1 card.'],
    [monster('When this card is banished: Draw 1 card.'), false],
    [monster('When this card is destroyed by battle: You can draw 1 card.'), false],
    [monster('When a Spell Card is activated (Quick Effect): You can negate the activation.'), false],
    [trap('When a monster is Summoned: Draw 1 card.'), false],
  ],
  'when-can-never-fire': [
    [
      monster('When this card is used as Link Material: You can draw 1 card.'),
      'If this card is used as Link Material: You can draw 1 card.',
    ],
    [
      monster('When this card is discarded to activate a Spell: You can draw 1 card.'),
      'If this card is discarded to activate a Spell: You can draw 1 card.',
    ],
    [monster('When this card is sent to the GY as Synchro Material: Draw 1 card.'), false],
  ],
  'no-colon-no-chain': [
    [
      monster('When this card is Normal or Special Summoned, you can draw 1 card.'),
      'When this card is Normal or Special Summoned: You can draw 1 card.',
    ],
    [monster('Once per turn, you can gain 500 LP.'), 'Once per turn: You can gain 500 LP.'],
    [monster('If this card attacks a Defense Position monster, inflict piercing battle damage.'), false],
    [monster('If you control no cards, you can Special Summon this card (from your hand).'), false],
    [spell('Draw 1 card. If a card is banished this way, gain 500 LP.'), false],
  ],
  'effect-before-semicolon': [
    [
      monster('If this card is banished: You can draw 1 card; Special Summon it.'),
      'If this card is banished: You can draw 1 card, and if you do, Special Summon it.',
    ],
    [spell('Banish 1 card your opponent controls; draw 1 card.'), 'Banish 1 card your opponent controls, and if you do, draw 1 card.'],
    [spell('Banish 1 card from your GY; draw 1 card.'), false],
  ],
  'target-after-semicolon': [
    [
      monster('Once per turn: You can target 1 card in your GY, add it to your hand.'),
      'Once per turn: You can target 1 card in your GY; add it to your hand.',
    ],
    [spell('Target 1 monster and destroy it.'), 'Target 1 monster; destroy it.'],
    [spell('Discard 1 card; draw 1 card, then target 1 monster and destroy it.'), true],
    [monster('Your opponent cannot target 1 of your monsters.'), false],
  ],
  'magic-style-target': [
    [spell('Target monster gains 500 ATK.'), 'Target 1 monster on the field; it gains 500 ATK.'],
    [
      monster('Once per turn: You can return target card to the hand.'),
      'Once per turn: You can target 1 card on the field; return it to the hand.',
    ],
    [spell('Pay 500 LP; destroy target monster.'), true],
    [monster('Your opponent cannot target monsters you control.'), false],
  ],
  'select-is-not-target': [
    [
      monster('You can discard 1 card, then pick 1 face-up monster; destroy it.'),
      'You can discard 1 card, then target 1 face-up monster; destroy it.',
    ],
    [spell('Choose 1 Main Monster Zone; it cannot be used.'), false],
  ],
  'dangling-target': [
    [monster('You can target 1 card; destroy it. If this card is banished: Banish that target.'), true],
    [spell('Target 1 monster; it gains 100 ATK. During the End Phase, destroy that target.'), false],
  ],
  'unknown-conjunction': [
    [spell('Draw 1 card, afterwards discard 1 card.'), 'Draw 1 card, then discard 1 card.'],
    [spell('Draw 1 card, also, after that, discard 1 card.'), false],
  ],
  'missing-quick-effect': [
    [
      monster("Once per turn, during your opponent's turn: You can draw 1 card."),
      "Once per turn, during your opponent's turn (Quick Effect): You can draw 1 card.",
    ],
    [monster("During your opponent's End Phase: You can draw 1 card."), false],
    [trap("During your opponent's turn: You can draw 1 card."), false],
  ],
  'negate-too-slow': [
    [
      monster('When a monster effect is activated: You can negate that effect.'),
      'When a monster effect is activated (Quick Effect): You can negate that effect.',
    ],
    [spell('When a Trap Card is activated: Negate the activation.'), true],
    [trap('When a Trap Card is activated: Negate the activation.'), false],
  ],
  'limit-scope-or-name': [
    [spell('Draw 1 card. You can only activate 1 "Reed Tune" per turn.'), 'Draw 1 card. You can only activate 1 "Reed Song" per turn.'],
    [
      monster('If banished: Draw 1 card. If discarded: Draw 1 card. You can only use the effect of "Reed Song" once per turn.'),
      'If banished: Draw 1 card. If discarded: Draw 1 card. You can only use each effect of "Reed Song" once per turn.',
    ],
    [spell('Draw 1 card. You can only activate 1 “reed song” per turn.'), false],
    [spell('Draw 1 card. You can only activate 1 "Reed" card per turn.'), false],
  ],
  'missing-you-can': [
    [monster('(Quick Effect): Tribute this card; draw 1 card.'), '(Quick Effect): You can Tribute this card; draw 1 card.'],
    [monster('Once per turn, during your End Phase: Draw 1 card.'), false],
    [spell('Discard 1 card; draw 1 card.'), false],
  ],
  'continuous-with-colon': [
    [
      monster('While you control a Spell: This card cannot be destroyed by battle.'),
      'While you control a Spell, this card cannot be destroyed by battle.',
    ],
    [monster('While this card is in your GY: You can banish it; draw 1 card.'), false],
  ],
  'missing-location': [
    [
      monster('If this card is banished: You can Special Summon 1 "Reed" monster.'),
      'If this card is banished: You can Special Summon 1 "Reed" monster from your Deck.',
    ],
    [spell('Special Summon 1 "Reed Token".'), false],
    [spell('Excavate the top 3 cards of your Deck, and add 1 excavated card to your hand.'), false],
  ],
  'target-hidden-zone': [
    [spell("Target 1 card in your opponent's hand; discard it."), true],
    [spell('Target 1 monster you control and 1 card in your GY; shuffle them into the Deck.'), false],
  ],
  'punctuation-order': [
    [monster('Discard 1 card; once per turn: Draw 1 card.'), 'Once per turn: You can discard 1 card; draw 1 card.'],
    [monster('If this card is banished; you can draw 1 card.'), 'If this card is banished: You can draw 1 card.'],
    [
      monster('You can Tribute this card: Special Summon 1 monster from your hand.'),
      'You can Tribute this card; Special Summon 1 monster from your hand.',
    ],
    [spell('Add 1 "Reed; the Song: Part 2" from your Deck to your hand.'), false],
  ],
  'magic-vocabulary': [
    [spell('Exile 1 card.'), 'Banish 1 card.'],
    [spell('Add 1 "Creature of the Library" from your Deck to your hand.'), false],
    [card('Level 4 WATER Aqua Normal Monster', size)('A creature in exile.'), false],
  ],
  'side-of-the-field': [
    [spell('Special Summon 1 monster on your side of the field.'), false],
    [spell('Tribute 1 monster on your side of the field; draw 1 card.'), 'Tribute 1 monster you control; draw 1 card.'],
  ],
  'digits-for-counts': [
    [spell('Target a monster; destroy it.'), 'Target 1 monster; destroy it.'],
    [spell('Discard any number of cards, then draw an equal number.'), false],
    [monster('If you draw a card: Gain 100 LP.'), false],
  ],
});

test.each([
  ['When this card is Summoned, draw 1 card.', 'warning'],
  ['When this card is Summoned, you can gain 500 LP.', 'warning'],
  ['When this card is Summoned, you can draw 1 card.', 'information'],
  ['When this card is sent to the Graveyard, gain 500 Life Points.', 'information'],
])('the missing colon in %j is %s', (text, severity) => {
  expect(findingsOf(yugioh, monster(text), 'no-colon-no-chain')).toMatchObject([{ severity }]);
});

test.each([
  ['Remove from play 1 card on the field.', false],
  ['Target 1 card on the field; remove it from play.', true],
  ['Remove from play all monsters on the field.', true],
])('bringing %j up to date is safe: %s', (text, safe) => {
  expect(findingsOf(yugioh, spell(text), 'old-terms')).toMatchObject([{ fixes: [{ safe }] }]);
});

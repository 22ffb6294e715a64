import { expect, test } from 'vitest';
import { read } from '../../../server/src/yugioh/reader';
import { MONSTER, card } from './cards';
import { playable, verdictOf } from '../table';

test('a Trap that becomes a monster with a worked-out ATK is unread', () => {
  const text = 'Special Summon this card as an Effect Monster (Rock/EARTH/Level 2/ATK ?/DEF 0) with ATK equal to your LP.';
  expect(playable('Continuous Trap', text)).toBe(false);
});

test.each([
  [
    'Level 1 DARK Fiend Effect Monster',
    'If you control no monsters: You can Special Summon this card from your hand.\nYou can draw 1 card, also for the rest of this turn you cannot Special Summon monsters.',
  ],
  ['Continuous Spell', 'When this card is activated, if you control a Fiend monster: You can draw 1 card.'],
  ['Normal Spell', 'Target 1 Level 2 monster; Special Summon that target.'],
  [MONSTER, 'This card is treated as a Normal Monster while on the field or in the GY.'],
  [
    MONSTER,
    'You can target 1 monster you control; it gains 100 ATK. If you activate this effect, other monsters you control cannot attack for the rest of this turn.',
  ],
  ['Normal Spell', 'Draw cards equal to the number of different types among monsters you control (Ritual, Fusion, Synchro, Xyz).'],
  [MONSTER, 'When this card attacks: You can banish 1 card on the field. If it has no material: Destroy this card.'],
  [
    'Counter Trap',
    'When a Spell is activated: Tribute 1 monster; negate the activation, then add 1 monster with a different name from your Deck to your hand.',
  ],
  ['Normal Spell', 'Add 1 "Moth" Ritual Monster or Ritual Spell from your Deck to your hand.'],
  ['Normal Spell', "Take 1 card from your opponent's GY and add it to your hand."],
  ['Normal Spell', 'Banish 1 Tuner and 1 non-Tuner monster in your GY whose total Levels equal 6; draw 1 card.'],
  [MONSTER, 'When this card is Summoned: Draw 1 card. When this card is banished, banish the top card of your Deck.'],
  ['Normal Spell', 'Add 1 "Moth" from your Deck to your hand. If you control a Token, you can choose 1 "Moth" from your GY instead.'],
  ['Normal Spell', 'If you control a "Moth" other than "Moth Queen": Draw 1 card.'],
  ['Normal Spell', 'If you control a Token when you activate this card, you can target 1 monster; destroy it. Draw 1 card.'],
  [MONSTER, 'When a Token is Summoned: You can Special Summon this card from your hand. If you do: You can target 1 Token; destroy it.'],
  ['Normal Spell', 'Send 1 card from your Deck to the GY with a different name from cards in your GY, except "Sample".'],
  [
    'Normal Trap',
    'When a monster is Summoned: Special Summon 1 monster from your hand, or if you control no monsters, you can Special Summon 2 of them instead.',
  ],
])('loose wording is unread: %s, %s', (typeLine, text) => {
  expect(playable(typeLine, text)).toBe(false);
});

test.each([
  'Target 1 monster you control; return it to the hand, and if you do, return all monsters your opponent controls to the hand, then gain 100 LP for each monster returned to the hand by this effect.',
  'When your opponent activates a monster effect: Target 1 monster you control; it loses 100 ATK, also negate that effect, and if you do, destroy that monster.',
  'Target 1 monster you control; Special Summon 1 monster with the same name from your Deck, also you cannot Summon monsters with that name for the rest of this turn.',
])('words that could mean two things are unread: %s', (text) => {
  expect(playable('Normal Trap', text)).toBe(false);
});

test.each([
  ['Normal Spell', 'Send 1 card from your hand to the GY during the End Phase, and if you do, gain LP equal to its ATK.'],
  [MONSTER, 'If this card attacks, destroy it after damage calculation.'],
  [MONSTER, 'If this card is sent to the Graveyard, draw 1 card during the End Phase of this turn.'],
  [MONSTER, 'If you control no monsters, you can Special Summon this card from your Graveyard.'],
  [MONSTER, 'If you Special Summon this card, you cannot Normal Summon or Set this turn.'],
  [
    MONSTER,
    'Once per turn, you can remove from play any number of monsters from your Graveyard. This card gains 100 ATK for each monster you removed, until the End Phase.',
  ],
  [MONSTER, 'FLIP: Tribute 1 other monster to draw 1 card.'],
  [
    MONSTER,
    'Once per turn, you can discard any number of cards to place 1 Dew Counter on a monster(s) you control for each card you discarded.',
  ],
  [
    'Normal Spell',
    'Select 1 card from your Deck and remove it from play. During your next Standby Phase, destroy this card and add the removed card to your hand.',
  ],
  ['Normal Spell', "Look at your opponent's hand. Select and discard 1 Spirit monster."],
  ['Normal Spell', 'If 5 or more of your monsters are removed from play, return 3 of them to the Graveyard.'],
  ['Normal Trap', 'Destroy "Old Knight" and "Old Squire" on your side of the field.'],
  ['Normal Spell', 'Banish 1 Insect monster from your GY. If you have no Insect monsters in your GY, take 500 damage.'],
  ['Continuous Trap', 'Each time a player activates a Spell Card, they take 200 damage immediately after it resolves.'],
  [MONSTER, "FLIP: Draw 1 card. If this card leaves the field by your opponent's card effect, banish it."],
  [MONSTER, 'When your opponent activates a Spell Card, you can destroy that Spell Card.'],
  [MONSTER, 'When a face-up Insect-Type monster is targeted by a card effect, you can Tribute this card to draw 1 card.'],
  [MONSTER, 'During the End Phase, if a monster was sent to the GY this turn while this card was face-up on the field: Draw 1 card.'],
  ['Normal Spell', 'Equip 1 Equip Spell from your Deck to 1 face-up monster on the field, except "Shell".'],
  [MONSTER, 'You can Special Summon this card (from your hand). If Summoned this way, once per turn: You can draw 1 card.'],
  [MONSTER, 'If this card is flipped face-up, neither player can Special Summon monsters while this card is face-up on the field.'],
  [MONSTER, 'If this card is Summoned: Switch control of this card.'],
  ['Normal Spell', 'Target 3 cards in your GY, including at least 1 Insect monster and 1 Spell; shuffle them into the Deck.'],
  [
    'Normal Spell',
    'Send the top 3 cards of your Deck to the GY, and if you do, Special Summon any Level 2 monster sent to the GY by this effect.',
  ],
  [
    MONSTER,
    "If this card is Summoned: Send 1 monster from your Deck to the GY. Monsters with the sent monster's name cannot attack during the turn this effect is activated.",
  ],
  [MONSTER, 'If this card destroys a face-down monster by battle: Draw 1 card.'],
  [
    MONSTER,
    'If you control no other monsters, this card gains these effects.\n● Cannot be destroyed by battle.\nOnce per turn: You can draw 1 card.',
  ],
  [MONSTER, 'When a Spell is activated (Quick Effect): You can discard 1 card, negate the activation, and if you do, destroy that card.'],
  ['Normal Spell', 'Reveal 1 monster in your hand; Normal Summon that monster without Tributing, but it cannot attack this turn.'],
  [MONSTER, 'If this card was Special Summoned, you can target 1 card on the field; destroy it.'],
  [MONSTER, 'If this card is Summoned: Both players discard 1 card. Then, draw 1 card.'],
  [MONSTER, 'You cannot Special Summon monsters, except "Moth" or Normal Monsters.'],
  [MONSTER, 'If this card is discarded from the Deck to the GY: Draw 1 card.'],
  [MONSTER, 'Once per turn: You can activate 1 of these effects;\n● Draw 1 card.\n● During the Damage Step: Gain 500 LP.'],
  [
    MONSTER,
    'Once per turn: You can activate 1 of these effects;\n● Draw 1 card. This card cannot attack the turn you activate this effect.\n● Gain 500 LP.',
  ],
  [
    'Normal Spell',
    'Tribute 1 monster, then target 1 monster; destroy it, then, if you Tributed a Dragon monster, gain LP equal to its ATK.',
  ],
  ['Equip Spell', 'When this card is activated: Target 1 Trap on the field; destroy it.'],
  ['Normal Spell', 'Return 1 Insect-Type monster from your Graveyard to the Deck. Select 1 card on the field and destroy it.'],
])('what the model would get wrong stays unread: %s: %s', (typeLine, text) => {
  expect(read(card(text, typeLine)).playable).toBe(false);
});

test('"its" materials in a cost are unread', () => {
  expect(playable('Normal Spell', 'Target 1 Xyz Monster you control and detach all of its materials; draw 1 card.')).toBe(false);
});

test('a lasting change to all monsters in the GY is unread', () => {
  expect(playable('Normal Spell', 'All monsters in your GY become Insect for the rest of this turn.')).toBe(false);
  expect(playable('Normal Spell', 'All monsters you control become Insect for the rest of this turn.')).toBe(true);
});

test('an upkeep off the top of the Deck is unread', () => {
  const upkeep = (cost: string) =>
    `Once per turn, during your Standby Phase, you must ${cost} (this is not optional), or this card is destroyed.`;
  expect(playable('Field Spell', upkeep('banish 4 cards from the top of your Deck'))).toBe(false);
  expect(playable('Field Spell', upkeep('pay 300 LP'))).toBe(true);
});

test('a change that is declared early but kept for the Damage Step is unread', () => {
  const text = 'If this card attacks: It gains 200 ATK';
  expect(playable('Level 4 DARK Fiend Effect Monster', `${text} during the Damage Step only.`)).toBe(false);
  expect(playable('Level 4 DARK Fiend Effect Monster', `${text} until the end of the Damage Step.`)).toBe(true);
});

test('an activation that acts on "any" monsters is unread', () => {
  expect(playable('Field Spell', 'When you activate this card, change any Attack Position monster(s) to Defense Position.')).toBe(false);
});

test('a limit on one copy that its own effect would reset is unread', () => {
  const text = 'During the End Phase, if this card is in your GY: Special Summon it. This effect can only activate once per turn.';
  expect(playable('Level 1 DARK Fiend Effect Monster', text)).toBe(false);
});

test('a shield for one battle must say what it is against', () => {
  const head =
    'During damage calculation, if this card battles (Quick Effect): You can pay 100 LP; for that battle, this card cannot be destroyed';
  expect(playable('Level 4 DARK Fiend Effect Monster', `${head}.`)).toBe(false);
  expect(playable('Level 4 DARK Fiend Effect Monster', `${head} by battle.`)).toBe(true);
});

test.each([
  ['Continuous Spell', 'During each of your End Phases, destroy 1 face-up Insect monster on the field.'],
  ['Normal Spell', "Draw 1 card and destroy 1 monster on your opponent's side of the field."],
  ['Normal Spell', "Destroy monsters on your opponent's side of the field equal to the number of Insect monsters you control."],
  ['Normal Spell', 'Select 1 face-up monster on the field. Destroy it and inflict damage to your opponent equal to its ATK.'],

  ['Continuous Spell', 'Discard 1 card; draw 1 card. You can only use this effect of "Pale Moth" once per turn.'],
  [MONSTER, 'If this card was Special Summoned: You can draw 1 card.'],
])('the wording leaves open how it is played: %s, %s', (typeLine, text) => {
  expect(playable(typeLine, text)).toBe(false);
});

test('"that monster" is unread where it could be the target or the one Summoned', () => {
  const text = 'Target 1 monster you control; Special Summon 1 monster with a different name from your hand, then destroy that monster.';
  expect(playable('Normal Spell', text)).toBe(false);
});

test('the monster that a card was equipped to is unread once the card has moved on', () => {
  const text = 'You can target 1 monster you control; equip this card to it, then banish the monster this card was equipped to.';
  expect(playable('Equip Spell', text)).toBe(false);
});

test('"all monsters you control" is unread where another card may be all that is needed', () => {
  expect(playable('Normal Spell', 'If you control a "Moth" card and all monsters you control are Insect monsters: Draw 1 card.')).toBe(
    false,
  );
  expect(playable('Normal Spell', 'If all monsters you control are Insect monsters: Draw 1 card.')).toBe(true);
});

test.each([
  'Increase the ATK of the equipped monster by 500 for each monster that you Tributed.',
  'Gains 500 ATK for each monster that you Tributed.',
])('unread words on an Equip Card that have no subject may change its monster: %s', (text) => {
  const scenario = 'scenario Equipped\n  A field: [Grub]\n  A activates [Fang] targeting [Grub]\n  expect [Grub] has 500 ATK\n';
  expect(verdictOf(`card [Fang]\n  Equip Spell\n  ${text}\n${scenario}`)).toBe('unknown');
});

test.each([
  ['subject', MONSTER, 'Face-up "Moth" monsters gain 500 ATK. Other monsters lose 400 ATK.'],
  [
    'rider',
    MONSTER,
    'If this card is Summoned: Draw 1 card. If this card is banished: Gain 100 LP. You can only activate the effect of "Pale Moth" once per turn.',
  ],
  ['name-or-archetype', 'Link-2 DARK Fiend Link Effect Monster', '2 monsters, including a "Moth"\nIf this card is Summoned: Draw 1 card.'],
  ['name-or-archetype', 'Normal Spell', 'If you control a "Moth" other than "Moth Queen": Draw 1 card.'],
  ['duration', 'Equip Spell', 'The equipped monster gains 500 ATK while you control it.'],
  ['subject', 'Normal Spell', 'Your opponent draws 1 card. Discard 1 card of their choice.'],
  ['name-or-archetype', 'Normal Trap', 'When a "Moth" declares an attack: Draw 1 card.'],
  ['shared-words', 'Normal Spell', 'Add 1 "Moth" Ritual Monster or Ritual Spell from your Deck to your hand.'],
  ['type-or-card-type', 'Normal Spell', 'Banish 3 monsters with different types (Ritual, Fusion, Pendulum) from your GY; draw 1 card.'],
  ['shared-words', 'Normal Spell', 'Add both 1 "Moth" card and 1 Insect monster with different names from your Deck to your hand.'],
  [
    'type-or-card-type',
    MONSTER,
    'Your opponent cannot activate the effects of monsters with the same type as monsters you control (Ritual, Fusion, Xyz).',
  ],
  ['condition-reach', MONSTER, 'Gains 200 ATK, also cannot be destroyed by battle while you control a Spell.'],
  ['condition-reach', 'Normal Spell', 'Draw 1 card, also you cannot Special Summon for the rest of this turn, unless you control a Spell.'],
  [
    'limit-reach',
    MONSTER,
    'Any card sent to the GY is banished instead. If this card is Summoned: Draw 1 card. If this card is banished: Gain 100 LP. You can only use each effect of "Pale Moth" once per turn.',
  ],
  ['limit-name', 'Normal Spell', 'Draw 1 card. You can only activate 1 "Pale" per turn.'],
  ['wrong-hand', 'Normal Spell', "Take 1 card from your opponent's GY and add it to your hand."],
])('the doubt is %s in: %s, %s', (code, typeLine, text) => {
  expect(read(card(text, typeLine), []).unread.map(({ doubt }) => doubt?.code)).toEqual([code]);
});

test('a Dark Synchro monster is not taken for a DARK one', () => {
  expect(playable('Normal Spell', 'Destroy all Dark Synchro monsters.')).toBe(false);
  expect(playable('Normal Spell', 'Destroy all DARK Synchro monsters.')).toBe(true);
});

test('"(s)" inside a name is no part of it', () => {
  expect(read(card('You can only Special Summon "Moth(s) of Dusk" once per turn.', MONSTER, 'Moth of Dusk'), []).playable).toBe(true);
});

test('a card that has left the field has no monster Summoned on top of it', () => {
  const summon =
    'You can Special Summon 1 Xyz Monster from your Extra Deck, by using this card as material. (This is treated as an Xyz Summon.)';
  const type = 'Rank 4 DARK Fiend Xyz Effect Monster';
  expect(playable(type, `2 Level 4 monsters\nIf this card destroys a monster by battle: ${summon}`)).toBe(true);
  expect(playable(type, `2 Level 4 monsters\nIf this card is destroyed: ${summon}`)).toBe(false);
});

test.each([
  ['Your opponent must Tribute 1 monster and banish 1 card from their GY.', false],
  ['Make your opponent discard 1 card and lose 500 LP.', false],
  ['Your opponent can draw 1 card, then send 1 card from their hand to the GY.', false],
  ['Make your opponent discard 1 card, then draw 1 card.', true],
  ['Your opponent discards 1 card and draws 1 card.', true],
])('whether it is clear who does the second thing in "%s": %s', (text, isClear) => {
  expect(playable('Normal Spell', text)).toBe(isClear);
});

test.each([
  ['Target 1 monster your opponent controls; shuffle it into your Deck.', false],
  ['Send 1 monster your opponent controls to your GY.', false],
  ['Target 1 monster your opponent controls; shuffle it into the Deck.', true],
  ['Target 1 monster in your GY; shuffle it into your Deck.', true],
])('whether a card can go to the pile that is named in "%s": %s', (text, can) => {
  expect(playable('Normal Spell', text)).toBe(can);
});

test.each([
  ['Tribute 1 monster in your GY; draw 1 card.', 'Tribute 1 monster in your hand; draw 1 card.'],
  ['Destroy 1 monster in your GY, then draw 1 card.', 'Destroy 1 monster in your hand, then draw 1 card.'],
  ['Discard 1 monster you control, then draw 1 card.', 'Discard 1 monster, then draw 1 card.'],
  ['Draw 2 cards from their Deck.', 'Draw 2 cards from your Deck.'],
  ['Target 1 monster you control; banish it from your GY.', 'Target 1 monster in your GY; banish it from your GY.'],
  [
    'Your opponent discards 1 card, then if you discarded a monster, draw 1 card.',
    'Discard 1 card, then if you discarded a monster, draw 1 card.',
  ],
])('"%s" cannot be done as it is written, and is not guessed at', (impossible, possible) => {
  expect([playable('Normal Spell', impossible), playable('Normal Spell', possible)]).toEqual([false, true]);
});

test('text in capitals does not tell how an archetype is spelt', () => {
  expect(playable('Normal Spell', 'ADD 1 "MOTH" MONSTER FROM YOUR DECK TO YOUR HAND.')).toBe(false);
  expect(playable('Normal Spell', 'Add 1 "MOTH" monster from your Deck to your hand.')).toBe(true);
  expect(playable('Normal Spell', 'ADD 1 MONSTER FROM YOUR DECK TO YOUR HAND.')).toBe(true);
});

test.each([
  ['combination', 'Normal Spell', "Special Summon 1 monster from each player's GY to their field."],
  ['combination', 'Normal Spell', 'Destroy 2 monsters on the field, including a Dragon monster and a Warrior monster.'],
  ['combination', 'Normal Spell', 'Target 2 monsters on the field; if they have the same Type, destroy them.'],
  ['each-player', 'Normal Spell', 'Each player can destroy 1 monster with more ATK than your LP.'],
  ['each-player', MONSTER, 'Neither player can activate cards with the same name as a card in their GY.'],
  ['exactly-or-more', 'Normal Spell', 'If you have 3 cards in your hand: Draw 1 card.'],
  ['exactly-or-more', 'Normal Spell', 'If you have 4000 LP: Draw 1 card.'],
  ['kind-of-effect', 'Normal Spell', 'Target 1 monster on the field; it gains 500 ATK. Target 1 monster on the field; it loses 500 ATK.'],
  [
    'no-duration',
    'Normal Spell',
    'Target 1 monster you control; it cannot be destroyed by battle, also you take no battle damage this turn.',
  ],
  [
    'no-duration',
    'Normal Spell',
    'Target 1 face-up monster on the field; its effects are negated, also its DEF becomes 0 until the end of this turn.',
  ],
  ['combination', 'Normal Spell', 'Target 2 monsters on the field; if they are still on the field, draw 1 card.'],
  ['pronoun', MONSTER, 'Monsters you control gain 100 ATK for each other monster you control.'],
  ['pronoun', MONSTER, 'If a monster is added to your hand: You can discard 1 other card; Special Summon this card from your hand.'],
  ['pronoun', 'Normal Spell', 'Discard 1 monster; all monsters you control gain ATK equal to its Level x 100.'],
  ['pronoun', MONSTER, 'If this card is in your hand, you can discard 1 card to Special Summon it.'],
  ['pronoun', MONSTER, 'If this card is in your GY: You can destroy 1 monster you control, and if you do, Special Summon it.'],
  ['pronoun', MONSTER, 'If a monster is Summoned: You can discard 1 card, and if you do, banish it.'],
  [
    'pronoun',
    MONSTER,
    "When an opponent's monster declares an attack: You can Special Summon this card from your hand, and if you do, destroy it.",
  ],
  ['pronoun', 'Normal Spell', 'Special Summon 1 monster from your hand, then draw 1 card, but destroy it during the End Phase.'],
  ['pronoun', 'Normal Spell', 'Add 1 monster from your Deck to your hand, then discard 1 card, then you can Special Summon it.'],
  ['pronoun', 'Normal Spell', 'Equip 1 monster from your GY to 1 monster you control, and if you do, it gains 500 ATK.'],
  ['pronoun', 'Counter Trap', 'When your opponent activates a Spell: Negate the activation, and if you do, add it to your hand.'],
  ['shared-words', MONSTER, 'If this card is Normal or Special Summoned by the effect of a Spell: Draw 1 card.'],
  ['untimed', MONSTER, 'You can discard 1 card; draw 1 card. This card gains 500 ATK.'],
  ['untimed', MONSTER, 'You can discard 1 card; draw 1 card. During the End Phase, destroy this card.'],
  ['up-to-one', 'Normal Spell', 'Target 1 monster you control and up to 1 card your opponent controls; destroy them.'],
  ['up-to-one', 'Normal Spell', 'Draw 1 card, then destroy up to 1 card on the field.'],
  ['where-it-works', MONSTER, 'If this card is destroyed by battle while it is face-up: Draw 1 card.'],
])('the doubt is %s: %s, %s', (code, typeLine, text) => {
  expect(read(card(text, typeLine)).unread[0]?.doubt?.code).toBe(code);
});

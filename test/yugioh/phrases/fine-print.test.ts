import { expect, test } from 'vitest';
import { read } from '../../../server/src/yugioh/reader';
import { MONSTER, card } from '../reader/cards';
import { phrases } from './table';

test.each([
  ['Normal Spell', 'Send 1 card from your hand to the GY during the End Phase, and if you do, gain LP equal to its ATK.'],
  [MONSTER, 'If this card is attacked, destroy the attacking monster after damage calculation.'],
  ['Normal Spell', 'Banish 1 Insect monster from your GY. If you have no Insect monsters in your GY, take 500 damage.'],
  [MONSTER, 'You can shuffle 1 monster from your GY into the Main Deck; draw 1 card.'],
  [MONSTER, 'If this Defense Position card is changed to Attack Position: Draw 1 card.'],
  ['Continuous Trap', 'Each time a player activates a Spell Card, they take 200 damage immediately after it resolves.'],
  [MONSTER, "FLIP: Draw 1 card. If this card leaves the field by your opponent's card effect, banish it."],
  [MONSTER, 'When your opponent activates a Spell Card, you can destroy that Spell Card.'],
  [MONSTER, 'During the End Phase, if a monster was sent to the GY this turn while this card was face-up on the field: Draw 1 card.'],
  ['Normal Spell', 'Equip 1 Equip Spell from your Deck to 1 face-up monster on the field, except "Shell".'],
  [MONSTER, 'You can Special Summon this card (from your hand). If Summoned this way, once per turn: You can draw 1 card.'],
  [MONSTER, 'If this card is flipped face-up, neither player can Special Summon monsters while this card is face-up on the field.'],
  ['Normal Spell', 'Return 1 Insect-Type monster from your Graveyard to the Deck. Select 1 card on the field and destroy it.'],
])('what the model would get wrong stays unread: %s: %s', (typeLine, text) => {
  expect(read(card(text, typeLine)).playable).toBe(false);
});

phrases(`
card [Sleeper]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  If this face-up Attack Position card is changed to face-up Defense Position: Gain 400 LP.
card [Lull]
  Normal Spell
  Target 1 monster on the field; change it to Defense Position.
scenario The position that a card had before it changed
  A field: [Sleeper]
  A activates [Lull] targeting [Sleeper]
  expect A life 8400

card [Roll Call]
  Normal Spell
  Banish "Grub", "Knight", and "Piper" from your GY; gain 900 LP.
scenario A list of names with "and" needs every one
  A graveyard: [Grub], [Piper]
  expect illegal: A activates [Roll Call]
scenario A list of names with "and" takes every one
  A graveyard: [Grub], [Knight], [Piper]
  A activates [Roll Call]
  expect A graveyard 1

card [Muster]
  Normal Spell
  Reveal 1 Insect monster in your hand, and if you do, Special Summon 1 Warrior monster from your Deck, then either banish the revealed card, or send it to the GY.
scenario Both options act on the same card
  A hand: [Grub]
  A deck: [Knight]
  A activates [Muster] choosing mode 2
  expect [Grub] in graveyard
  expect [Knight] on field

card [Wilt]
  Normal Spell
  Halve the ATK of 1 monster your opponent controls, and if you do, gain 100 LP.
scenario A monster chosen for a change of ATK must be face-up
  B field: [Knight] (set)
  expect illegal: A activates [Wilt]

card [Sap]
  Normal Spell
  Target 1 face-up monster on the field; change its ATK to 0.
card [Pebble]
  Level 1 EARTH Rock Normal Monster
  0/100
scenario No ATK to take away
  B field: [Pebble], [Knight]
  expect illegal: A activates [Sap] targeting [Pebble]
  A activates [Sap] targeting [Knight]
  expect [Knight] has 0 ATK

card [Toll]
  Continuous Spell
  Each time your opponent Normal Summons a monster, gain 200 LP.
scenario With today's terms and no colon, "each time" starts no chain
  B field: [Toll]
  A normal summons [Grub]
  expect B life 8200
  expect illegal: B activates [Toll]

card [Chores]
  Normal Spell
  Apply these effects in sequence.
  ● Add 1 Insect monster from your GY to your hand.
  ● Banish 1 Warrior monster from your GY.
scenario One bullet of a sequence is enough
  A graveyard: [Knight]
  A activates [Chores]
  expect [Knight] in banished

card [Vow]
  Normal Spell
  You cannot Special Summon monsters for the rest of this turn, except Insect monsters, also Special Summon 1 Insect monster from your GY.
scenario A drawback that is written first is no reason to activate
  expect illegal: A activates [Vow]

card [Hex]
  Quick-Play Spell
  Target 1 face-up monster; destroy 1 Insect monster you control, and if you do, until the end of this turn, the targeted monster loses 100 ATK, also it loses 200 DEF.
scenario Two changes under one duration both need what came before
  A field: [Grub]
  B field: [Knight]
  A activates [Hex] targeting [Knight]
  B responds with [Smite] targeting [Grub]
  expect [Knight] has 1200 DEF

card [Wisp]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  If this face-up card leaves the field, banish it.
card [Mourner]
  Continuous Spell
  If a monster is sent to your GY: Gain 100 LP.
scenario A card that is banished as it leaves never reaches the GY
  A field: [Wisp], [Mourner]
  A activates [Smite] targeting [Wisp]
  expect [Wisp] in banished
  expect A life 8000

card [Hedge]
  Continuous Spell
  Your opponent's monsters cannot target Insect monsters you control for attacks, also your opponent cannot target them with card effects.
scenario "Them" is what cannot be attacked
  A field: [Knight]
  B field: [Hedge], [Grub]
  expect illegal illegal-target: A activates [Smite] targeting [Grub]
  A passes
  B responds with [Smite] targeting [Knight]
  expect [Knight] in graveyard

card [Homebody]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  If this card in its owner's Monster Zone is destroyed: Gain 500 LP.
card [Lure]
  Normal Spell
  Target 1 monster your opponent controls; take control of it.
scenario In its owner's zone
  B field: [Homebody]
  A activates [Smite] targeting [Homebody]
  expect B life 8500
scenario Not in its owner's zone
  B field: [Homebody]
  A activates [Lure] targeting [Homebody]
  A activates [Smite] targeting [Homebody]
  expect B life 8000

card [Charm]
  Continuous Spell
  You can send this card to the Graveyard to have 1 face-up monster you control gain 300 ATK.
scenario A cost joined by "to" is older wording, which targets
  A field: [Charm], [Grub]
  A activates [Charm] targeting [Grub]
  expect [Grub] has 800 ATK

card [Limpet]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  You can target 1 Warrior monster you control; equip this card to it. When a monster equipped with this card declares an attack: Gain 100 LP. If this card is sent to the GY while equipped to a monster: Gain 600 LP.
scenario Effects of a monster that is an Equip Card
  A field: [Limpet], [Knight]
  A activates [Limpet] targeting [Knight]
  A attacks with [Knight]
  expect A life 8100
  go to main phase 2
  A activates [Smite] targeting [Limpet]
  expect A life 8700
scenario Not equipped when it went
  A field: [Limpet]
  A activates [Smite] targeting [Limpet]
  expect A life 8000

card [Revenant]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  You can banish 1 DARK monster from your GY; Special Summon this card from your GY.
scenario A card cannot pay for its own Summon with itself
  A graveyard: [Revenant]
  expect illegal: A activates [Revenant]

card [Mimic]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  Once per turn: You can target 1 monster you control; this card's Level becomes the Level of that monster.
scenario A Level that is copied must differ
  A field: [Mimic], [Knight], [Grub]
  expect illegal: A activates [Mimic] targeting [Knight]
  A activates [Mimic] targeting [Grub]

card [Nettle]
  Continuous Spell
  Each time your opponent activates a Spell Card, inflict 300 damage to your opponent. If this card is banished: Draw 1 card.
scenario What follows an activation without a chain waits for it to resolve
  B field: [Nettle], [Grub]
  A activates [Lull] targeting [Grub]
  expect A life 7700
  A activates [Smite] targeting [Nettle]
  expect A life 7700

card [Courier]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  You can discard this card and 1 Insect monster; gain 700 LP.
scenario A card that discards itself with another works from the hand
  A hand: [Courier], [Grub]
  A activates [Courier]
  expect A life 8700

card [Usurper]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  You can Special Summon this card (from your hand) by sending 1 card from your hand to the GY.
scenario Nor can it pay for its own procedure with itself
  A hand: [Usurper]
  expect illegal: A special summons [Usurper]

card [Stayer]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  If this card is destroyed by card effect while in its owner's Monster Zone: Gain 500 LP.
scenario Destroyed while not in its owner's zone
  B field: [Stayer]
  A activates [Lure] targeting [Stayer]
  A activates [Smite] targeting [Stayer]
  expect B life 8000
scenario Destroyed while in its owner's zone
  B field: [Stayer]
  A activates [Smite] targeting [Stayer]
  expect B life 8500

card [Numb]
  Normal Spell
  Target 1 face-up monster on the field; change its ATK to 0, also it loses 100 DEF.
scenario One of two changes is enough
  B field: [Pebble]
  A activates [Numb] targeting [Pebble]
  expect [Pebble] has 0 DEF

card [Bury]
  Normal Spell
  Target 1 of your banished monsters; return it to the GY.
scenario Returned to the GY is not sent there
  A field: [Mourner]
  A banished: [Grub]
  A activates [Bury] targeting [Grub]
  expect [Grub] in graveyard
  expect A life 8000

card [Leveller]
  Normal Spell
  Target 1 face-up monster on the field; it becomes Level 4.
scenario A Level that is given must differ
  A field: [Knight], [Grub]
  expect illegal: A activates [Leveller] targeting [Knight]
  A activates [Leveller] targeting [Grub]

card [Truce]
  Normal Spell
  Your opponent takes no damage for the rest of this turn, also Special Summon 1 Insect monster from your GY.
scenario Nor is a shield for the opponent a reason to activate
  expect illegal: A activates [Truce]

card [Brute]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  Gains 500 ATK.
card [Fetter]
  Continuous Trap
  Activate this card by targeting 1 Effect Monster on the field; negate its effects while it is on the field.
scenario What a Continuous Trap does to its target ends with the Trap
  B field: [Brute]
  A activates [Fetter] targeting [Brute]
  expect [Brute] has 1000 ATK
  A activates [Smite] targeting [Fetter]
  expect [Brute] has 1500 ATK

card [Blink]
  Quick-Play Spell
  Target 1 monster you control; banish it until your next Standby Phase.
scenario The next Standby Phase is not the present one
  start: A standby phase
  A field: [Grub]
  A activates [Blink] targeting [Grub]
  go to main phase 1
  expect [Grub] in banished
  next turn
  next turn
  go to main phase 1
  expect [Grub] on field

card [Kindle]
  Equip Spell
  If you control no monsters: Activate this card by targeting 1 Insect monster in your GY; Special Summon it and equip it with this card. The equipped monster gains 200 ATK.
scenario An activation with a condition before it
  A graveyard: [Grub]
  A activates [Kindle] targeting [Grub]
  expect [Grub] has 700 ATK

card [Contrast]
  Normal Spell
  Target 1 face-up monster you control; add 1 Insect monster with a different Level than that monster from your Deck to your hand.
card [Sentinel]
  Rank 4 LIGHT Warrior Xyz Monster
  2000/2000
  2 Level 4 monsters
scenario No Level to differ from
  A field: [Sentinel], [Knight]
  A deck: [Grub]
  expect illegal: A activates [Contrast] targeting [Sentinel]
  A activates [Contrast] targeting [Knight]
  expect [Grub] in hand

card [Swarm]
  Normal Spell
  Target cards your opponent controls equal to the number of Insect monsters you control; destroy them.
scenario No targets are too few
  B field: [Knight]
  expect illegal: A activates [Swarm]
scenario As many targets as the count
  A field: [Grub]
  B field: [Knight]
  A activates [Swarm] targeting [Knight]
  expect [Knight] in graveyard

card [Glut]
  Normal Spell
  Discard any number of cards, then target that many cards your opponent controls; destroy them.
scenario A count that the cost will settle
  A hand: [Grub]
  B field: [Knight]
  A activates [Glut] discarding [Grub] targeting [Knight]
  expect [Knight] in graveyard

card [Index]
  Normal Spell
  Add 1 card from your Deck to your hand that has "Insect monster" in its text.
scenario Words in a text that are no card's name
  A deck: [Vow]
  A activates [Index]
  expect [Vow] in hand
`);

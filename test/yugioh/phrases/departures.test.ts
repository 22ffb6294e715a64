import { expect, test } from 'vitest';
import { phrases, playable } from './table';

phrases(`
card [Sore Loser]
  Level 4 DARK Fiend Effect Monster
  100/100
  If you control a Warrior monster, destroy this card. If this face-up card leaves the field, except by its own effect: Gain 400 LP.
card [One Flock]
  Continuous Spell
  Each player can only control 1 Type of monster. Send all other face-up monsters they control to the GY. Insect monsters you control gain 100 DEF.
card [Clay Idol]
  Continuous Trap
  Special Summon this card as a Normal Monster (Rock/EARTH/Level 2/ATK 100/DEF 100) (this card is also still a Trap), then you can destroy 1 face-up card on the field.
card [Tin Drummer]
  Level 3 FIRE Warrior Pendulum Effect Monster
  100/100
  You can destroy this card, and if you do, add 1 Warrior monster from your GY to your hand.

scenario A card that destroys itself has left by its own effect
  A field: [Sore Loser]
  A normal summons [Knight]
  expect [Sore Loser] in graveyard
  expect A life 8000

scenario A card that a rule sends away has not
  A field: [Sore Loser], [Grub]
  A activates [One Flock]
  A chooses [Grub] for [One Flock]
  expect A life 8400

scenario A Trap that has become a monster can pick itself
  A field: [Clay Idol] (set), [Grub]
  A activates [Clay Idol] choosing [Clay Idol]
  expect [Clay Idol] in graveyard

scenario A Pendulum Monster that is destroyed will not be in the GY to be found
  A field: [Tin Drummer]
  expect illegal: A activates [Tin Drummer]
`);

test('a Trap that becomes a monster with a worked-out ATK is unread', () => {
  const text = 'Special Summon this card as an Effect Monster (Rock/EARTH/Level 2/ATK ?/DEF 0) with ATK equal to your LP.';
  expect(playable('Continuous Trap', text)).toBe(false);
});

phrases(`
card [Reveille]
  Normal Spell
  Target 1 monster you control; destroy it, and if you do, change all monsters on the field to face-up Attack Position.

scenario The target that is destroyed cannot be the only card for the next part
  A field: [Grub] (defense), [Knight]
  expect illegal: A activates [Reveille] targeting [Grub]
  expect legal: A activates [Reveille] targeting [Knight]
`);

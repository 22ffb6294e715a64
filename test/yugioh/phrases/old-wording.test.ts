import { expect, test } from 'vitest';
import { phrases, playable } from './table';

test.each([
  ['Continuous Spell', 'During each of your End Phases, destroy 1 face-up Insect monster on the field.'],
  ['Normal Spell', "Draw 1 card and destroy 1 monster on your opponent's side of the field."],
  ['Normal Spell', "Destroy monsters on your opponent's side of the field equal to the number of Insect monsters you control."],
  ['Normal Spell', 'Select 1 face-up monster on the field. Destroy it and inflict damage to your opponent equal to its ATK.'],
  ['Normal Spell', 'Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your field and/or Pendulum Zones.'],

  ['Rank 4 DARK Fiend Xyz Effect Monster', '2 Level 4 monsters\nIf this card is destroyed while it has Xyz Material: You can draw 1 card.'],
  ['Continuous Spell', 'Discard 1 card; draw 1 card. You can only use this effect of "Sample" once per turn.'],
])('the wording leaves open how it is played: %s, %s', (typeLine, text) => {
  expect(playable(typeLine, text)).toBe(false);
});

phrases(`
card [Bulwark]
  Normal Spell
  Increase the ATK of 1 face-up Insect monster on the field by 300 points until the end of this turn.
card [Odd Swat]
  Normal Spell
  Destroy 1 face-up Insect monster on the field.
scenario A Spell that shows no age is read as today's wording, so it does not target
  A field: [Grub], [Dusk Moth]
  expect illegal: A activates [Odd Swat] targeting [Grub]
  A activates [Odd Swat] choosing [Grub]
  expect [Grub] in GY
scenario Points date a card, so its pick is a target
  A field: [Grub], [Dusk Moth]
  A activates [Bulwark] targeting [Grub]
  expect [Grub] is 800/400

card [Reaver]
  Level 4 DARK Fiend Effect Monster
  1900/0
  If this card destroys a Warrior monster by battle, it can attack once again in a row.
scenario Attacking again in a row is a choice
  A field: [Reaver]
  B field: [Knight]
  A attacks [Knight] with [Reaver]
  A activates [Reaver]
  A attacks directly with [Reaver]
  expect B life 6000
scenario Nor does it activate by itself
  A field: [Reaver]
  B field: [Knight]
  A attacks [Knight] with [Reaver]
  expect illegal: A attacks directly with [Reaver]
`);

phrases(`
card [Ash Sprite]
  Level 4 FIRE Fairy Effect Monster
  1000/1000
  This card cannot be Normal Summoned or Set. This card can only be Special Summoned by removing from play 1 Insect-Type monster in your Graveyard.
card [Raise]
  Normal Spell
  Target 1 monster in your GY; Special Summon it.

scenario "Can only be Special Summoned by" allows a revival after that Summon
  A hand: [Ash Sprite]
  A graveyard: [Grub]
  A special summons [Ash Sprite]
  A activates [Smite] targeting [Ash Sprite]
  resolve
  A activates [Raise] targeting [Ash Sprite]
  expect [Ash Sprite] in field
`);

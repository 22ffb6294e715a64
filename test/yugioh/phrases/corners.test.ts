import { phrases } from './table';

phrases(`
card [Chimera]
  Level 6 DARK Beast Fusion Monster
  2000/2000
  2 monsters
card [Recall]
  Normal Spell
  Target 1 monster you control; return it to the hand, and if you do, gain 500 LP.
card [Fare]
  Normal Spell
  Return 1 monster you control to the hand; gain 500 LP.
scenario A monster that goes to the Extra Deck was not returned to the hand
  A field: [Chimera]
  expect illegal: A activates [Fare]
  A activates [Recall] targeting [Chimera]
  expect [Chimera] in extra deck
  expect A life 8000

card [Void]
  Continuous Spell
  Any monster sent to the GY is banished instead.
card [Bury]
  Normal Spell
  Send 1 Insect monster from your Deck to the GY, and if you do, gain 500 LP.
scenario A card that is banished instead was not sent to the GY
  A field: [Void]
  A deck: [Grub]
  A activates [Bury]
  expect [Grub] in banished
  expect A life 8000

card [Balance]
  Level 4 LIGHT Fairy Pendulum Normal Monster
  1000/1000
  Scale 3
card [Crack]
  Normal Spell
  Target 1 card on the field; destroy it, then, if it was a monster, gain 500 LP.
scenario A card in a Pendulum Zone was no monster
  A activates [Balance]
  A activates [Crack] targeting [Balance]
  expect A life 8000
scenario A card in a Monster Zone was
  A field: [Balance]
  A activates [Crack] targeting [Balance]
  expect A life 8500

card [Reunion]
  Normal Spell
  Target 1 of your Insect monsters and 1 of your Warrior monsters that are banished; Special Summon them.
scenario A place named once goes for both of your monsters
  A banished: [Grub], [Knight]
  A activates [Reunion] targeting [Grub], [Knight]
  expect [Grub] on field

card [Spur]
  Equip Spell
  The equipped monster gains 100 ATK. If that attacking monster destroys a monster by battle: Gain 500 LP.
scenario That attacking monster is the equipped one
  A field: [Knight], [Dusk Moth], [Spur] (attached to [Knight])
  B field: [Grub], [Piper]
  A attacks [Grub] with [Dusk Moth]
  A attacks [Piper] with [Knight]
  expect A life 8500
`);

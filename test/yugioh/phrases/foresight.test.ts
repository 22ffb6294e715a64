import { phrases } from './table';

phrases(`
card [Veto]
  Counter Trap
  When a Spell Card is activated: Negate the activation.
card [Tonic]
  Normal Spell
  Gain 300 LP.
card [Clerk]
  Level 1 LIGHT Fairy Effect Monster
  0/0
  If a Spell Card is activated: Inflict 100 damage to your opponent.
card [Sequel]
  Normal Spell
  If you have activated a Spell Card this turn: Draw 1 card.
scenario A negated activation triggers nothing and is not remembered
  A field: [Clerk]
  A activates [Tonic]
  B chains [Veto]
  expect B life 8000
  expect illegal: A activates [Sequel]

card [Courier]
  Level 1 EARTH Insect Effect Monster
  0/0
  If this card is in your GY: You can shuffle this card into the Deck, and if you do, Special Summon 1 Insect monster from your GY.
scenario A card that leaves first cannot be what the next part picks
  A graveyard: [Courier]
  expect illegal: A activates [Courier]
scenario Another card can
  A graveyard: [Courier], [Grub]
  A activates [Courier]
  expect [Grub] on field

card [Purge]
  Normal Spell
  Destroy all Insect monsters you control, then destroy monsters on the field up to the number of monsters destroyed by this effect.
scenario What the first part destroys is not there for the second
  A field: [Grub]
  expect illegal: A activates [Purge]

card [Duet]
  Level 1 EARTH Warrior Effect Monster
  0/0
  You can reveal this card and 1 Insect monster in your hand; Special Summon both.
card [Pickpocket]
  Normal Trap
  Discard 1 random card from your opponent's hand.
scenario Both means both
  A hand: [Duet], [Grub]
  A activates [Duet]
  B chains [Pickpocket] choosing [Grub]
  expect [Duet] in hand
`);

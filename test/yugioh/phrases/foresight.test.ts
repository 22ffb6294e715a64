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

card [Wither]
  Normal Spell
  Target 1 face-up monster on the field; change its ATK to 0, and if you do, negate its effects.
scenario A negation that comes second does not need an Effect Monster
  B field: [Knight]
  A activates [Wither] targeting [Knight]
  expect [Knight] has 0 ATK

card [Idol]
  Level 4 DARK Fiend Ritual Pendulum Monster
  1000/1000
  Scale 2
card [Rite]
  Ritual Spell
  Ritual Summon 1 Ritual Monster from your face-up Extra Deck, by Tributing monsters from your hand whose total Levels equal or exceed its Level.
card [Invitation]
  Normal Spell
  Special Summon 1 "Idol" from your Deck.
card [Smash]
  Normal Spell
  Target 1 card on the field; destroy it.
scenario A Ritual Monster that is named comes from the Deck, and a Ritual Summon reaches the Extra Deck
  A deck: [Idol]
  A hand: [Knight]
  A activates [Invitation]
  A activates [Smash] targeting [Idol]
  A activates [Rite]
  expect [Idol] on field

card [Warden]
  Continuous Spell
  If a monster you control would be destroyed by card effect, you can Tribute 1 Insect monster instead.
scenario The monster that is being destroyed cannot stand in for itself
  A field: [Warden], [Grub], [Dusk Moth]
  A activates [Smash] targeting [Grub]
  expect [Dusk Moth] in graveyard

card [Censor]
  Counter Trap
  When your opponent activates an effect of a card in the Pendulum Zone: Negate the activation.
scenario Placing a Pendulum Card is not one of its effects
  A activates [Idol]
  expect illegal: B chains [Censor]

card [Chimera]
  Level 6 DARK Beast Fusion Monster
  2000/2000
  2 monsters
card [Shelve]
  Normal Spell
  Place 1 monster from your GY on the bottom of the Deck; draw 1 card.
scenario An Extra Deck monster cannot be put in the Deck as a cost
  A graveyard: [Chimera]
  expect illegal: A activates [Shelve]

card [Thaw]
  Level 1 WATER Aqua Effect Monster
  0/0
  You can discard 1 card; Special Summon this card from your hand or GY.
scenario A monster that can come from the GY may discard itself
  A hand: [Thaw]
  A activates [Thaw]
  expect [Thaw] on field

card [Meadow]
  Field Spell
  Insect monsters you control gain 100 ATK.
card [Pitch]
  Normal Spell
  Place 1 Spell from your Deck face-up in your Spell & Trap Zone.
scenario A Field Spell does not go in a Spell & Trap Zone
  A deck: [Meadow]
  expect illegal: A activates [Pitch]

card [Wake]
  Normal Spell
  Apply 1 of these effects, depending on the number of Insect monsters in your GY.
  ● 1: Gain 100 LP.
  ● 2+: Draw 1 card.
scenario With no bullet that applies there is nothing to activate
  expect illegal: A activates [Wake]
scenario With one there is
  A graveyard: [Grub]
  A activates [Wake]
  expect A life 8100

card [Foreman]
  Level 4 EARTH Machine Effect Monster
  1000/1000
  You can send 1 face-up "Grub" and "Knight" you control to the GY; draw 1 card.
scenario "Face-up" goes for every name in a list
  A field: [Foreman], [Grub], [Knight] (set)
  expect illegal: A activates [Foreman]

card [Recall]
  Normal Spell
  Target 1 "Knight" you control; return that "Knight" to the hand.
card [Dim]
  Normal Trap
  Target 1 face-up monster on the field; change it to face-down Defense Position.
scenario A target that is named again must still have the name
  A field: [Knight]
  B field: [Dim] (set)
  A activates [Recall] targeting [Knight]
  B chains [Dim] targeting [Knight]
  expect [Knight] on field

card [Shed]
  Level 2 WIND Machine Effect Monster
  0/0
  You can reduce this card's Level by 2, and if you do, draw 1 card.
scenario A Level that pays for something must fall by all of it
  A field: [Shed]
  expect illegal: A activates [Shed]

card [Page]
  Level 1 LIGHT Fairy Effect Monster
  0/0
  If you Normal Summon a monster while this card is in your GY: You can add this card to your hand or Special Summon it.
scenario After "this card or", "it" is this card
  A graveyard: [Page]
  A hand: [Grub]
  A normal summons [Grub]
  A activates [Page] choosing mode 2
  expect [Page] on field

card [Frost]
  Level 4 WATER Aqua Effect Monster
  1000/1000
  If this card leaves the field: Draw 1 card.
scenario A face-down monster does not see itself leave
  A field: [Frost] (set)
  A deck: [Grub]
  A activates [Smite] targeting [Frost]
  expect [Grub] in deck

card [Band]
  Equip Spell
  The equipped monster gains 100 ATK.
card [Pass]
  Normal Spell
  Target 1 Equip Spell you control; equip it to 1 face-up monster you control.
scenario An Equip Card cannot be moved to the monster that has it
  A field: [Knight]
  A activates [Band] targeting [Knight]
  expect illegal: A activates [Pass]
scenario It can be moved to another
  A field: [Knight], [Grub]
  A activates [Band] targeting [Knight]
  A activates [Pass]
  expect [Grub] is 600/400

card [Wreath]
  Continuous Spell
  If a Fairy monster or Warrior monster you control is destroyed by card effect: Gain 100 LP.
scenario "You control" after two kinds goes for both
  A field: [Wreath]
  B field: [Piper]
  A activates [Smite] targeting [Piper]
  expect A life 8000

card [Echo]
  Normal Spell
  Gain 100 LP. During your Main Phase, except the turn this card was sent to the GY: You can shuffle this card into the Deck; gain 200 LP.
scenario An effect that waits a turn after going to the GY works from there
  A graveyard: [Echo]
  A activates [Echo] effect 2
  expect A life 8200

card [Bud]
  Level 1 EARTH Plant Effect Monster
  0/0
  If this card is Normal Summoned, or Special Summoned by the effect of a Plant monster: Gain 100 LP.
scenario What is said of the Special Summon is not asked of the Normal Summon
  A normal summons [Bud]
  expect A life 8100

card [Seeker]
  Level 1 LIGHT Fairy Effect Monster
  0/0
  When this card is Normal Summoned: You can add 1 "Grub" from your Deck to your hand, or, if "Meadow" is on the field, you can add 1 "Knight" from your Deck to your hand instead.
scenario An effect with an "instead" needs one of its two ways to be open
  A deck: [Piper]
  A normal summons [Seeker]
  expect illegal: A activates [Seeker]

card [Blade]
  Level 4 DARK Fairy Effect Monster
  0/0
  You can target 1 other face-up monster you control; equip this card to it as an Equip Spell that gives it 700 ATK.
card [Hush]
  Continuous Trap
  Negate all Spell effects on the field.
scenario A monster equipped as a Spell gives what it says
  A field: [Blade], [Knight]
  A activates [Blade]
  expect [Knight] is 2500/1200
scenario It gives nothing while it is negated
  A field: [Blade], [Knight]
  B field: [Hush]
  A activates [Blade]
  expect [Knight] is 1800/1200
scenario It gives nothing to a monster that it has left
  A field: [Blade], [Knight], [Grub]
  A activates [Blade] targeting [Knight]
  A activates [Pass]
  expect [Knight] is 1800/1200
`);

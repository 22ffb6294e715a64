import { phrases } from './table';

phrases(`
card [Lamp]
  Normal Spell
  Add 1 Level 4 or lower "Moth" monster with 1500 or less ATK from your Deck or GY to your hand, except "Pale Moth".
card [Pale Moth]
  Level 1 DARK Insect Normal Monster
  0/0
scenario Descriptions: archetype, Level, ATK and an exception
  A deck: [Pale Moth], [Knight], [Dusk Moth]
  A activates [Lamp]
  expect [Dusk Moth] in hand

card [Toll]
  Normal Spell
  Tribute 1 monster; inflict damage to your opponent equal to half the Tributed monster's original ATK, then gain 100 LP for each Insect monster in your GY.
scenario Amounts: a stat of the cost, and a count
  A field: [Dusk Moth]
  A graveyard: [Grub]
  A activates [Toll] tributing [Dusk Moth]
  expect B life 7250
  expect A life 8200

card [Short Visit]
  Normal Spell
  Special Summon 1 monster from your GY in Defense Position, but it cannot attack, also destroy it during the End Phase.
scenario A Summon with riders and a delayed step
  A graveyard: [Knight]
  A activates [Short Visit]
  expect [Knight] is in defense
  next turn
  expect [Knight] in graveyard

card [Blink]
  Normal Spell
  Target 1 monster on the field; banish it until the End Phase.
scenario Banishing for a while
  B field: [Knight]
  A activates [Blink] targeting [Knight]
  expect [Knight] in banished
  next turn
  expect [Knight] on B field

card [Dig]
  Normal Spell
  Excavate the top 3 cards of your Deck, and if you do, you can add 1 excavated Warrior monster to your hand, also send the rest to the GY.
scenario Excavating, and the rest
  A deck: [Grub], [Knight], [Piper]
  A activates [Dig]
  expect [Knight] in hand
  expect [Grub] in graveyard
  expect [Piper] in graveyard

card [Fork]
  Normal Spell
  Activate 1 of these effects;
  ● If you control a monster: Gain 700 LP.
  ● Take 1 Tuner from your Deck, and either add it to your hand or Special Summon it.
scenario Bullets with their own conditions, and a choice of verbs
  A deck: [Piper]
  expect illegal: A activates [Fork] mode 1
  A activates [Fork] mode 2 choosing "mode 2"
  expect [Piper] on field

card [Gamble]
  Normal Spell
  Roll a six-sided die and apply the result.
  ● 1, 2, or 3: Gain 300 LP.
  ● 4, 5, or 6: Take 400 damage.
scenario Labelled bullets
  A activates [Gamble]
  die: 5
  expect A life 7600

card [Omen]
  Normal Spell
  Draw 1 card and reveal it, then if it is a monster, gain 500 LP. Otherwise, take 500 damage.
scenario If and otherwise
  A activates [Omen]
  expect A life 7500

card [Decree]
  Normal Spell
  Declare 1 Attribute; destroy all face-up monsters on the field with that Attribute.
scenario Declaring
  B field: [Knight], [Grub]
  A activates [Decree] choosing light
  expect [Knight] in graveyard
  expect [Grub] on field

card [Famine]
  Normal Spell
  Each player discards 1 card.
scenario Each player
  A hand: [Grub]
  B hand: [Knight]
  A activates [Famine]
  expect [Grub] in graveyard
  expect [Knight] in graveyard

card [Compost]
  Normal Spell
  Send monsters from your Deck to the GY, up to the number of Insect monsters you control, then draw 1 card for each card sent.
scenario A number said after the destination
  A field: [Grub], [Dusk Moth]
  A deck: [Knight], [Piper]
  A activates [Compost] choosing [Knight], [Piper]
  expect A hand 2

card [Swarm]
  Normal Spell
  Special Summon 2 "Larva Tokens" (Insect/EARTH/Level 1/ATK 100/DEF 200). You cannot Special Summon for the rest of this turn after this card resolves, except Insect monsters.
scenario Tokens, and a ban that lingers
  A graveyard: [Knight]
  A activates [Swarm]
  expect 2x [Larva Token] on A field
  expect illegal: A activates [Short Visit]

card [Hive Keeper]
  Level 4 EARTH Insect Effect Monster
  1000/1000
  Once per turn: You can place 1 Honey Counter on this card (max. 2). Gains 300 ATK for each Honey Counter on it. You can remove 1 Honey Counter from this card; draw 1 card.
scenario Counters
  A field: [Hive Keeper]
  A activates [Hive Keeper] effect 1
  expect [Hive Keeper] has 1300 ATK
  expect illegal limit-reached: A activates [Hive Keeper] effect 1
  A activates [Hive Keeper] effect 2
  expect [Hive Keeper] has 1000 ATK

card [Stinger]
  Level 4 WIND Insect Effect Monster
  2000/0
  When this card destroys an opponent's monster by battle: You can activate this effect; this card can make a second attack in a row.
scenario Attacking again
  A field: [Stinger]
  B field: [Grub]
  A attacks [Grub] with [Stinger]
  A activates [Stinger]
  A attacks directly with [Stinger]
  expect B life 4500

card [Late Bloom]
  Level 1 EARTH Plant Effect Monster
  0/0
  During the Standby Phase of the next turn after this card was destroyed and sent to the GY: Special Summon this card from your GY.
scenario The turn after
  A field: [Late Bloom]
  A activates [Smite] targeting [Late Bloom]
  next turn
  go to main phase 1
  expect [Late Bloom] on field

card [Hush]
  Level 3 FIRE Zombie Effect Monster
  0/0
  When a card or effect is activated that includes any of these effects (Quick Effect): You can banish this card from your hand; negate that effect.
  ● Add a card from the Deck to the hand.
  ● Special Summon from the Deck.
scenario Answering what an effect would do
  A deck: [Dusk Moth]
  B hand: [Hush]
  A activates [Lamp]
  B chains [Hush]
  expect [Lamp] is negated

card [Old Hunter]
  Level 4 EARTH Warrior Effect Monster
  1200/1200
  Once per turn, you can discard 1 card to select 1 face-up monster on your opponent's side of the field and remove it from play.
card [Old Seal]
  Counter Trap
  Pay 500 Life Points. Negate the activation of a Spell Card and destroy it.
scenario Older wording: a cost with "to", and "select"
  A field: [Old Hunter]
  A hand: [Grub]
  B field: [Knight]
  A activates [Old Hunter] discarding [Grub] targeting [Knight]
  expect [Knight] in banished

scenario Older wording: a cost in a sentence of its own
  A activates [Swarm]
  B chains [Old Seal]
  expect [Swarm] is negated
  expect B life 7500
`);

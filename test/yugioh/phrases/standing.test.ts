import { phrases } from './table';

phrases(`
card [Meadow]
  Field Spell
  Insect monsters you control gain ATK equal to their Level x 100, also your opponent cannot target them with card effects.
scenario An amount that differs from card to card, and protection
  A field: [Meadow], [Grub], [Dusk Moth]
  expect [Grub] has 700 ATK
  expect [Dusk Moth] has 1900 ATK
  A passes
  expect illegal illegal-target: B responds with [Smite] targeting [Grub]

card [Drill Song]
  Continuous Spell
  If your Warrior monster attacks a Defense Position monster, inflict piercing battle damage to your opponent.
scenario Piercing for other monsters
  A field: [Drill Song], [Knight]
  B field: [Grub] (defense)
  A attacks [Grub] with [Knight]
  expect B life 6600

card [Shell]
  Equip Spell
  Equip only to an Insect monster. It gains 400 DEF and 200 ATK. If the equipped monster would be destroyed by card effect, destroy this card instead.
scenario An Equip Spell and a replacement
  A field: [Grub], [Knight]
  expect illegal illegal-target: A activates [Shell] targeting [Knight]
  A activates [Shell] targeting [Grub]
  expect [Grub] has 700 ATK
  A activates [Smite] targeting [Grub]
  expect [Grub] on field
  expect [Shell] in graveyard

card [Web]
  Continuous Trap
  Activate this card by targeting 1 face-up monster on the field; it loses 1000 ATK. When it leaves the field, destroy this card.
scenario A Continuous Trap tied to its target: the card goes
  B field: [Knight]
  A activates [Web] targeting [Knight]
  expect [Knight] has 800 ATK
  A activates [Smite] targeting [Web]
  expect [Knight] has 1800 ATK

scenario A Continuous Trap tied to its target: the target goes
  B field: [Knight]
  A activates [Web] targeting [Knight]
  A activates [Smite] targeting [Knight]
  expect [Web] in graveyard

card [Lodger]
  Level 4 DARK Fiend Effect Monster
  2000/0
  During each of your End Phases, pay 500 LP or destroy this card.
scenario Upkeep
  A field: [Lodger]
  go to end phase
  A chooses "mode 1" for [Lodger]
  next turn
  expect A life 7500
  expect [Lodger] on field

card [Sleeper]
  Level 4 FIRE Pyro Gemini Effect Monster
  1000/1000
  This card is treated as a Normal Monster while face-up on the field or in the GY. While this card is a Normal Monster on the field,
  you can Normal Summon it to have it become an Effect Monster with this effect.
  ● This card gains 900 ATK.
scenario Gemini
  A field: [Sleeper]
  expect [Sleeper] has 1000 ATK
  A normal summons [Sleeper]
  expect [Sleeper] has 1900 ATK

card [Wisp]
  Level 3 LIGHT Fairy Spirit Effect Monster
  900/900
  This card cannot be Special Summoned. This card returns to its owner's hand during the End Phase of the turn it is Normal Summoned or flipped face-up.
scenario Spirit
  A normal summons [Wisp]
  next turn
  expect [Wisp] in hand

card [Sidecar]
  Level 3 EARTH Machine Union Effect Monster
  500/500
  Once per turn, you can either: Target 1 Warrior monster you control; equip this card to that target, OR: Unequip this card and Special Summon it.
  A monster equipped with this card gains 600 ATK.
scenario Union
  A field: [Sidecar], [Knight]
  A activates [Sidecar] targeting [Knight]
  expect [Knight] has 2400 ATK

card [Herald]
  Level 4 LIGHT Fairy Pendulum Effect Monster
  1000/1000
  Scale 2
  Pendulum: Monsters you control gain 300 ATK.
  Gains 50 ATK.
scenario A Pendulum half works only in the Pendulum Zone
  A field: [Knight]
  A activates [Herald]
  expect [Knight] has 2100 ATK

card [Thrift]
  Level 4 WATER Aqua Effect Monster
  1000/1000
  You can pay 100 LP; draw 1 card. You can banish this card from your GY; gain 100 LP. You can only use 1 "Thrift" effect per turn, and only once that turn.
scenario One allowance for two effects and two copies
  A field: [Thrift] (as up)
  A graveyard: [Thrift] (as down)
  A activates [up] effect 1
  expect illegal limit-reached: A activates [down] effect 2

card [Vow]
  Normal Spell
  Draw 1 card. You cannot conduct your Battle Phase the turn you activate this card.
scenario An oath
  A field: [Knight]
  A activates [Vow]
  expect illegal: A attacks directly with [Knight]

card [Pounce]
  Normal Trap
  Gain 500 LP. If you control no cards, you can activate this card from your hand.
scenario A Trap from the hand
  A hand: [Pounce]
  A activates [Pounce]
  expect A life 8500
`);

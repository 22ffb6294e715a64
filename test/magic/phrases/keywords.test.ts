import { phrases } from './cards';

phrases(`
card [Landwalk Kin] {2}{G}
  Creature — Spirit
  Forestwalk
  2/2
scenario Landwalk
  A battlefield: [Landwalk Kin]
  B battlefield: [Cub], [Forest]
  A attacks with [Landwalk Kin]
  expect illegal illegal-block: B blocks [Landwalk Kin] with [Cub]

card [Intimidate Kin] {2}{G}
  Creature — Spirit
  Intimidate
  2/2
scenario Intimidate
  A battlefield: [Intimidate Kin]
  B battlefield: [Cub], [Ox], [Modular Host]
  A attacks with [Intimidate Kin]
  expect legal: B blocks [Intimidate Kin] with [Modular Host]
  expect illegal illegal-block: B blocks [Intimidate Kin] with [Ox]
  expect legal: B blocks [Intimidate Kin] with [Cub]

card [Skulk Kin] {2}{G}
  Creature — Spirit
  Skulk
  2/2
scenario Skulk
  A battlefield: [Skulk Kin]
  B battlefield: [Cub], [Ox]
  A attacks with [Skulk Kin]
  expect illegal illegal-block: B blocks [Skulk Kin] with [Ox]
  expect legal: B blocks [Skulk Kin] with [Cub]

card [Ward Kin] {2}{G}
  Creature — Spirit
  Ward—Pay 3 life.
  2/2
scenario Ward
  B battlefield: [Ward Kin]
  A casts [Slay] targeting [Ward Kin]
  expect A life 17
  expect [Ward Kin] in graveyard

card [Prowess And Exalted Kin] {2}{G}
  Creature — Spirit
  Prowess, exalted
  2/2
scenario Prowess and exalted
  A battlefield: [Prowess And Exalted Kin]
  A casts [Cog]
  A attacks with [Prowess And Exalted Kin]
  expect B life 16

card [Bushido And Flanking Kin] {2}{G}
  Creature — Spirit
  Bushido 1, flanking
  2/2
scenario Bushido and flanking
  A battlefield: [Bushido And Flanking Kin]
  B battlefield: [Ox]
  A attacks with [Bushido And Flanking Kin]
  B blocks [Bushido And Flanking Kin] with [Ox]
  expect [Ox] in graveyard
  expect [Bushido And Flanking Kin] has 2 damage

card [Rampage Kin] {2}{G}
  Creature — Spirit
  Rampage 2
  2/2
scenario Rampage
  A battlefield: [Rampage Kin]
  B battlefield: 2x [Gull]
  A attacks with [Rampage Kin]
  B blocks [Rampage Kin] with 2x [Gull]
  expect [Rampage Kin] is 4/4

card [Mentor Kin] {2}{G}
  Creature — Spirit
  Mentor
  2/2
scenario Mentor
  A battlefield: [Mentor Kin], [Gull]
  A attacks with [Mentor Kin], [Gull]
  expect B life 16

card [Training Kin] {2}{G}
  Creature — Spirit
  Training
  2/2
scenario Training
  A battlefield: [Training Kin], [Ox]
  A attacks with [Training Kin], [Ox]
  expect [Training Kin] is 3/3

card [Renown Kin] {2}{G}
  Creature — Spirit
  Renown 2
  2/2
scenario Renown
  A battlefield: [Renown Kin]
  A attacks with [Renown Kin]
  expect [Renown Kin] is 4/4
  next turn
  next turn
  A attacks with [Renown Kin]
  expect [Renown Kin] is 4/4

card [Mobilize Kin] {2}{G}
  Creature — Spirit
  Mobilize 1
  2/2
scenario Mobilize
  A battlefield: [Mobilize Kin]
  A attacks with [Mobilize Kin]
  expect B life 17
  go to end step
  expect A battlefield 1

card [Undying Kin] {2}{G}
  Creature — Spirit
  Undying
  2/2
scenario Undying
  B battlefield: [Undying Kin]
  A hand: 2x [Slay]
  A casts [Slay] targeting [Undying Kin]
  expect [Undying Kin] is 3/3
  A casts [Slay] targeting [Undying Kin]
  expect [Undying Kin] in graveyard

card [Modular Kin] {2}{G}
  Creature — Spirit
  Modular 2
  0/0
scenario Modular
  A casts [Modular Kin]
  expect [Modular Kin] is 2/2
  A casts [Modular Host]
  A casts [Slay] targeting [Modular Kin]
  expect [Modular Host] is 3/3

card [Graft Kin] {2}{G}
  Creature — Spirit
  Graft 2
  0/0
scenario Graft
  A casts [Graft Kin]
  A casts [Cub]
  expect [Cub] is 3/3
  expect [Graft Kin] is 1/1

card [Evolve Kin] {2}{G}
  Creature — Spirit
  Evolve
  2/2
scenario Evolve
  A battlefield: [Evolve Kin]
  A casts [Cub]
  expect [Evolve Kin] is 2/2
  A casts [Ox]
  expect [Evolve Kin] is 3/3

card [Fabricate Kin] {2}{G}
  Creature — Spirit
  Fabricate 2
  2/2
scenario Fabricate
  A casts [Fabricate Kin]
  A declines [Fabricate Kin]
  expect 2x [Servo Token] on battlefield

card [Riot Kin] {2}{G}
  Creature — Spirit
  Riot
  2/2
scenario Riot
  A casts [Riot Kin]
  A declines [Riot Kin]
  expect [Riot Kin] has haste
  expect [Riot Kin] is 2/2

card [Devour Kin] {2}{G}
  Creature — Spirit
  Devour 2
  2/2
scenario Devour
  A battlefield: [Cub], [Gull]
  A casts [Devour Kin] choosing [Cub], [Gull]
  expect [Devour Kin] is 6/6

card [Bloodthirst Kin] {2}{G}
  Creature — Spirit
  Bloodthirst 2
  2/2
scenario Bloodthirst
  A casts [Zap] targeting B
  A casts [Bloodthirst Kin]
  expect [Bloodthirst Kin] is 4/4

card [Extort Kin] {2}{G}
  Creature — Spirit
  Extort
  2/2
scenario Extort
  A battlefield: [Extort Kin]
  A casts [Cog]
  expect A life 21
  expect B life 19

card [Fading Kin] {2}{G}
  Creature — Spirit
  Fading 1
  2/2
scenario Fading
  A casts [Fading Kin]
  next turn
  next turn
  expect [Fading Kin] on battlefield
  next turn
  next turn
  expect [Fading Kin] in graveyard

card [Cumulative Upkeep Kin] {2}{G}
  Creature — Spirit
  Cumulative upkeep—Pay 2 life.
  2/2
scenario Cumulative upkeep
  start: A upkeep
  A battlefield: [Cumulative Upkeep Kin] (1 age counter)
  expect A life 16

card [Echo Kin] {2}{G}
  Creature — Spirit
  Echo—Discard a card.
  2/2
scenario Echo
  A casts [Echo Kin]
  next turn
  next turn
  expect [Echo Kin] in graveyard

card [Cycling Kin] {2}{G}
  Creature — Spirit
  Islandcycling {2}
  2/2
scenario Cycling
  A library: [Cub], [Island]
  A hand: [Cycling Kin]
  A activates [Cycling Kin]
  expect [Island] in hand
  expect [Cycling Kin] in graveyard

card [Unearth Kin] {2}{G}
  Creature — Spirit
  Unearth {B}
  2/2
scenario Unearth
  A graveyard: [Unearth Kin]
  A activates [Unearth Kin]
  A attacks with [Unearth Kin]
  expect B life 18
  A casts [Slay] targeting [Unearth Kin]
  expect [Unearth Kin] in exile

card [Scavenge Kin] {2}{G}
  Creature — Spirit
  Scavenge {1}
  2/2
scenario Scavenge
  A graveyard: [Scavenge Kin]
  A battlefield: [Gull]
  A activates [Scavenge Kin] targeting [Gull]
  expect [Gull] is 3/3

card [Eternalize Kin] {2}{G}
  Creature — Spirit
  Eternalize {4}
  2/2
scenario Eternalize
  A graveyard: [Eternalize Kin]
  A activates [Eternalize Kin]
  next turn
  expect A battlefield 1
  expect A exile 1

card [Ninjutsu Kin] {2}{G}
  Creature — Spirit
  Ninjutsu {U}
  2/2
scenario Ninjutsu
  A battlefield: [Gull]
  A hand: [Ninjutsu Kin]
  A attacks with [Gull]
  go to declare blockers
  A activates [Ninjutsu Kin]
  expect [Gull] in hand
  expect B life 18

card [Crew Rite] {2}{G}
  Artifact — Vehicle
  Crew 3
  5/5
scenario Crew
  A battlefield: [Crew Rite], [Ox]
  A activates [Crew Rite] paying [Ox]
  A attacks with [Crew Rite]
  expect B life 15

card [Station Rite] {2}{G}
  Artifact — Spacecraft
  Station
  3+ | Flying
  5/5
scenario Station
  A battlefield: [Station Rite], [Ox]
  expect not [Station Rite] has flying
  A activates [Station Rite]
  A attacks with [Station Rite]
  expect B life 15

card [Living Weapon Rite] {2}{R}
  Artifact — Equipment
  Living weapon
  Equipped creature gets +2/+2.
  Equip {2}
scenario Living weapon
  A casts [Living Weapon Rite]
  expect [Phyrexian Germ Token] is 2/2

card [Umbra Armor Rite] {2}{R}
  Enchantment — Aura
  Enchant creature
  Umbra armor
scenario Umbra armor
  B battlefield: [Cub], [Umbra Armor Rite] (attached to [Cub])
  A casts [Slay] targeting [Cub]
  expect [Cub] on battlefield
  expect [Umbra Armor Rite] in graveyard

card [Modular Host] {2}
  Artifact Creature — Construct
  1/1

keyword Kindle N
  When this creature enters, it deals N damage to any target.
keyword Tithe COST
  COST, Sacrifice this creature: You gain 2 life.
keyword Ponderate N
  Mill N cards, then draw a card.
card [Coal Sprite] {R}
  Creature — Elemental
  Flying, kindle 2
  Tithe {1}
  When this creature dies, ponderate 3.
  1/1
scenario A designer's own keywords, as abilities and as an action
  A casts [Coal Sprite]
  A targets B with [Coal Sprite]
  expect B life 18
  A activates [Coal Sprite]
  expect A life 22
  expect A graveyard 4
`);

import { phrases } from './cards';

phrases(`
card [Exploring A Land Kin] {2}{G}
  Creature — Spirit
  When this creature enters, it explores.
  2/2
scenario Exploring a land
  A library: [Forest]
  A casts [Exploring A Land Kin]
  expect [Forest] in hand
  expect [Exploring A Land Kin] is 2/2

card [Exploring A Spell Rite] {2}{R}
  Sorcery
  Target creature explores.
scenario Exploring a spell
  B library: [Cog]
  B battlefield: [Cub]
  A casts [Exploring A Spell Rite] targeting [Cub]
  expect [Cub] is 3/3
  expect [Cog] in B graveyard

card [Connive Kin] {2}{G}
  Creature — Spirit
  When this creature enters, it connives.
  2/2
scenario Connive
  A library: [Cog]
  A casts [Connive Kin]
  expect [Cog] in graveyard
  expect [Connive Kin] is 3/3

card [Investigate Rite] {2}{R}
  Sorcery
  Investigate.
scenario Investigate
  A casts [Investigate Rite]
  A activates [Clue Token]
  expect A hand 1

card [Amass Rite] {2}{R}
  Sorcery
  Amass Orcs 2.
  Amass Orcs 1.
scenario Amass
  A casts [Amass Rite]
  expect [Orc Army Token] is 3/3

card [Bolster Rite] {2}{R}
  Sorcery
  Bolster 2.
scenario Bolster
  A battlefield: [Cub], [Ox]
  A casts [Bolster Rite]
  expect [Cub] is 4/4

card [Support Kin] {2}{G}
  Creature — Spirit
  When this creature enters, support 2.
  2/2
scenario Support
  A battlefield: [Cub], [Ox]
  A casts [Support Kin]
  A targets [Cub], [Ox] with [Support Kin]
  expect [Cub] is 3/3
  expect [Ox] is 4/5

card [Monstrosity Kin] {2}{G}
  Creature — Spirit
  {1}: Monstrosity 2.
  When this creature becomes monstrous, you gain 1 life.
  2/2
scenario Monstrosity
  A battlefield: [Monstrosity Kin]
  A activates [Monstrosity Kin]
  A activates [Monstrosity Kin]
  expect [Monstrosity Kin] is 4/4
  expect A life 21

card [Adapt Kin] {2}{G}
  Creature — Spirit
  {1}: Adapt 2.
  2/2
scenario Adapt
  A battlefield: [Adapt Kin]
  A activates [Adapt Kin]
  A activates [Adapt Kin]
  expect [Adapt Kin] is 4/4

card [Endure Kin] {2}{G}
  Creature — Spirit
  When this creature enters, it endures 3.
  2/2
scenario Endure
  A casts [Endure Kin]
  A declines [Endure Kin]
  expect [Spirit Token] is 3/3

card [Populate Rite] {2}{R}
  Sorcery
  Create a 3/3 green Beast creature token, then populate.
scenario Populate
  A casts [Populate Rite]
  expect 2x [Beast Token] on battlefield

card [Discover Rite] {2}{R}
  Sorcery
  Discover 2.
scenario Discover
  A library: [Ox], [Cub]
  A casts [Discover Rite]
  A declines [Discover Rite]
  expect [Cub] in hand
  expect [Ox] in library

card [Earthbend Rite] {2}{R}
  Sorcery
  Earthbend 2.
scenario Earthbend
  A battlefield: [Forest]
  A casts [Earthbend Rite] targeting [Forest]
  expect [Forest] is 2/2
  A casts [Slay] targeting [Forest]
  expect [Forest] on battlefield
  expect [Forest] is tapped

card [Detain Rite] {2}{R}
  Sorcery
  Detain target creature.
scenario Detain
  A battlefield: [Ox]
  B battlefield: [Cub]
  A casts [Detain Rite] targeting [Cub]
  A attacks with [Ox]
  expect illegal illegal-block: B blocks [Ox] with [Cub]

card [Fight Rite] {2}{R}
  Sorcery
  Target creature you control fights target creature you don't control.
scenario Fight
  A battlefield: [Ox]
  B battlefield: [Cub]
  A casts [Fight Rite] targeting [Ox], [Cub]
  expect [Cub] in graveyard
  expect [Ox] has 2 damage
`);

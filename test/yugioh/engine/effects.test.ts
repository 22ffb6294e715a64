import { duels } from './cards';

duels(`
scenario "That target" is checked again
  B field: [Pup]
  A activates [Smite Strict] targeting [Pup]
  B chains [Hide] targeting [Pup]
  expect [Smite Strict] resolves without effect

scenario "It" is not
  B field: [Pup]
  A activates [Smite Loose] targeting [Pup]
  B chains [Hide] targeting [Pup]
  expect [Pup] in graveyard

scenario "Both" is all or nothing
  B field: [Pup], [Husk]
  A activates [Smite Both] targeting [Pup], [Husk]
  B chains [Recall] targeting [Pup]
  expect [Husk] on field

scenario "Them" takes what is left
  B field: [Pup], [Husk]
  A activates [Smite Them] targeting [Pup], [Husk]
  B chains [Recall] targeting [Pup]
  expect [Smite Them] partly resolves
  expect [Husk] in graveyard

scenario "Also" goes on without its first part, and "and if you do" does not
  B field: [Pup], [Husk]
  A activates [Smite Also] targeting [Pup]
  B chains [Recall] targeting [Pup]
  A activates [Smite And] targeting [Husk]
  B chains [Snap] targeting [Husk]
  expect A life 8100
  expect A hand 0

scenario An effect that could do nothing cannot be activated
  expect illegal condition-not-met: A activates [Purge]
  expect illegal illegal-target: A activates [Smite]
  expect illegal cannot-pay: A activates [Barter]

scenario Destroying a Normal Spell does not negate it
  A activates [Study]
  B chains [Snap] targeting [Study]
  expect A hand 1

scenario A Continuous Spell must stay face-up
  A field: [Well]
  A activates [Well]
  B chains [Snap] targeting [Well]
  expect [Well] resolves without effect

scenario A continuous effect starts once its activation has resolved
  A field: [Guard]
  A activates [Meadow]
  expect now [Guard] has 1500 ATK
  expect [Guard] has 1700 ATK

scenario Each player has a Field Spell today
  A field: [Marsh] (as old)
  B field: [Marsh] (as theirs)
  A activates [Meadow]
  expect [old] in graveyard
  expect [theirs] on field

scenario There is only one in Edison
  game yugioh edison
  B field: [Marsh]
  A activates [Meadow]
  expect [Marsh] in graveyard

scenario An Equip Spell goes when its monster is turned face-down
  A field: [Guard]
  A activates [Blade] targeting [Guard]
  expect [Guard] has 2200 ATK
  A activates [Hide] targeting [Guard]
  expect [Blade] in graveyard

scenario A Union monster equips once a turn, and is destroyed instead
  A field: [Guard], [Pillion]
  A activates [Pillion] targeting [Guard]
  expect illegal limit-reached: A activates [Pillion]
  A activates [Smite] targeting [Guard]
  expect [Guard] on field
  expect [Pillion] in graveyard

card [Martyr]
  Level 4 LIGHT Warrior Effect Monster
  1000/1000
  If this card would be destroyed, you can destroy 1 other monster you control instead.

scenario What is destroyed instead cannot be replaced in its turn
  A field: [Martyr] (as one), [Martyr] (as two)
  A activates [Smite] targeting [one]
  expect [two] in graveyard
  expect [one] on field

scenario One Union a monster in Edison
  game yugioh edison
  A field: [Guard], [Pillion] (attached to [Guard]), [Pillion] (as second)
  expect illegal illegal-target: A activates [second] targeting [Guard]

scenario Lingering effects end with the turn
  A field: [Guard]
  B field: [Brute]
  A activates [Pump] targeting [Guard]
  A activates [Borrow] targeting [Brute]
  expect [Guard] has 2500 ATK
  expect [Brute] on A field
  next turn
  expect [Guard] has 1500 ATK
  expect [Brute] on B field

scenario Negation of the field lets go of a monster that has left it
  A field: [Bomber], [Captain], [Guard], [Muffle]
  expect [Guard] has 1500 ATK
  A activates [Bomber]
  expect B life 7300

scenario Negation of one monster does not
  A field: [Bomber]
  A activates [Hush] targeting [Bomber]
  A activates [Bomber]
  expect [Bomber] is negated

scenario A replacement keeps a trigger from happening
  A field: [Dutiful], [Limbo]
  A activates [Smite] targeting [Dutiful]
  expect [Dutiful] in banished
  expect [Dutiful] does not trigger

scenario Counters are placed and paid
  A field: [Battery]
  A activates [Study]
  expect [Battery] has 1 spell counter
  expect illegal cannot-pay: A activates [Battery]
  A activates [Lesson]
  A activates [Battery]
  expect A hand 2
  expect [Battery] has 0 spell counters
`);

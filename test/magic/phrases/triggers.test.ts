import { phrases } from './cards';

phrases(`
card [Bell Ringer] {1}{W}
  Creature — Human
  Whenever you cast your second spell each turn, you gain 3 life.
  Whenever one or more other creatures die, draw a card.
  1/5
card [Quake] {R}
  Sorcery
  Quake deals 2 damage to each creature.
card [Night Clerk] {1}{B}
  Creature — Zombie
  Morbid — At the beginning of your end step, if a creature died this turn, each opponent loses 2 life.
  1/1
card [Reef Eel] {U}
  Creature — Fish
  When you control no artifacts, sacrifice this creature.
  3/3
card [Smash] {R}
  Instant
  Destroy target artifact.
card [Ash Chick] {R}
  Creature — Phoenix
  Whenever a land you control enters, you may return this card from your graveyard to your hand.
  1/1
card [Toll Thief] {1}{B}
  Creature — Rogue
  Whenever this creature deals combat damage to a player, that player mills that many cards.
  Whenever you commit a crime, put a +1/+1 counter on this creature. This ability triggers only once each turn.
  2/2
card [Last Wish] {B}
  Instant
  When target creature dies this turn, you gain 4 life.

card [Shy Wisp] {U}
  Creature — Spirit
  Whenever this creature becomes the target of a spell, you gain 1 life.
  1/9
card [Pin Rod] {2}
  Artifact
  {T}: Tap target creature.

scenario "A spell" is not an ability
  A battlefield: [Shy Wisp], [Pin Rod]
  A activates [Pin Rod] targeting [Shy Wisp]
  A casts [Zap] targeting [Shy Wisp]
  expect A life 21

scenario The second spell, and "one or more"
  A battlefield: [Bell Ringer], [Cub], [Gull]
  A casts [Cog]
  A casts [Quake]
  expect A life 23
  expect A hand 1

scenario What happened this turn
  A battlefield: [Night Clerk], [Gull]
  A casts [Zap] targeting [Gull]
  go to end step
  expect B life 18

scenario A trigger that waits for a state
  A battlefield: [Reef Eel], [Cog]
  B casts [Smash] targeting [Cog]
  expect [Reef Eel] in graveyard

scenario A trigger that works from the graveyard
  A graveyard: [Ash Chick]
  A plays [Forest]
  expect [Ash Chick] in hand

scenario "That player", "that many" and once each turn
  A battlefield: [Toll Thief]
  A hand: 2x [Zap]
  A casts [Zap] targeting B
  A casts [Zap] targeting B
  A attacks with [Toll Thief]
  expect B graveyard 3

scenario A trigger that a spell sets up
  B battlefield: [Cub]
  A casts [Last Wish] targeting [Cub]
  A casts [Zap] targeting [Cub]
  expect A life 24
`);

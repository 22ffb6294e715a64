import { phrases } from './cards';

phrases(`
card [Stone Sleep] {U}
  Enchantment — Aura
  Enchant creature
  Enchanted creature has reach and loses all other abilities.
scenario Losing all other abilities
  B battlefield: [Gull]
  A casts [Stone Sleep] targeting [Gull]
  expect [Gull] has reach
  expect not [Gull] has flying

card [Cloud Wyrm] {4}{U}
  Creature — Dragon
  3/3
  // adventure
  [Far Thunder] {U}
  Sorcery — Omen
  You gain 1 life.
scenario An Omen goes back into the library
  A casts [Far Thunder]
  expect [Cloud Wyrm] in library

card [Blusher] {G}
  Creature — Elf
  Whenever this creature becomes the target of a spell for the first time each turn, you gain 1 life.
  1/9
scenario The first time, whoever does it
  A battlefield: [Blusher]
  A hand: [Zap]
  B hand: [Zap]
  A casts [Zap] targeting [Blusher]
  B casts [Zap] targeting [Blusher]
  expect A life 21

card [Mentor Ilse] {3}
  Planeswalker — Ilse
  0: Put a charge counter on each creature you control and two loyalty counters on each other planeswalker.
  Loyalty 3
scenario Other than the card itself, after a different kind of thing
  A battlefield: [Mentor Ilse]
  A activates [Mentor Ilse]
  expect [Mentor Ilse] has 3 loyalty

card [Drizzle] {W}
  Instant
  Prevent the next 2 damage that would be dealt to each creature this turn.
scenario A creature that comes later has no shield
  A casts [Drizzle]
  A casts [Cub]
  B casts [Zap] targeting [Cub]
  expect [Cub] in graveyard
`);

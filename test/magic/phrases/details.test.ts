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

card [Crumble] {R}
  Instant
  Kicker {R}
  Destroy target artifact. If this spell was kicked, it deals damage equal to that artifact's mana value to target creature.
card [Tinker] {1}
  Creature — Gnome
  Protection from artifacts
  1/1
scenario After the spell's own name, it is the spell that deals damage
  B battlefield: [Cog], [Tinker]
  A casts [Crumble] kicked targeting [Cog], [Tinker]
  expect [Tinker] in graveyard

card [Oil Well]
  Land
  {T}: Add {C}. Spend this mana only to activate abilities of artifacts.
card [Spare Part] {3}
  Artifact
  Cycling {1}
scenario Abilities of artifacts are those of permanents
  mana: tracked
  A battlefield: [Oil Well]
  A hand: [Spare Part]
  expect illegal cannot-pay: A activates [Spare Part]

card [Recall It] {0}
  Instant
  Target sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to that card's mana cost.
card [Priceless]
  Sorcery
  You gain 9 life.
scenario A flashback cost that does not exist
  mana: tracked
  A graveyard: [Priceless]
  A casts [Recall It] targeting [Priceless]
  expect illegal cannot-pay: A casts [Priceless] with flashback

card [Drizzle] {W}
  Instant
  Prevent the next 2 damage that would be dealt to each creature this turn.
scenario A creature that comes later has no shield
  A casts [Drizzle]
  A casts [Cub]
  B casts [Zap] targeting [Cub]
  expect [Cub] in graveyard
`);

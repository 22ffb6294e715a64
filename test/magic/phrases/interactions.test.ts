import { phrases } from './cards';

phrases(`
card [Borrow] {2}{U}
  Instant
  Gain control of target creature.
card [Blank Slate] {3}
  Enchantment
  Creatures lose all abilities.

card [Envier] {2}{B}
  Creature — Horror
  As this creature enters, choose an opponent.
  This creature gets +1/+0 for each card in the chosen player's graveyard.
  1/1
scenario The chosen player stays the same when control changes
  A casts [Envier]
  B casts [Borrow] targeting [Envier]
  expect [Envier] is 2/1

card [Twice Told] {W}
  Instant
  When you cast this spell from your hand, copy it, then copy it. You may choose new targets for the copies.
  Target player gains 1 life.
  Flashback {W}
scenario A cast trigger that asks where from
  A casts [Twice Told] targeting A
  A targets B with [Twice Told copy]
  A targets B with [Twice Told copy]
  expect A life 21
scenario A cast trigger that asks where from, from elsewhere
  A graveyard: [Twice Told]
  A casts [Twice Told] with flashback targeting A
  expect A life 21

card [Late Guest] {3}{R}
  Creature — Giant
  Suspend 1—{R}
  3/3
scenario Suspend's haste ends with a change of control
  A activates [Late Guest] with suspend
  next turn
  next turn
  expect [Late Guest] has haste
  B casts [Borrow] targeting [Late Guest]
  expect not [Late Guest] has haste

card [Moth Cloak] {G}
  Enchantment — Aura
  Enchant creature
  Umbra armor
card [Mend] {G}
  Instant
  Regenerate target creature.
scenario Choosing regeneration over umbra armor
  A battlefield: [Cub], [Moth Cloak] (attached to [Cub])
  A casts [Mend] targeting [Cub]
  B casts [Slay] targeting [Cub]
  A orders [Cub], [Moth Cloak]
  expect [Moth Cloak] on battlefield
  expect [Cub] is tapped

card [Napper] {G}
  Creature — Bear
  At the beginning of your second main phase, you gain 1 life.
  1/1
card [Once More] {R}
  Sorcery
  After this main phase, there is an additional combat phase followed by an additional main phase.
scenario A third main phase is not the second
  A battlefield: [Napper]
  A casts [Once More]
  go to end step
  expect A life 21

card [Feather] {W}
  Instant
  Put a flying counter on target creature.
scenario A keyword counter is newer than the loss of abilities
  A battlefield: [Cub], [Blank Slate]
  A casts [Feather] targeting [Cub]
  expect [Cub] has flying
scenario A keyword counter is older than the loss of abilities
  A battlefield: [Cub]
  A casts [Feather] targeting [Cub]
  A casts [Blank Slate]
  expect not [Cub] has flying

card [Lurker] {4}{G}
  Creature — Beast
  Morph {G}
  4/4
scenario No morph cost without abilities
  A battlefield: [Lurker] (face-down), [Blank Slate]
  expect illegal cannot-pay: A activates [Lurker]

card [Twin Sting] {1}{B}
  Creature — Insect
  Lifelink
  {T}: This creature deals 1 damage to target creature and 2 damage to target player.
  {T}: Create a 1/1 green Insect creature token and a Food token.
  1/1
card [Tally] {W}
  Enchantment
  Whenever you gain life, draw a card.
  Whenever one or more tokens you control enter, draw a card.
scenario Two parts of one damage event
  A battlefield: [Twin Sting], [Tally], [Ox]
  A activates [Twin Sting] targeting [Ox], B
  expect A life 23
  expect A hand 1
scenario Two kinds of token at one time
  A battlefield: [Twin Sting], [Tally]
  A activates [Twin Sting] ability 2
  expect A hand 1

card [Blinker] {3}{U}
  Creature — Alien
  Flash
  Warp {U}
  2/2
scenario A warped card can be cast as soon as the turn is over
  A casts [Blinker] with warp
  go to end step
  resolve all
  expect illegal: A casts [Blinker]
  next turn
  expect now stack empty
  A casts [Blinker]

card [Moonling] {1}{G}
  Creature — Human
  {1}: Transform this creature.
  1/1
  //
  [Moon Brute]
  Creature — Beast
  4/4
card [Double] {U}
  Sorcery
  Create a token that's a copy of target creature.
scenario A token copy of a two-faced permanent has both faces
  B battlefield: [Moonling]
  A casts [Double] targeting [Moonling]
  A activates A's [Moonling]
  expect A's [Moon Brute] is 4/4

card [Hatch] {G}
  Sorcery
  Create a 1/1 green Wurm creature token with devour 3.
scenario A token that devours
  A battlefield: [Cub]
  A casts [Hatch]
  A chooses [Cub] for [Wurm Token]
  expect [Wurm Token] is 4/4

card [Slinker] {2}{U}
  Creature — Ninja
  Ninjutsu {U}
  3/1
card [Sage] {3}
  Planeswalker — Sage
  Loyalty 5
scenario A Ninja attacks what the returned creature did
  A battlefield: [Cub]
  B battlefield: [Sage]
  A attacks [Sage] with [Cub]
  go to declare blockers
  A activates [Slinker] paying [Cub]
  expect [Sage] has 2 loyalty
`);

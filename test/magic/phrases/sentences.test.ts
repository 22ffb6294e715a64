import { phrases } from './cards';

phrases(`
card [Toll Word] {U}
  Instant
  Counter target spell unless its controller pays {2}.
card [Bold Barter] {R}
  Sorcery
  You may discard a card. If you do, draw two cards. If you don't, you gain 3 life.
card [Tide Count] {2}{B}
  Sorcery
  You draw X cards and you lose X life, where X is the number of cards in your hand.
card [Even Tithe] {1}{B}
  Sorcery
  Each player sacrifices a creature.
card [Land Levy] {2}{R}
  Sorcery
  ~ deals damage to each player equal to the number of lands that player controls.
card [Sling Keeper] {2}{R}
  Creature — Goblin
  When this creature enters, you may sacrifice an artifact. When you do, it deals 3 damage to any target.
  1/1
card [Sift Fate] {U}
  Sorcery
  Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard.
card [Lucky Dip] {G}
  Sorcery
  Reveal the top card of your library. If it's a creature card, put it onto the battlefield. Otherwise, you gain 2 life.
card [Deep Call] {2}{G}
  Sorcery
  Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand and the rest into your graveyard.
card [Fork Road] {1}{W}
  Instant
  Choose one or both —
  • Destroy target artifact.
  • You gain 1 life for each creature you control.
card [Spark Spray] {1}{R}
  Instant
  ~ deals 3 damage divided as you choose among one, two, or three targets.
card [Pry Loose] {B}
  Sorcery
  Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.
card [Trail Map] {G}
  Sorcery
  Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.
card [Grave Tally] {1}{B}
  Sorcery
  Destroy all creatures. You gain 2 life for each creature destroyed this way.

card [Toll Ledger] {2}{U}
  Enchantment
  Whenever an opponent casts a spell, you may draw a card unless that player pays {1}.
card [Rude Imp] {R}
  Creature — Imp
  When this creature enters, any opponent may have it deal 3 damage to them. If a player does, sacrifice this creature.
  4/3
card [Stray Spark] {R}
  Instant
  ~ deals 1 damage to any target. If a player is dealt damage this way, you gain 1 life.

card [Hard Winter] {B}
  Sorcery
  Each player sacrifices a creature, then draws a card.
card [Mourner] {B}
  Creature — Cleric
  Whenever this creature or another creature dies, you gain 1 life.
  When this creature dies, return another target creature card from your graveyard to your hand.
  1/1
card [Wave Aside] {U}
  Instant
  Return target creature to its owner's hand. If that creature is tapped, you may exile it instead.

scenario All players sacrifice at once, and "another" is not the card that died
  A battlefield: [Mourner]
  A graveyard: [Cub]
  B battlefield: [Ox]
  A casts [Hard Winter]
  expect A life 22
  expect [Cub] in hand

scenario Declining "you may … instead" gives the original
  B battlefield: [Ox] (tapped)
  A casts [Wave Aside] targeting [Ox]
  A declines [Wave Aside]
  expect [Ox] in hand

scenario "May … unless" asks the payer first
  B battlefield: [Toll Ledger]
  A casts [Cub]
  A declines [Toll Ledger]
  expect B hand 1

scenario "Any opponent may"
  A casts [Rude Imp]
  expect B life 17
  expect [Rude Imp] in graveyard

scenario A player dealt damage this way
  A hand: 2x [Stray Spark]
  B battlefield: [Ox]
  A casts [Stray Spark] targeting [Ox]
  A casts [Stray Spark] targeting B
  expect A life 21

scenario "Unless" offers the payment first
  A casts [Cub]
  B responds with [Toll Word] targeting [Cub]
  A declines [Toll Word]
  expect [Cub] is countered

scenario "If you do"
  A hand: [Cog]
  A casts [Bold Barter]
  expect A hand 2
  expect A life 20

scenario "If you don't"
  A casts [Bold Barter]
  expect A hand 0
  expect A life 23

scenario X is worked out once
  A hand: 2x [Cog]
  A casts [Tide Count]
  expect A hand 4
  expect A life 18

scenario Each player acts for themselves
  A battlefield: [Cub], [Forest]
  B battlefield: [Ox], 3x [Island]
  A casts [Even Tithe]
  A casts [Land Levy]
  expect [Cub] in graveyard
  expect [Ox] in graveyard
  expect A life 19
  expect B life 17

scenario "When you do" targets afterwards
  A battlefield: [Cog]
  A casts [Sling Keeper]
  A targets B with [Sling Keeper]
  expect B life 17

scenario "The rest" are those not picked
  A library: [Cub], [Ox], [Gull], [Cog]
  A casts [Sift Fate] choosing [Ox]
  expect [Ox] in hand
  expect [Gull] in graveyard
  expect [Cog] in library

scenario "Otherwise"
  A library: [Cub], [Cog]
  A hand: 2x [Lucky Dip]
  A casts [Lucky Dip]
  A casts [Lucky Dip]
  expect [Cub] on battlefield
  expect A life 22

scenario Revealing until something fits
  A library: [Cog], [Forest], [Ox], [Cub]
  A casts [Deep Call]
  expect [Ox] in hand
  expect [Forest] in graveyard
  expect [Cub] in library

scenario Modes and "for each"
  A battlefield: [Cub], [Ox]
  B battlefield: [Cog]
  A casts [Fork Road] mode 1, 2 targeting [Cog]
  expect [Cog] in graveyard
  expect A life 22

scenario Divided damage
  B battlefield: [Gull]
  A casts [Spark Spray] targeting [Gull] (1), B (2)
  expect [Gull] in graveyard
  expect B life 18

scenario Choosing from a revealed hand
  B hand: [Forest], [Ox]
  A casts [Pry Loose] targeting B
  expect [Ox] in graveyard

scenario Searching
  A library: [Cub], [Forest]
  A casts [Trail Map]
  expect [Forest] on battlefield
  expect [Forest] is tapped

scenario "This way"
  B battlefield: [Cub], [Ox], [Cog]
  A casts [Grave Tally]
  expect A life 24
`);

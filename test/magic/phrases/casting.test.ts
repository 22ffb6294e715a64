import { phrases } from './cards';

phrases(`
card [Kicker Rite] {2}{R}
  Sorcery
  Kicker {2}
  Draw a card. If this spell was kicked, destroy target artifact.
scenario Kicker
  B battlefield: [Cog]
  expect legal: A casts [Kicker Rite]
  A casts [Kicker Rite] kicked targeting [Cog]
  expect [Cog] in graveyard

card [Flashback Rite] {2}{R}
  Sorcery
  You gain 2 life.
  Flashback {1}
scenario Flashback
  A graveyard: [Flashback Rite]
  A casts [Flashback Rite] with flashback
  expect A life 22
  expect [Flashback Rite] in exile

card [Retrace Rite] {2}{R}
  Sorcery
  You gain 2 life.
  Retrace
scenario Retrace
  A graveyard: [Retrace Rite]
  A hand: [Forest]
  A casts [Retrace Rite] with retrace
  expect [Forest] in graveyard
  expect [Retrace Rite] in graveyard

card [Buyback Rite] {2}{R}
  Sorcery
  Buyback {3}
  You gain 2 life.
scenario Buyback
  A casts [Buyback Rite] with buyback
  expect A life 22
  expect [Buyback Rite] in hand

card [Entwine Rite] {2}{R}
  Sorcery
  Choose one —
  • You gain 2 life.
  • Draw a card.
  Entwine {1}
scenario Entwine
  A casts [Entwine Rite] with entwine
  expect A life 22
  expect A hand 1

card [Spree Rite] {2}{R}
  Sorcery
  Spree
  + {1} — You gain 2 life.
  + {2} — Draw a card.
scenario Spree
  A casts [Spree Rite] mode 1, 2
  expect A life 22
  expect A hand 1

card [Awaken Rite] {2}{R}
  Sorcery
  You gain 2 life.
  Awaken 3—{5}
scenario Awaken
  A battlefield: [Forest]
  A casts [Awaken Rite] with awaken targeting [Forest]
  expect [Forest] is 3/3

card [Rebound Rite] {2}{R}
  Sorcery
  You gain 2 life. Destroy all artifacts.
  Rebound
scenario Rebound
  A casts [Rebound Rite]
  expect [Rebound Rite] in exile
  next turn
  next turn
  expect A life 24
  expect [Rebound Rite] in graveyard

card [Storm Rite] {2}{R}
  Sorcery
  You gain 2 life.
  Storm
scenario Storm
  A casts [Cog]
  A casts [Cub]
  A casts [Storm Rite]
  expect A life 26

card [Cascade Rite] {2}{R}
  Sorcery
  Cascade
  You gain 2 life.
scenario Cascade
  A library: [Forest], [Ox], [Cub]
  A casts [Cascade Rite]
  expect [Cub] on battlefield
  expect A exile 0

card [Casualty Rite] {2}{R}
  Sorcery
  Casualty 2
  You gain 2 life.
scenario Casualty
  A battlefield: [Cub]
  A casts [Casualty Rite] with casualty
  expect A life 24

card [Madness Rite] {2}{R}
  Sorcery
  You gain 2 life.
  Madness {R}
scenario Madness
  A hand: [Madness Rite]
  A casts [Shed]
  expect A life 22
  expect [Madness Rite] in graveyard

card [Affinity Rite] {2}{R}
  Sorcery
  Affinity for artifacts
  You gain 2 life.
scenario Affinity
  mana: tracked
  A battlefield: 2x [Cog], [Mountain]
  A casts [Affinity Rite]
  expect A life 22

card [Evoke Kin] {2}{G}
  Creature — Spirit
  When this creature enters, you gain 2 life.
  Evoke {G}
  2/2
scenario Evoke
  A casts [Evoke Kin] with evoke
  expect A life 22
  expect [Evoke Kin] in graveyard

card [Dash Kin] {2}{G}
  Creature — Spirit
  Dash {R}
  2/2
scenario Dash
  A casts [Dash Kin] with dash
  A attacks with [Dash Kin]
  go to end step
  expect [Dash Kin] in hand

card [Warp Kin] {2}{G}
  Creature — Spirit
  Warp {R}
  2/2
scenario Warp
  A casts [Warp Kin] with warp
  go to end step
  expect [Warp Kin] in exile
  next turn
  next turn
  go to main phase 1
  A casts [Warp Kin]
  expect [Warp Kin] on battlefield

card [Offspring Kin] {2}{G}
  Creature — Spirit
  Offspring {1}
  2/2
scenario Offspring
  A casts [Offspring Kin] with offspring
  expect A battlefield 2

card [Morph Kin] {2}{G}
  Creature — Spirit
  Megamorph {1}
  When this creature is turned face up, you gain 2 life.
  4/4
scenario Morph
  A casts [Morph Kin] with megamorph
  expect [Morph Kin] is 2/2
  A activates [Morph Kin]
  expect [Morph Kin] is 5/5
  expect A life 22

card [Restricted Mana Rite] {2}{R}
  Artifact
  {T}: Add {G}{G}. Spend this mana only to cast creature spells.
scenario Restricted mana
  mana: tracked
  A battlefield: [Restricted Mana Rite]
  A taps [Restricted Mana Rite] for mana
  expect illegal cannot-pay: A casts [Cog]
  A casts [Cub]

card [Gust Front] {U}
  Instant
  Return target creature you don't control to its owner's hand.
  Overload {4}{U}
scenario Overload
  B battlefield: [Cub], [Ox]
  expect legal: A casts [Gust Front] targeting [Ox]
  A casts [Gust Front] with overload
  expect B hand 2

card [Old Oath] {W}
  Legendary Sorcery
  You gain 5 life.
card [Ilsa, Lamp Bearer] {W}
  Legendary Creature — Human
  1/1
scenario A legendary sorcery needs a legend
  A battlefield: [Cub]
  expect illegal: A casts [Old Oath]
  A casts [Ilsa, Lamp Bearer]
  A casts [Old Oath]
  expect A life 25

card [Shed] {B}
  Sorcery
  Discard a card.
`);

import { phrases } from './cards';

phrases(`
card [Glutton] {2}{B}
  Creature — Demon
  Exploit
  When this creature exploits a creature, you gain 7 life.
  3/1
scenario Exploiting another creature
  A battlefield: [Cub]
  A casts [Glutton]
  A chooses [Cub] for [Glutton]
  expect A life 27
scenario Exploiting itself
  A casts [Glutton]
  expect [Glutton] in graveyard
  expect A life 27
scenario A creature that has left exploits nothing
  A battlefield: [Cub]
  A casts [Glutton]
  resolve
  B responds with [Slay] targeting [Glutton]
  expect [Cub] in graveyard
  expect A life 20

card [Mayfly] {G}
  Creature — Insect
  Vanishing 2
  Remove a time counter from this creature: You gain 1 life.
  2/2
scenario Vanishing counts down in the upkeep
  A casts [Mayfly]
  A activates [Mayfly]
  next turn
  expect [Mayfly] has 1 time counter
  next turn
  expect [Mayfly] in graveyard
scenario Vanishing sees the last counter go by any means
  A battlefield: [Mayfly] (1 time counter)
  A activates [Mayfly]
  expect [Mayfly] in graveyard

card [Slow Rust] {1}{U}
  Enchantment — Aura
  Enchant artifact
  When this Aura leaves the battlefield, enchanted artifact's controller sacrifices it.
  {1}: Return this Aura to its owner's hand.
scenario A permanent's controller sacrifices that permanent
  B battlefield: [Cog]
  A casts [Slow Rust] targeting [Cog]
  A activates [Slow Rust]
  expect [Cog] in graveyard

card [Coronation] {W}
  Sorcery
  You become the monarch.
card [Herald] {W}
  Creature — Human
  Whenever you become the monarch, you gain 3 life.
  This creature has flying as long as you're the monarch.
  1/1
scenario The monarch draws, and loses the title to combat damage
  A battlefield: [Herald]
  B battlefield: [Cub]
  A casts [Coronation]
  expect A life 23
  expect [Herald] has flying
  go to end step
  expect A hand 1
  next turn
  B attacks with [Cub]
  expect not [Herald] has flying
  go to end step
  expect B hand 2
  expect A hand 1

card [Masquerade] {U}
  Instant
  Target creature you control becomes a copy of target creature you don't control until end of turn.
card [Drummer] {2}
  Creature — Human
  Other creatures you control get +1/+0.
  1/3
scenario A copy that wears off
  A battlefield: [Cub] (as mine, 1 +1/+1 counter), [Ox]
  B battlefield: [Drummer]
  A casts [Masquerade] targeting [mine], [Drummer]
  expect [mine] is 2/4
  expect [Ox] is 4/4
  next turn
  expect [mine] is 3/3
  expect [Ox] is 3/4

card [Understudy] {U}
  Creature — Shapeshifter
  {3}: This creature becomes a copy of target creature, except it has this ability.
  0/1
scenario A copy that keeps its ability, under a copy that wears off
  A battlefield: [Understudy] (as actor)
  B battlefield: [Ox] (as ox), [Gull] (as gull), [Cub] (as cub)
  A activates [actor] targeting [ox]
  A activates [actor] targeting [gull]
  A casts [Masquerade] targeting [actor], [cub]
  expect [actor] is 2/2
  expect illegal: A activates [actor] targeting [ox]
  next turn
  expect [actor] has flying

card [Mummer's Night] {4}{U}
  Sorcery
  Each other artifact becomes a copy of target artifact creature.
card [Tin Hound] {2}
  Artifact Creature — Dog
  2/1
scenario Everything else becomes a copy
  A battlefield: [Cog] (as cog), [Tin Hound]
  A casts [Mummer's Night] targeting [Tin Hound]
  expect [cog] is 2/1

card [Censor] {W}{U}
  Enchantment
  As this enchantment enters, choose an instant card name.
  Spells with the chosen name can't be cast.
scenario A named spell is banned
  B hand: [Zap], [Slay]
  A battlefield: [Cub]
  A casts [Censor] choosing [Zap]
  resolve
  expect illegal forbidden: B casts [Zap] targeting A
  expect legal: B casts [Slay] targeting [Cub]
scenario The name must be of the right kind
  B hand: [Zap], [Cub]
  expect illegal illegal-choice: A casts [Censor] choosing [Cub]
  A casts [Censor] choosing "another card"
  B casts [Zap] targeting A

card [Wedge] {2}
  Enchantment
  As this enchantment enters, choose an artifact card name.
  Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.
card [Hush Field] {2}
  Enchantment
  Activated abilities of artifacts your opponents control can't be activated.
card [Font] {2}
  Artifact
  {T}: Add {C}.
  {1}: You gain 1 life.
scenario A named source keeps only its mana abilities
  A battlefield: [Wedge]
  B battlefield: [Font]
  A chooses [Font] for [Wedge]
  expect illegal forbidden: B activates [Font] ability 2
  expect legal: B taps [Font] for mana
scenario No abilities at all
  A battlefield: [Hush Field]
  B battlefield: [Font]
  expect illegal forbidden: B taps [Font] for mana

card [Purge Rolls] {B}
  Sorcery
  Choose a creature card name. Search target player's graveyard, hand, and library for all cards with that name and exile them.
card [Purge Kin] {B}
  Instant
  Choose target card in a graveyard other than a land card. Search its owner's graveyard, hand, and library for up to one card with the same name as that card and exile it.
scenario Searching three zones
  B graveyard: [Cub], [Forest]
  B hand: [Cub], [Ox]
  B library: [Cub]
  expect illegal illegal-target: A casts [Purge Kin] targeting [Forest]
  A casts [Purge Rolls] targeting B choosing "cub"
  expect 3x [Cub] in B exile
  expect [Ox] in hand

card [Mulch Song] {G}
  Sorcery
  You gain 1 life.
  Dredge 2
card [Think] {U}
  Instant
  Draw two cards.
scenario Dredging one of two draws
  A graveyard: [Mulch Song]
  A casts [Think]
  expect [Mulch Song] in hand
  expect A hand 2
  expect A graveyard 3

card [Short Rations] {2}
  Enchantment
  Players can't draw more than one card each turn.
card [Muse] {U}
  Instant
  You may draw two cards.
scenario One draw each turn
  start: A main phase 1, turn 1
  B battlefield: [Short Rations]
  A casts [Muse]
  expect A library 20
  A casts [Think]
  expect A library 19

card [Encore Player] {3}{R}
  Creature — Wizard
  When this creature enters, you may cast target card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.
  1/1
scenario A spell that an effect casts is exiled
  A graveyard: [Think]
  A casts [Encore Player]
  expect A hand 2
  expect [Think] in exile

card [Shy Ghost] {W}
  Creature — Spirit
  If this creature would die, you may exile it instead.
  1/1
scenario An optional replacement
  A battlefield: [Shy Ghost]
  A casts [Slay] targeting [Shy Ghost]
  expect [Shy Ghost] in exile
scenario An optional replacement, declined
  A battlefield: [Shy Ghost]
  A casts [Slay] targeting [Shy Ghost]
  A declines [Shy Ghost]
  expect [Shy Ghost] in graveyard

card [Hush] {U}
  Instant
  Counter all abilities.
card [Gainsay All] {U}
  Instant
  Counter target activated ability, triggered ability, or red spell.
scenario Countering the monarch's draw
  A casts [Coronation]
  go to end step
  B responds with [Gainsay All] targeting [Monarch Token]
  expect A hand 0
scenario Countering abilities
  A battlefield: [Font]
  A activates [Font] ability 2
  A responds with [Think]
  expect illegal illegal-target: B responds with [Gainsay All] targeting [Think]
  expect legal: B responds with [Gainsay All] targeting [Font]
  B responds with [Hush]
  expect A life 20
  expect A hand 2

card [Orrin, the Mime] {3}{U}
  Legendary Planeswalker — Orrin
  0: Orrin deals 1 damage to target creature. Prevent all damage that would be dealt to him this turn.
  Loyalty 3
scenario Him is the card itself
  A battlefield: [Orrin, the Mime], [Ox]
  A activates [Orrin, the Mime] targeting [Ox]
  B casts [Zap] targeting [Orrin, the Mime]
  expect [Orrin, the Mime] has 3 loyalty
`);

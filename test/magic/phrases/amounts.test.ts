import { phrases } from './cards';

phrases(`
card [Raver] {3}{B}
  Creature — Zombie
  Madness {B}
  When this creature enters, if its madness cost was paid, you gain 4 life.
  2/2
card [Forget] {B}
  Sorcery
  Discard a card.
scenario A madness cost counts as paid
  A hand: [Raver]
  A casts [Forget]
  expect A life 24

card [Peacock] {W}
  Creature — Bird
  When this creature dies, you gain 2 life for each Aura attached to it.
  1/1
card [Plume] {W}
  Enchantment — Aura
  Enchant creature
scenario Attachments are counted as they last were
  A battlefield: [Peacock], 2x [Plume] (attached to [Peacock])
  B casts [Slay] targeting [Peacock]
  expect A life 24

card [Wilt] {B}
  Instant
  Target creature gets -4/-0 until end of turn.
card [Swell] {G}
  Instant
  Target creature gets +0/+X until end of turn, where X is its power.
scenario A negative X is 0
  A battlefield: [Cub]
  A casts [Wilt] targeting [Cub]
  A casts [Swell] targeting [Cub]
  expect [Cub] is -2/2

card [Parry] {W}
  Instant
  Prevent the next 1 damage that would be dealt to target creature this turn.
card [Asp] {B}
  Creature — Snake
  Deathtouch
  1/1
scenario Which source a shield stops
  A battlefield: [Ox]
  B battlefield: [Cub], [Asp]
  A casts [Parry] targeting [Ox]
  A attacks with [Ox]
  B blocks [Ox] with [Cub], [Asp]
  A orders [Asp], [Cub]
  expect [Ox] has 2 damage

card [Ember Screen] {W}
  Instant
  The next time a red source of your choice would deal damage to you this turn, prevent that damage.
card [Sparkling] {R}
  Creature — Elemental
  Sacrifice this creature: It deals 2 damage to any target.
  1/1
scenario A chosen source that has gone
  A battlefield: [Sparkling]
  A activates [Sparkling] targeting B
  B responds with [Ember Screen] choosing [Sparkling]
  expect B life 20
scenario A chosen spell is still that source as a permanent
  A casts [Sparkling]
  B responds with [Ember Screen] choosing [Sparkling]
  A activates [Sparkling] targeting B
  expect B life 20

card [Levy] {U}
  Instant
  Counter target spell unless its controller pays {1} for each creature you control.
scenario In another player's payment, you is still you
  mana: tracked
  A battlefield: [Mountain]
  B battlefield: [Island], [Cub]
  A casts [Zap] targeting B
  B responds with [Levy] targeting [Zap]
  expect [Zap] is countered

card [Battery] {2}
  Artifact
  {T}: Add {C}. This mana can't be spent to cast a nonartifact spell.
card [Toll] {0}
  Artifact
  {0}: You may pay {1}. If you do, you gain 1 life.
scenario Mana that is barred only from some spells
  mana: tracked
  A battlefield: [Battery], [Toll]
  A taps [Battery] for mana
  A activates [Toll]
  expect A life 21

card [Piper] {G}
  Creature — Elf
  {T}: Target creature gets +2/+2 for as long as this creature remains tapped.
  {0}: Untap this creature.
  1/1
scenario What has left does not remain tapped
  A battlefield: [Piper], [Cub]
  A activates [Piper] targeting [Cub]
  expect [Cub] is 4/4
  B casts [Slay] targeting [Piper]
  expect [Cub] is 2/2
scenario A duration that has ended does not start again
  A battlefield: [Piper], [Cub], [Ox]
  A activates [Piper] targeting [Cub]
  A responds with [Piper] ability 2
  resolve
  A responds with [Piper] targeting [Ox]
  expect [Cub] is 2/2
  expect [Ox] is 5/6

card [Bail] {0}
  Sorcery
  You may choose a creature you control and pay {2}. If you do, untap that creature.
scenario A choice that is not paid for
  mana: tracked
  A battlefield: [Cub] (tapped)
  A casts [Bail]
  expect [Cub] is tapped

card [Tithe] {0}
  Sorcery
  You may sacrifice a creature and pay {2}. If you do, you gain 3 life.
scenario Half a price is not paid
  mana: tracked
  A battlefield: [Cub]
  A casts [Tithe]
  expect [Cub] on battlefield

card [Salvage Net] {1}
  Artifact
  Whenever you discard a card, you may return that card from your graveyard to your hand.
card [Void Well] {1}
  Artifact
  If a card would be put into your graveyard from anywhere, exile it instead.
scenario A card that never reached the graveyard
  A battlefield: [Salvage Net], [Void Well]
  A hand: [Cub]
  A casts [Forget]
  expect [Cub] in exile

card [Siphon] {G}
  Creature — Ooze
  {0}: Move a +1/+1 counter from target creature onto this creature.
  Whenever one or more +1/+1 counters are put on this creature, you gain 1 life.
  1/1
scenario A counter is not moved to where it is
  A battlefield: [Siphon] (1 +1/+1 counter)
  A activates [Siphon] targeting [Siphon]
  expect A life 20
`);

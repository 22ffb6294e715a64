import { card, rulings } from './cards';

rulings(
  [
    card(
      '[Shackle] {1}{U}',
      "Enchantment — Aura | Enchant creature | Enchanted creature doesn't untap during its controller's untap step.",
    ),
    card('[Arena] {1}{B}', 'Enchantment | At the beginning of your upkeep, you lose 1 life.'),
    card('[Vortex] {1}{R}', "Enchantment | At the beginning of each player's upkeep, ~ deals 2 damage to that player."),
    card('[Well] {2}', "Artifact | At the beginning of each player's draw step, that player draws an additional card."),
    card('[Spark] {R}', 'Creature — Elemental | Haste | At the beginning of the end step, sacrifice ~. | 3/1'),
    card('[Tome] {0}', 'Artifact | You have no maximum hand size.'),
    card('[Grudge] {2}{B}', 'Enchantment | Whenever an opponent discards a card, ~ deals 2 damage to that player.'),
    card('[Encore] {3}{U}{U}', 'Sorcery | Take an extra turn after this one.'),
    card('[Fast] {2}{W}', 'Enchantment | Skip your draw step.'),
    card('[Roam] {G}', 'Enchantment | You may play an additional land on each of your turns.'),
    card('[Chill] {U}', "Instant | Tap target creature. It doesn't untap during its controller's next untap step."),
    card('[Dread] {B}', 'Instant | Until your next turn, target creature gets -2/-0.'),
    card('[Tale] {1}{W}', 'Enchantment — Saga | I — You gain 1 life. | II — You gain 10 life.'),
  ],
  `
scenario Nobody has priority in the untap step
  start: A untap
  A field: [Cub] (tapped), [Ox] (tapped), [Mouse] (tapped, 1 stun counter)
  B field: [Shackle] (attached to [Ox]), [Brute] (tapped)
  expect now step upkeep
  expect [Cub] is untapped
  expect [Ox] is tapped
  expect [Brute] is tapped
  expect [Mouse] is tapped
  expect [Mouse] has 0 stun counters

scenario Upkeep triggers, the active player's first
  start: A upkeep
  B field: [Vortex]
  A field: [Arena]
  expect now stack: [Arena], [Vortex]
  expect now priority A
  expect A life 17
  expect illegal wrong-timing: A casts [Study]

scenario The draw comes first and uses no stack
  start: A draw step
  B field: [Well]
  expect now A hand 1
  expect now stack: [Well]
  expect A hand 2

scenario The first turn has no draw step
  start: A upkeep, turn 1
  go to draw step
  expect step main phase 1
  expect A hand 0

scenario A skipped draw step
  start: A upkeep
  A field: [Fast], [Well]
  go to main phase 1
  expect A hand 0

scenario One land a turn
  A plays [Forest]
  expect now stack empty
  go to main phase 2
  expect illegal limit-reached: A plays [Island]
  next turn
  expect illegal wrong-timing: A plays [Island]
  next turn
  go to main phase 1
  A plays [Island]

scenario An additional land
  A field: [Roam]
  A plays [Forest]
  A plays [Island]
  expect illegal limit-reached: A plays [Swamp]

scenario The pool empties after each step
  start: A upkeep
  A field: [Mountain]
  A taps [Mountain] for mana
  expect A mana 1
  go to draw step
  expect A mana 0

scenario Without attackers, blockers and damage are skipped
  go to declare attackers
  A passes
  B passes
  expect now step end of combat

scenario End step triggers
  A field: [Spark]
  go to end step
  expect now stack: [Spark]
  expect [Spark] in graveyard

scenario A quiet cleanup gives nobody priority
  go to end step
  B casts [Muster]
  go to cleanup
  expect now step upkeep
  expect now priority B

scenario Discard to seven
  A hand: 7x [Blank], [Ox]
  next turn
  A discards [Ox]
  expect [Ox] in graveyard
  expect A hand 7

scenario No maximum hand size
  A field: [Tome]
  A hand: 9x [Blank]
  next turn
  expect A hand 9

scenario Damage and pumps wear off together
  A field: [Cub]
  A casts [Swell] targeting [Cub]
  B casts [Dart] targeting [Cub]
  next turn
  expect [Cub] is 2/2
  expect [Cub] has 0 damage

scenario A trigger in cleanup gives priority, and then another cleanup
  A hand: 8x [Blank]
  B field: [Grudge], [Cub]
  go to cleanup
  expect now stack: [Grudge]
  B responds with [Swell] targeting [Cub]
  expect step cleanup
  expect [Cub] is 5/5
  next turn
  expect [Cub] is 2/2
  expect A life 18

scenario An extra turn
  A casts [Encore]
  next turn
  expect priority A
  next turn
  expect priority B

scenario It misses one untap step
  B field: [Cub]
  A casts [Chill] targeting [Cub]
  next turn
  expect [Cub] is tapped
  next turn
  next turn
  expect [Cub] is untapped

scenario Until your next turn
  B field: [Brute]
  A casts [Dread] targeting [Brute]
  next turn
  expect [Brute] is 1/3
  next turn
  expect [Brute] is 3/3

scenario A Saga goes once its last chapter has resolved
  A casts [Tale]
  expect A life 21
  next turn
  next turn
  go to main phase 1
  expect now [Tale] on field
  expect A life 31
  expect [Tale] in graveyard
`,
);

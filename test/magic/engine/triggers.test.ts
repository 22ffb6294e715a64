import { card, rulings } from './cards';

rulings(
  [
    card('[Monarch] {4}{W}', 'Creature — Cat | At the beginning of your upkeep, if you have 40 or more life, you win the game. | 4/6'),
    card('[Chief] {1}{R}', 'Creature — Goblin | Other Ogres get +1/+1. | 2/2'),
    card('[Bomb] {2}{R}', 'Creature — Elemental | When ~ dies, it deals damage equal to its power to target player. | 2/2'),
    card(
      '[Wisp] {1}{W}',
      "Instant | Exile target creature. Return that card to the battlefield under its owner's control at the beginning of the next end step.",
    ),
    card('[Borrow] {R}', 'Sorcery | Target creature gains haste. Sacrifice it at the beginning of the next end step.'),
    card(
      '[Butcher] {2}{R}',
      'Creature — Ogre | When ~ enters, you may sacrifice another creature. When you do, ~ deals 3 damage to any target. | 3/3',
    ),
    card(
      '[Keeper] {1}{W}{W}',
      'Creature — Cleric | When ~ enters, exile target creature an opponent controls until ~ leaves the battlefield. | 2/2',
    ),
    card('[Imp] {1}{B}', 'Creature — Imp | Persist | 2/2'),
    card(
      '[Grit] {G}',
      "Enchantment — Aura | Enchant creature | When ~ is put into a graveyard from the battlefield, return ~ to its owner's hand.",
    ),
    card('[Bait] {B}', 'Enchantment — Aura | Enchant creature | When enchanted creature dies, draw a card.'),
    card('[Toll] {B}', 'Sorcery | Each player sacrifices a creature.'),
    card('[Banner] {2}', 'Artifact | Whenever one or more creatures you control attack, you gain 1 life.'),
    card('[Scribe] {1}{U}', 'Creature — Wizard | Whenever you cast your second spell each turn, draw a card. | 1/1'),
    card('[Eel] {U}', 'Creature — Fish | When you control no Islands, sacrifice ~. | 3/3'),
    card('[Mirage] {U}', 'Creature — Illusion | When ~ becomes the target of a spell or ability, sacrifice it. | 2/2'),
    card('[Loaner] {G}', 'Creature — Elf | Echo {G} | 2/2'),
    card('[Herald] {2}{G}', 'Creature — Elf | When ~ enters, choose one — | • You gain 4 life. | • Destroy target artifact. | 2/2'),
    card(
      '[Salvager] {2}',
      'Artifact Creature — Construct | When ~ dies, return another target artifact card from your graveyard to your hand. | 1/1',
    ),
  ],
  `
scenario Another card is not the one that it has just become
  A field: [Salvager]
  B casts [Dart] targeting [Salvager]
  expect [Salvager] in graveyard

scenario The active player's triggers go on first
  start: B main phase 1
  A field: [Greeter]
  B field: [Greeter]
  B casts [Cub]
  resolve
  expect now stack: B's [Greeter], A's [Greeter]

scenario Tokens that enter together each trigger
  A field: [Greeter]
  A casts [Muster]
  expect A life 22

scenario What dies together sees the rest die
  A field: [Mourner], [Cub]
  B field: [Ox]
  A casts [Doom]
  expect A life 23

scenario So does what is sacrificed together
  A field: [Mourner]
  B field: [Ox]
  A casts [Toll]
  expect A life 22

scenario State-based actions repeat before any trigger goes on
  B field: [Chief], [Brute] (3 damage), [Mourner]
  A casts [Dart] targeting [Chief]
  resolve
  expect now [Brute] in graveyard
  expect now stack: [Mourner], [Mourner]

scenario An intervening if is checked as it triggers
  start: A upkeep
  A field: [Monarch]
  expect [Monarch] does not trigger

scenario And again as it resolves
  start: A upkeep
  A life: 40
  A field: [Monarch]
  B responds with [Dart] targeting A
  expect [Monarch] does not resolve
  expect not A wins

scenario When it holds both times
  start: A upkeep
  A life: 40
  A field: [Monarch]
  expect A wins
  expect B loses

scenario Last known information
  A field: [Bomb]
  A casts [Swell] targeting [Bomb]
  B casts [Slay] targeting [Bomb]
  A targets B with [Bomb]
  expect B life 15

scenario A delayed trigger
  B field: [Cub]
  A casts [Wisp] targeting [Cub]
  expect [Cub] in exile
  go to end step
  expect now stack: [Wisp]
  expect [Cub] on B field

scenario One made in the end step waits for the next
  B field: [Cub]
  go to end step
  A casts [Wisp] targeting [Cub]
  next turn
  expect [Cub] in exile
  go to end step
  expect [Cub] on field

scenario A delayed trigger loses track of a new object
  A field: [Cub]
  A casts [Borrow] targeting [Cub]
  A casts [Blink] targeting [Cub]
  next turn
  expect [Cub] on field

scenario A reflexive trigger targets afterwards
  A field: [Mouse]
  B field: [Cub]
  A casts [Butcher]
  resolve
  resolve
  A targets [Cub] with [Butcher]
  expect now [Mouse] in graveyard
  B responds with [Swell] targeting [Cub]
  expect [Cub] has 3 damage

scenario Declined, it never triggers
  A field: [Mouse]
  A casts [Butcher]
  A declines [Butcher]
  expect [Mouse] on field
  expect B life 20

scenario Exile until it leaves ends without the stack
  B field: [Ox]
  A casts [Keeper]
  expect [Ox] in exile
  B casts [Dart] targeting [Keeper]
  resolve
  expect now [Ox] on B field

scenario If it has already left, nothing is exiled
  B field: [Ox] (1 damage)
  A casts [Keeper]
  resolve
  B responds with [Dart] targeting [Keeper]
  expect [Ox] has 1 damage

scenario A trigger with no legal target is removed
  A casts [Keeper]
  resolve
  expect illegal illegal-target: A targets [Keeper] with [Keeper]
  expect now stack empty
  expect not [Keeper] fizzles

scenario Persist looks at the counters that it had
  B field: [Imp]
  A casts [Dart] targeting [Imp]
  expect [Imp] is 1/1
  A casts [Slay] targeting [Imp]
  expect [Imp] in graveyard

scenario An Aura that falls off finds itself, and sees its host die
  A field: [Cub], [Grit] (attached to [Cub]), [Bait] (attached to [Cub])
  B casts [Slay] targeting [Cub]
  expect [Grit] in hand
  expect A hand 2

scenario One or more triggers once
  A field: [Banner], [Cub], [Ox]
  A attacks with [Cub], [Ox]
  expect A life 21

scenario The second spell only
  A field: [Scribe]
  A casts [Cub]
  A casts [Ox]
  A casts [Brute]
  expect A hand 1

scenario A state trigger goes on the stack once
  A field: [Eel], [Island]
  B casts [Whisk] targeting [Island]
  resolve
  expect now stack: [Eel]
  expect [Eel] in graveyard

scenario Being targeted triggers above the spell
  B field: [Mirage]
  A casts [Swell] targeting [Mirage]
  expect now stack: [Swell], [Mirage]
  expect [Swell] fizzles

scenario Echo comes due once
  A casts [Loaner]
  next turn
  next turn
  expect now stack: [Loaner]
  next turn
  next turn
  expect now stack empty

scenario A modal trigger
  B field: [Axe]
  A casts [Herald]
  A chooses mode 2 for [Herald]
  expect [Axe] in graveyard

scenario A mode with no target is not offered
  A casts [Herald]
  expect A life 24
`,
);

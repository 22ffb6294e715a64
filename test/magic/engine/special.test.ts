import { card, rulings } from './cards';

rulings(
  [
    card('[Swerver] {U}{R}', 'Instant | Change the target of target spell with a single target.'),
    card('[Rethink] {U}{U}', 'Instant | You may choose new targets for target spell.'),
    card('[Magnet] {2}', 'Artifact Creature — Horror | {U}: Change a target of target spell or ability to ~. | 0/4'),
    card('[Pincer] {2}{B}', 'Instant | Destroy two target creatures.'),
    card('[Echoes] {U}{U}', 'Instant | Copy target instant or sorcery spell. You may choose new targets for the copy.'),
    card(
      '[Second Breath] {2}{R}{R}',
      'Sorcery | Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.',
    ),
    card(
      '[Marshal] {4}{R}',
      'Creature — Angel | Whenever ~ attacks for the first time each turn, untap all creatures you control. After this phase, there is an additional combat phase. | 3/3',
    ),
    card('[Trance] {2}{U}', 'Instant | Draw a card. You skip your next turn.'),
    card('[Lull] {U}', 'Instant | Target player skips their next untap step.'),
    card('[Miser] {B}', "Creature — Rat | Each opponent's maximum hand size is reduced by two. | 1/1"),
    card(
      '[Toll Gate] {2}{W}',
      "Enchantment | Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.",
    ),
    card('[Zealot] {1}{R}', 'Creature — Berserker | ~ attacks each combat if able. | 3/1'),
    card(
      '[Plenty] {3}{G}',
      'Enchantment | If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.',
    ),
    card('[Mirror Well] {5}', 'Artifact | If you would draw a card, draw two cards instead.'),
    card(
      '[Crank] {2}{U}',
      'Creature — Wizard | If you would draw a card while your library has no cards in it, you win the game instead. | 2/2',
    ),
    card('[Deluge] {U}', 'Sorcery | Draw twenty cards.'),
    card('[Bodyguard] {3}{W}', 'Creature — Giant | All damage that would be dealt to you is dealt to ~ instead. | 2/7'),
    card(
      '[Pass Along] {1}{W}',
      'Instant | The next 1 damage that would be dealt to target creature this turn is dealt to another target creature instead.',
    ),
    card('[Wraith] {1}{G}', 'Creature — Spirit | If damage would be dealt to ~, prevent that damage. Remove a +1/+1 counter from ~. | 1/1'),
    card(
      '[Make Amends] {W}',
      'Instant | The next time target creature would deal damage this turn, prevent that damage. You gain life equal to the damage prevented this way. Draw a card.',
    ),
    card(
      '[Vine] {G}',
      'Enchantment — Aura | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional {G}.',
    ),
    card(
      '[Surge] {2}{R}',
      'Enchantment | Whenever a player taps a land for mana, that player adds one mana of any type that land produced.',
    ),
    card('[Flood] {U}', 'Instant | Until end of turn, whenever a player taps an Island for mana, that player adds an additional {U}.'),
    card('[Barbs] {3}{R}', 'Enchantment | Whenever a player taps a land for mana, ~ deals 1 damage to that player.'),
    card('[Slow Ogre] {5}{R}', 'Creature — Ogre | Suspend 2—{R} | 4/4'),
    card('[Omen] {3}{U}', 'Instant | You gain 3 life. | Foretell {U}'),
    card('[Scheme] {3}{U}', 'Instant | You gain 3 life. | Plot {1}{U}'),
    card('[Nymph] {1}{W}', 'Enchantment Creature — Nymph | Bestow {3}{W} | Enchanted creature gets +2/+2. | 2/2'),
    card(
      '[Beggar] {W}',
      'Creature — Peasant | Disturb {2}{W} | 1/1 | // | [Haunt] | Creature — Spirit | Flying | If ~ would be put into a graveyard from anywhere, exile it instead. | 3/3',
    ),
    card('[Dusk] {W}', 'Sorcery | You gain 1 life. | // split | [Dawn] {W} | Sorcery | Aftermath | You gain 10 life.'),
    card('[Lucky] {W}', 'Instant | Roll a six-sided die. You gain life equal to the result.'),
    'card [Oracle] {U}\n  Instant\n  Roll a d20.\n  1—9 | You lose 1 life.\n  10—19 | You gain 1 life. Draw a card.\n  20 | You gain 10 life.\n',
    card('[Halt] {4}{U}', 'Instant | End the turn.'),
    card('[Spark] {R}', 'Creature — Elemental | At the beginning of the end step, sacrifice ~. | 3/1'),
    card('[Amber] {1}{U}', 'Enchantment | Players skip their untap steps.'),
    card('[Truce] {W}', 'Instant | Target player skips their next combat phase.'),
    card('[Cistern] {3}{G}', "Enchantment | You don't lose unspent green mana as steps and phases end."),
    card('[Sweeper] {1}', 'Instant | At the beginning of the next cleanup step, you gain 1 life.'),
    card('[Tutor] {1}{U}', 'Creature — Wizard | Each opponent can cast spells only any time they could cast a sorcery. | 1/1'),
    card(
      '[Archivist] {1}{U}',
      'Creature — Wizard | When ~ enters, target instant or sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost. | 2/1',
    ),
    card('[Thicket] {G}', "Instant | Target creature can't be the target of spells or abilities your opponents control this turn."),
    card('[Vault]', "Land | {1}: ~ becomes a 2/2 creature with all creature types until end of turn. It's still a land."),
    card('[Bear King] {2}{G}', 'Creature — Noble | Bears you control get +1/+1. | 1/1'),
    card('[Unname] {B}', 'Instant | Target creature loses all creature types until end of turn.'),
    card('[Hush Orb] {2}', "Artifact | Creatures entering or dying don't cause abilities to trigger."),
    card(
      '[Organ] {4}',
      'Artifact | If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
    ),
  ],
  `
scenario A die roll
  A casts [Lucky]
  die: 4
  expect A life 24

scenario A table of results
  A casts [Oracle]
  die: 12
  expect A life 21
  expect A hand 1

scenario Ending the turn exiles the stack and skips the end step
  A field: [Spark]
  A casts [Cub]
  B responds with [Halt]
  expect [Cub] in exile
  expect [Cub] does not resolve
  expect [Halt] resolves
  expect [Halt] in exile
  expect step upkeep
  expect [Spark] on field

scenario It ends a combat too
  A field: [Brute]
  A attacks with [Brute]
  B casts [Halt]
  expect B life 20
  expect step upkeep

scenario No untap steps
  start: A untap
  A field: [Cub] (tapped), [Amber]
  expect [Cub] is tapped

scenario A skipped combat
  A field: [Zealot]
  B casts [Truce] targeting A
  go to declare attackers
  expect step main phase 2
  expect B life 20

scenario Mana that stays
  A field: [Cistern], [Forest], [Island]
  A taps [Forest] for mana
  A taps [Island] for mana
  go to end step
  expect A mana 1

scenario A trigger at the beginning of cleanup
  A casts [Sweeper]
  go to cleanup
  expect now stack: [Sweeper]
  expect A life 21

scenario Instants slowed to sorceries
  A field: [Tutor]
  expect illegal forbidden: B casts [Muster]
  next turn
  go to main phase 1
  B casts [Muster]

scenario Flashback that is given
  mana: tracked
  A field: 2x [Island], [Mountain]
  A graveyard: [Dart]
  A casts [Archivist]
  A casts [Dart] with flashback targeting B
  expect [Dart] in exile
  expect [Mountain] is tapped

scenario Out of the opponent's reach, even on their own creature
  B field: [Cub]
  B casts [Swell] targeting [Cub]
  A responds with [Thicket] targeting [Cub]
  expect [Swell] fizzles
  expect legal: A casts [Slay] targeting [Cub]

scenario All creature types, and none
  A field: [Vault], [Bear King]
  A activates [Vault]
  expect [Vault] is 3/3
  B casts [Unname] targeting [Vault]
  expect [Vault] is 2/2

scenario Entering and dying trigger nothing
  A field: [Hush Orb], [Greeter], [Mourner]
  A casts [Cub]
  A casts [Doom]
  expect A life 20

scenario An additional time, for that cause only
  A field: [Organ], [Greeter], [Mourner]
  B field: [Greeter]
  A casts [Cub]
  expect A life 22
  expect B life 21
  A casts [Slay] targeting [Cub]
  expect A life 23

scenario A single target is changed
  A casts [Dart] targeting B
  B responds with [Swerver] targeting [Dart]
  expect A life 18
  expect B life 20

scenario With no other legal target it stays
  B field: [Cub]
  A casts [Slay] targeting [Cub]
  B responds with [Swerver] targeting [Slay]
  expect [Cub] in graveyard

scenario Two targets are not a single target
  B field: [Cub], [Ox]
  A casts [Pincer] targeting [Cub], [Ox]
  expect illegal illegal-target: B responds with [Swerver] targeting [Pincer]

scenario A counterspell turned on what changes it fizzles
  A casts [Cub]
  B responds with [Deny] targeting [Cub]
  A responds with [Swerver] targeting [Deny]
  expect [Deny] fizzles
  expect [Cub] on field

scenario New targets are chosen
  A field: [Brute]
  B field: [Cub], [Ox]
  A casts [Pincer] targeting [Cub], [Ox]
  B responds with [Rethink] targeting [Pincer] choosing [Brute], [Ox]
  expect [Cub] on field
  expect [Brute] in graveyard

scenario A target is changed to the source, if it could be one
  B field: [Magnet]
  A casts [Dart] targeting B
  B responds with [Magnet] targeting [Dart]
  expect [Magnet] has 2 damage
  expect B life 20

scenario New targets for a copy may be declined
  A casts [Dart] targeting B
  A responds with [Echoes] targeting [Dart]
  A declines [Echoes]
  expect B life 16

scenario An additional combat and main phase
  A field: [Brute]
  A attacks with [Brute]
  go to main phase 2
  A casts [Second Breath]
  A attacks with [Brute]
  expect B life 14
  go to main phase 2
  A casts [Cub]

scenario An additional combat straight after this one, once
  A field: [Marshal]
  A attacks with [Marshal]
  expect B life 17
  A attacks with [Marshal]
  expect B life 14
  expect illegal wrong-timing: A attacks with [Marshal]

scenario A skipped turn
  A casts [Trance]
  next turn
  next turn
  expect priority B
  next turn
  expect priority A

scenario A skipped untap step
  B field: [Cub] (tapped)
  A casts [Lull] targeting B
  next turn
  expect [Cub] is tapped

scenario A smaller hand
  A hand: 7x [Blank]
  B field: [Miser]
  next turn
  expect A hand 5

scenario Attacking costs mana
  mana: tracked
  A field: [Cub], [Ox], 3x [Forest]
  B field: [Toll Gate]
  expect illegal cannot-pay: A attacks with [Cub], [Ox]
  A attacks with [Cub]
  expect illegal cannot-pay: A casts [Muster]
  expect B life 18

scenario Nothing has to pay to attack
  A field: [Zealot]
  B field: [Toll Gate]
  go to end step
  expect B life 20

scenario Twice the tokens, twice
  A field: 2x [Plenty]
  A casts [Muster]
  expect 8x [Soldier Token] on A field

scenario A replaced draw is not replaced again by the same effect
  A field: 2x [Mirror Well]
  A casts [Study]
  expect A hand 8

scenario A draw that cannot be made is still replaced
  A field: [Crank]
  A casts [Deluge]
  expect not A wins
  A casts [Study]
  expect A wins

scenario Damage goes elsewhere
  B field: [Bodyguard]
  A casts [Dart] targeting B
  expect B life 20
  expect [Bodyguard] has 2 damage

scenario Only so much of it
  B field: [Cub]
  A field: [Mouse]
  A casts [Dart] targeting [Cub]
  B responds with [Pass Along] targeting [Cub], [Mouse]
  expect [Cub] has 1 damage
  expect [Mouse] in graveyard

scenario A prevention effect's other part happens once for damage dealt together
  A field: [Wraith] (3 +1/+1 counters)
  B field: [Ox], [Cub]
  A attacks with [Wraith]
  B blocks [Wraith] with [Ox], [Cub]
  expect [Wraith] has 2 +1/+1 counters
  expect [Wraith] has 0 damage

scenario Life for what was prevented
  A field: [Brute]
  A attacks with [Brute]
  B casts [Make Amends] targeting [Brute]
  expect B life 23

scenario A triggered mana ability uses no stack
  A field: [Forest], [Vine] (attached to [Forest]), [Surge]
  A taps [Forest] for mana
  expect now stack empty
  expect now A mana 3

scenario It counts when lands are tapped to pay
  mana: tracked
  A field: [Forest], [Vine] (attached to [Forest])
  A casts [Cub]
  expect A mana 0

scenario So does a delayed one
  mana: tracked
  A field: 3x [Island]
  A casts [Flood]
  A casts [Study]
  expect A mana 1

scenario Any other trigger on tapping for mana uses the stack
  mana: tracked
  A field: [Mountain], [Barbs]
  A casts [Dart] targeting B
  expect now stack: [Dart], [Barbs]
  expect A life 19

scenario Suspend
  A activates [Slow Ogre] with suspend
  expect now stack empty
  expect [Slow Ogre] in exile
  next turn
  next turn
  expect [Slow Ogre] has 1 time counters
  next turn
  next turn
  expect [Slow Ogre] on field
  A attacks with [Slow Ogre]

scenario Only when it could be cast
  go to end step
  expect illegal wrong-timing: A casts [Slow Ogre] with suspend

scenario Foretell
  A activates [Omen] with foretell
  expect illegal: A casts [Omen] with foretell
  next turn
  expect illegal wrong-zone: A casts [Omen]
  A casts [Omen] with foretell
  expect A life 23

scenario Plot
  A activates [Scheme] with plot
  expect illegal: A casts [Scheme] with plot
  next turn
  expect illegal wrong-timing: A casts [Scheme] with plot
  next turn
  go to main phase 1
  A casts [Scheme] with plot
  expect A life 23

scenario A bestowed Aura outlives its host as a creature
  A field: [Cub]
  A casts [Nymph] with bestow targeting [Cub]
  expect [Cub] is 4/4
  expect illegal illegal-target: B casts [Slay] targeting [Nymph]
  B casts [Slay] targeting [Cub]
  expect [Nymph] is 2/2

scenario And does not fizzle
  A field: [Cub]
  A casts [Nymph] with bestow targeting [Cub]
  B responds with [Slay] targeting [Cub]
  expect not [Nymph] fizzles
  expect [Nymph] on field
  expect [Nymph] is 2/2

scenario Disturb
  A graveyard: [Beggar]
  A casts [Beggar] with disturb
  expect [Haunt] is 3/3
  B casts [Slay] targeting [Haunt]
  expect [Beggar] in exile

scenario Aftermath
  expect illegal: A casts [Dawn]
  A casts [Dusk]
  A casts [Dawn]
  expect A life 31
  expect [Dusk] in exile
`,
);

import { card, rulings } from './cards';

rulings(
  [
    card('[Hawk] {1}{W}', 'Creature — Bird | Flying | 2/2'),
    card('[Spider] {2}{G}', 'Creature — Spider | Reach | 1/4'),
    card('[Duelist] {1}{W}', 'Creature — Knight | First strike | 2/2'),
    card('[Twin] {2}{R}', 'Creature — Knight | Double strike, trample | 2/2'),
    card('[Mammoth] {4}{G}', 'Creature — Elephant | Trample | 6/6'),
    card('[Viper] {2}{B}', 'Creature — Snake | Deathtouch, lifelink | 2/3'),
    card('[Crusher] {4}{B}', 'Creature — Horror | Deathtouch, trample | 4/4'),
    card('[Sentry] {2}{W}', 'Creature — Soldier | Vigilance | 2/2'),
    card('[Wall] {1}', 'Creature — Wall | Defender | 0/4'),
    card('[Bully] {1}{R}', 'Creature — Goblin | Menace | 2/2'),
    card('[Loner] {3}{G}', "Creature — Cat | ~ can't be blocked by more than one creature. | 3/3"),
    card('[Guard] {2}{W}', 'Creature — Soldier | ~ can block any number of creatures. | 1/4'),
    card('[Zealot] {1}{R}', 'Creature — Berserker | ~ attacks each combat if able. | 3/1'),
    card('[Siren] {2}{G}', 'Creature — Siren | All creatures able to block ~ do so. | 1/1'),
    card('[Pack Dog] {R}', "Creature — Dog | ~ can't attack or block alone. | 2/2"),
    card('[Paladin] {W}{W}', 'Creature — Knight | Protection from red | 2/2'),
    card('[Wader] {1}{U}', 'Creature — Merfolk | Islandwalk | 2/2'),
    card('[Blighter] {G}', 'Creature — Elf | Infect | 5/5'),
    card('[Martyr] {R}', 'Creature — Goblin | Sacrifice ~: It deals 1 damage to any target. | 1/1'),
    card('[Thief] {2}{U}', 'Creature — Rogue | Whenever ~ deals combat damage to a player, draw a card. | 1/1'),
    card('[Ronin] {1}{W}', 'Creature — Samurai | Bushido 1 | 1/1'),
    card('[Mist] {G}', 'Instant | Prevent all combat damage that would be dealt this turn.'),
    card('[Trip] {W}', 'Instant | Tap target creature.'),
  ],
  `
scenario Tapped at the beginning of combat, it cannot attack
  A field: [Brute]
  go to beginning of combat
  B casts [Trip] targeting [Brute]
  expect illegal illegal-attack: A attacks with [Brute]

scenario Who may attack
  A field: [Wall], [Sentry], [Cub], [Mouse] (summoning sick), [Axe]
  expect illegal illegal-attack: A attacks with [Wall]
  expect illegal illegal-attack: A attacks with [Axe]
  expect illegal summoning-sick: A attacks with [Mouse]
  A attacks with [Sentry], [Cub]
  expect [Sentry] is untapped
  expect [Cub] is tapped
  expect B life 16

scenario Attacking a planeswalker
  A field: [Cub], [Brute]
  B field: [Sage]
  A attacks [Sage] with [Cub]
  A attacks with [Brute]
  expect [Sage] has 1 loyalty counters
  expect B life 17

scenario If the planeswalker is gone, no damage is dealt
  A field: [Cub]
  B field: [Sage]
  A attacks [Sage] with [Cub]
  B casts [Whisk] targeting [Sage]
  expect B life 20

scenario What must attack does
  A field: [Zealot], [Cub]
  expect illegal illegal-attack: A attacks with [Cub]
  go to end step
  expect B life 17

scenario Not alone
  A field: [Pack Dog], [Cub]
  expect illegal illegal-attack: A attacks with [Pack Dog]
  A attacks with [Pack Dog]
  A attacks with [Cub]
  expect B life 16

scenario Evasion
  A field: [Hawk], [Bully], [Wader], [Paladin], [Loner]
  B field: [Cub], [Spider], [Brute], [Island], [Ox] (tapped)
  A attacks with [Hawk], [Bully], [Wader], [Paladin], [Loner]
  expect illegal illegal-block: B blocks [Hawk] with [Cub]
  expect legal: B blocks [Hawk] with [Spider]
  expect illegal illegal-block: B blocks [Bully] with [Cub]
  expect legal: B blocks [Bully] with [Cub], [Brute]
  expect illegal illegal-block: B blocks [Wader] with [Cub]
  expect illegal illegal-block: B blocks [Paladin] with [Brute]
  expect illegal illegal-block: B blocks [Loner] with [Cub], [Brute]
  expect illegal illegal-block: B blocks [Loner] with [Ox]

scenario Two may block one, but one may not block two
  A field: [Brute], [Mouse]
  B field: [Cub], [Ox]
  A attacks with [Brute], [Mouse]
  B blocks [Brute] with [Cub], [Ox]
  expect illegal illegal-block: B blocks [Mouse] with [Cub]
  expect [Brute] in graveyard
  expect [Cub] in graveyard
  expect [Ox] has 1 damage
  expect B life 19

scenario Some can block two
  A field: [Cub], [Mouse]
  B field: [Guard]
  A attacks with [Cub], [Mouse]
  B blocks [Cub] with [Guard]
  B blocks [Mouse] with [Guard]
  B assigns [Guard]: 1 to [Mouse]
  expect [Mouse] in graveyard
  expect [Guard] has 3 damage

scenario What must block does
  A field: [Siren], [Brute]
  B field: [Cub], [Ox]
  A attacks with [Siren], [Brute]
  expect illegal illegal-block: B blocks [Brute] with [Cub]
  expect [Siren] in graveyard
  expect B life 17

scenario Even in a large combat
  A field: [Siren], 6x [Brute]
  B field: 8x [Cub]
  A attacks with [Siren], 6x [Brute]
  expect B life 2

scenario Today damage is divided freely
  A field: [Brute]
  B field: [Ox], [Cub]
  A attacks with [Brute]
  B blocks [Brute] with [Ox], [Cub]
  A assigns [Brute]: 1 to [Ox], 2 to [Cub]
  expect [Cub] in graveyard

scenario In 2012 it went in order
  game magic 2012
  A field: [Brute]
  B field: [Ox], [Cub]
  A attacks with [Brute]
  B blocks [Brute] with [Ox], [Cub]
  expect illegal illegal-assignment: A assigns [Brute]: 1 to [Ox], 2 to [Cub]
  expect [Ox] has 3 damage

scenario With deathtouch one is lethal
  game magic 2012
  A field: [Viper]
  B field: [Wall], [Spider]
  A attacks with [Viper]
  B blocks [Viper] with [Wall], [Spider]
  expect B field 0
  expect A life 22

scenario Trample needs lethal damage first
  A field: [Mammoth]
  B field: [Ox] (1 damage)
  A attacks with [Mammoth]
  B blocks [Mammoth] with [Ox]
  expect illegal illegal-assignment: A assigns [Mammoth]: 2 to [Ox], 4 to B
  expect B life 17

scenario Trample with deathtouch
  A field: [Crusher]
  B field: [Ox]
  A attacks with [Crusher]
  B blocks [Crusher] with [Ox]
  expect B life 17
  expect [Ox] in graveyard

scenario A blocked creature stays blocked
  A field: [Brute]
  B field: [Cub]
  A attacks with [Brute]
  B blocks [Brute] with [Cub]
  A casts [Dart] targeting [Cub]
  expect B life 20
  expect [Brute] has 0 damage

scenario First strike has a step of its own
  A field: [Duelist]
  B field: [Cub]
  A attacks with [Duelist]
  B blocks [Duelist] with [Cub]
  go to first-strike damage
  expect now step first-strike damage
  expect now [Cub] in graveyard
  expect [Duelist] has 0 damage

scenario Double strike tramples over a dead blocker
  A field: [Twin]
  B field: [Mouse]
  A attacks with [Twin]
  B blocks [Twin] with [Mouse]
  expect B life 17

scenario Combat damage uses no stack, and priority follows
  A field: [Cub]
  B field: [Martyr]
  A attacks with [Cub]
  B blocks [Cub] with [Martyr]
  go to combat damage
  expect now stack empty
  expect illegal wrong-zone: B activates [Martyr] targeting [Cub]
  B casts [Dart] targeting [Cub]
  expect [Cub] in graveyard

scenario Protection prevents damage
  A field: [Brute]
  B field: [Paladin]
  A attacks with [Brute]
  B blocks [Brute] with [Paladin]
  expect [Paladin] has 0 damage

scenario Infect
  A field: [Blighter] (5 +1/+1 counters)
  A attacks with [Blighter]
  expect B life 20
  expect B loses

scenario A damage trigger
  A field: [Thief]
  A attacks with [Thief]
  expect A hand 1

scenario Prevented damage triggers nothing
  A field: [Thief]
  A attacks with [Thief]
  B casts [Mist]
  expect B life 20
  expect [Thief] does not trigger

scenario Becoming blocked triggers once
  A field: [Ronin]
  B field: [Wall], [Guard]
  A attacks with [Ronin]
  B blocks [Ronin] with [Wall], [Guard]
  expect [Ronin] is 2/2

scenario A creature that blinks is out of combat
  A field: [Brute]
  A attacks with [Brute]
  B casts [Blink] targeting [Brute]
  expect B life 20
`,
);

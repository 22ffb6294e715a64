import { card, rulings } from './cards';

rulings(
  [
    card('[Hasty] {R}', 'Creature — Goblin | Haste | 1/1'),
    card('[Charger] {3}{R}', 'Creature — Beast | {R}, Discard ~: Target attacking creature gets +3/+3 until end of turn. | 3/3'),
    card('[Tool] {2}', 'Artifact | {T}: You gain 1 life. | {T}: Tap target creature.'),
  ],
  `
scenario A response goes on top, and any other action waits
  A casts [Cub]
  B responds with [Dart] targeting A
  expect now stack: [Cub], [Dart]
  expect now priority B
  B casts [Slay] targeting [Cub]
  expect now stack: [Slay]
  expect now A life 18

scenario Passes are never required, but count
  A casts [Cub]
  A passes
  expect now priority B
  expect illegal no-priority: A responds with [Dart] targeting B
  B passes
  expect now [Cub] on field
  expect now priority A

scenario A player who has passed cannot act again in that step
  A passes
  expect illegal no-priority: A casts [Cub]
  B casts [Dart] targeting A
  A casts [Cub]

scenario Resolve takes one object, and resolve all the rest
  A casts [Cub]
  B responds with [Dart] targeting A
  B responds with [Muster]
  resolve
  expect now stack: [Cub], [Dart]
  resolve all
  expect now stack empty

scenario A step that is past
  go to end step
  expect illegal wrong-timing: go to main phase 2
  expect legal: go to end step

scenario Going to a skipped step stops after it
  go to combat damage
  expect now step end of combat

scenario An attack line straight after go to is the declaration
  A field: [Cub]
  B field: [Ox]
  go to declare attackers
  A attacks with [Cub]
  go to declare blockers
  B blocks [Cub] with [Ox]
  expect [Cub] in graveyard

scenario Any other line declares nothing
  A field: [Cub]
  go to declare attackers
  B casts [Dart] targeting A
  expect illegal wrong-timing: A attacks with [Cub]

scenario An attack line lets the stack empty first
  A casts [Hasty]
  A attacks with [Hasty]
  expect now step declare attackers
  expect step combat damage
  expect illegal wrong-timing: A casts [Cub]

scenario Only the active player attacks, and only the other blocks
  A field: [Cub], [Ox]
  B field: [Brute]
  expect illegal wrong-timing: B attacks with [Brute]
  expect illegal illegal-block: B blocks [Cub] with [Brute]
  A attacks with [Cub]
  expect illegal illegal-block: A blocks [Cub] with [Ox]

scenario Among copies, an action takes the one that fits
  A field: [Stinger] (tapped), [Stinger] (as ready)
  A hand: [Stinger]
  A activates [Stinger] targeting B
  expect [ready] is tapped
  A casts [Stinger]
  expect 3x [Stinger] on A field

scenario Copies that differ are fine when all are named
  A field: [Cub] (1 damage), [Cub]
  B field: [Cub]
  A attacks with 2x [Cub]
  expect B life 16

scenario A response with a creature card means its ability
  A field: [Cub]
  A attacks with [Cub]
  A responds with [Charger] targeting [Cub]
  expect B life 15

scenario A target tells which ability is meant
  A field: [Tool]
  B field: [Cub]
  A activates [Tool] targeting [Cub]
  expect [Cub] is tapped

scenario When a player loses, nothing more resolves
  B life: 2
  A casts [Study]
  A responds with [Dart] targeting B
  expect B loses
  expect A hand 0
  expect illegal: A casts [Cub]
`,
);

import { duels } from './cards';

duels(`
scenario One Normal Summon or Set, with the right Tributes
  A field: [Pup], [Husk]
  expect illegal cannot-pay: A normal summons [Titan] tributing [Pup]
  expect illegal cannot-pay: A normal summons [Brute] tributing [Pup]
  expect illegal illegal-choice: A normal summons [Brute] in defense
  A sets [Tyrant] tributing [Pup]
  expect [Tyrant] is face-down
  expect illegal limit-reached: A normal summons [Brute]
  expect illegal limit-reached: A flip summons [Tyrant]

scenario A position changes once a turn
  A field: [Guard]
  A changes [Guard] to defense
  expect [Guard] is in defense
  expect illegal limit-reached: A changes [Guard] to attack

scenario Five Main Monster Zones
  A field: 5x [Pup]
  expect illegal: A normal summons [Brute]
  expect illegal: A activates [Flock]
  expect legal: A normal summons [Tyrant] tributing [Pup]

scenario A Flip Summon has both windows
  A field: [Trapdoor] (set)
  B field: [Pup]
  A flip summons [Trapdoor]
  expect legal: B responds with [Deny]
  B responds with [Pit]
  expect [Pup] in graveyard
  expect [Trapdoor] in graveyard

scenario The negation window closes unless the next action answers it
  A normal summons [Brute]
  B responds with [Sip]
  expect illegal missed-timing: B chains [Deny]

scenario It stays open through an expectation and a pass
  A normal summons [Herald]
  expect now priority A
  A passes
  B responds with [Deny]
  expect [Herald] does not trigger
  expect illegal limit-reached: A normal summons [Brute]

scenario A negated Summon was not a proper one
  A graveyard: [Pup]
  A special summons [Exile]
  B responds with [Deny]
  expect illegal illegal-target: A activates [Raise] targeting [Exile]

scenario A proper one lets the monster come back
  A graveyard: [Pup]
  expect illegal forbidden: A normal summons [Exile]
  A special summons [Exile] banishing [Pup]
  A activates [Smite] targeting [Exile]
  A activates [Raise] targeting [Exile] in defense
  expect [Exile] is in defense

scenario A Summon by an effect can be answered, but not negated
  A graveyard: [Brute]
  A activates [Raise] targeting [Brute]
  resolve
  expect illegal: B responds with [Deny]
  expect legal: B responds with [Pit]

scenario At Chain Link 2 it cannot be answered either
  A graveyard: [Brute]
  A activates [Study]
  A chains [Return] targeting [Brute]
  resolve
  expect illegal missed-timing: B responds with [Pit]

scenario A Summon just after Chain Link 1 resolves can be negated today
  A hand: [Brute]
  A activates [Encore]
  resolve
  B responds with [Deny]
  expect [Brute] in graveyard

scenario Not in Edison
  game yugioh edison
  A hand: [Brute]
  A activates [Encore]
  resolve
  expect illegal: B responds with [Deny]

scenario Synchro Materials need a Tuner and the exact Level
  A field: [Fork], [Pup], [Guard], [Brute] (set)
  expect illegal cannot-pay: A synchro summons [Chord] using [Pup], [Guard]
  expect illegal cannot-pay: A synchro summons [Chord] using [Fork], [Pup]
  expect illegal cannot-pay: A synchro summons [Chord] using [Fork], [Brute]
  A synchro summons [Chord]
  expect [Guard] in graveyard

scenario Xyz Materials are attached, detached, and lost with their monster
  A field: [Jester], [Dutiful]
  A xyz summons [Pair] using [Jester], [Dutiful]
  expect A graveyard 0
  A activates [Pair] paying [Jester]
  expect [Jester] misses timing
  A activates [Recall] targeting [Pair]
  expect [Pair] in extra deck
  expect [Dutiful] triggers

scenario A second Link Monster needs a zone that is pointed to
  A field: [Pup], [Husk], [Fork], [Guard]
  A link summons [Hub] using [Pup], [Husk]
  expect illegal: A link summons [Node] using [Guard]
  expect legal: A link summons [Node] using [Hub]
  expect illegal: A changes [Hub] to defense

scenario A Link Monster opens such a zone
  A field: [Pup], [Husk], [Fork]
  A link summons [Node] using [Pup]
  A link summons [Hub] using [Husk], [Fork]
  expect A field 2

scenario Fusion Materials must be what the card asks for
  A hand: [Brute], [Tyrant]
  A extra deck: [Alloy]
  expect illegal: A activates [Meld]

scenario A Ritual Summon takes no Tribute to spare
  A hand: [Idol], [Tyrant], [Pup]
  expect illegal: A activates [Rite] choosing [Idol], [Tyrant], [Pup]
  expect illegal forbidden: A normal summons [Idol]
  A activates [Rite]
  expect [Idol] on field
  expect [Pup] in hand

scenario A Pendulum Summon
  A hand: [Tyrant], [Pup], [Titan], [Guard]
  A activates [Low Pole]
  expect illegal: A pendulum summons [Pup]
  A activates [High Pole]
  expect illegal: A pendulum summons [Titan]
  A pendulum summons [Tyrant], [Pup]
  expect A field 4
  expect illegal limit-reached: A pendulum summons [Guard]
  A activates [Snap] targeting [Low Pole]
  expect [Low Pole] in extra deck

scenario Tokens vanish when they leave the field
  A activates [Flock]
  expect 2x [Wisp Token] on A field
  A activates [Recall] targeting [Wisp Token]
  expect A field 1
  expect A hand 0
`);

import { duels } from './cards';

duels(`
scenario At Chain Link 1 a "When" trigger is in time
  A field: [Jester]
  A activates [Smite] targeting [Jester]
  A activates [Jester]
  expect A hand 1

scenario At Chain Link 2 it misses, but "If" and mandatory triggers do not
  A field: [Jester], [Patient], [Dutiful]
  A activates [Study]
  A chains [Snap] targeting [Jester]
  expect illegal missed-timing: A activates [Jester]
  expect [Jester] misses timing
  A normal summons [Titan] tributing [Patient], [Dutiful]
  A activates [Patient]
  expect now chain: [Dutiful], [Patient]

scenario "Then" takes the timing away
  A field: [Jester]
  A activates [Smite Then] targeting [Jester]
  expect [Jester] misses timing

scenario "And if you do" does not
  A field: [Jester]
  A activates [Smite And] targeting [Jester]
  expect legal: A activates [Jester]

scenario Nor does a "then" that is declined
  A field: [Jester]
  A activates [Smite Maybe] targeting [Jester]
  A declines [Smite Maybe]
  A activates [Jester]
  expect not [Jester] misses timing

scenario A cost misses
  A hand: [Jester]
  A activates [Barter] discarding [Jester]
  expect [Jester] misses timing

scenario Synchro, Link and Ritual materials miss
  A field: [Jester] (as one), [Jester] (as two), [Jester] (as three), [Fork], [Pup]
  A hand: [Idol]
  A synchro summons [Chord] using [Fork], [one]
  expect [one] misses timing
  A link summons [Node] using [two]
  expect [two] misses timing
  A activates [Rite] choosing [Idol], [three], [Pup]
  expect [three] misses timing

scenario Fusion Materials miss
  A field: [Jester], [Guard]
  A extra deck: [Alloy]
  A activates [Meld]
  expect [Jester] misses timing

scenario Unless they leave at the same moment
  rule fusion-materials-simultaneous: on
  A field: [Jester], [Guard]
  A extra deck: [Alloy]
  A activates [Meld]
  expect legal: A activates [Jester]

card [Sore Loser]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  You can pay 100 LP; gain 200 LP. When this card is destroyed: You can draw 1 card.

scenario A negated activation is no event
  A field: [Sore Loser]
  A activates [Sore Loser]
  B chains [Veto]
  A activates [Sore Loser] effect 2
  expect A hand 1
  expect A life 7900

scenario A negated effect is one
  A field: [Gunner], [Jester], [Muffle]
  A activates [Gunner]
  B chains [Snap] targeting [Jester]
  expect [Gunner] is negated
  expect [Jester] misses timing

scenario So is a link that does nothing
  A field: [Jester]
  A activates [Smite] targeting [Jester]
  B chains [Snap] targeting [Jester]
  expect [Smite] resolves without effect
  expect [Jester] misses timing

scenario Mandatory before optional, and the turn player first
  A field: [Patient], [Dutiful]
  B field: [Patient], [Dutiful]
  A activates [Purge]
  B activates [Patient]
  A activates [Patient]
  expect now chain: A's [Dutiful], B's [Dutiful], A's [Patient], B's [Patient]

scenario A player orders their own triggers today
  A field: [Dutiful], [Pup]
  A hand: [Great Herald]
  A normal summons [Great Herald] tributing [Dutiful]
  A orders [Great Herald], [Dutiful]
  expect now chain: [Great Herald], [Dutiful]

card [Great Herald]
  Level 6 DARK Fiend Effect Monster
  2000/1000
  If this card is Summoned: Gain 100 LP.

scenario In Edison the earlier goes first
  game yugioh edison
  A field: [Dutiful]
  A normal summons [Great Herald] tributing [Dutiful]
  expect illegal illegal-choice: A orders [Great Herald], [Dutiful]
  expect now chain: [Dutiful], [Great Herald]

scenario In the OCG hidden triggers come last
  game yugioh ocg
  A hand: 2x [Mourner]
  A field: [Pup]
  B field: [Patient]
  A activates [Purge]
  A activates [Mourner]
  expect illegal limit-reached: A activates [Mourner]
  B activates [Patient]
  expect now chain: [Patient], [Mourner]

scenario A trigger whose card has moved is lost today
  A field: [Dutiful]
  B activates [Sip]
  A chains [Snap] targeting [Dutiful]
  expect [Dutiful] triggers
  A activates [Raise] targeting [Dutiful]
  A activates [Smite Away] targeting [Dutiful]
  expect A life 8500

card [Smite Away]
  Normal Spell
  Target 1 monster on the field; destroy it, then banish all monsters in your GY.

scenario In Edison it still activates
  game yugioh edison
  A field: [Dutiful]
  A activates [Smite Away] targeting [Dutiful]
  expect A life 8500

card [Farewell]
  Level 6 WIND Machine Synchro Effect Monster
  2000/2000
  1 Tuner + 1+ non-Tuner monsters
  If this card leaves the field: Gain 500 LP.

scenario Today nothing triggers from a face-down Extra Deck
  A field: [Farewell]
  B activates [Recall] targeting [Farewell]
  expect [Farewell] does not trigger

scenario In Edison it does
  game yugioh edison
  A field: [Farewell]
  B activates [Recall] targeting [Farewell]
  expect A life 8500

scenario An optional trigger that a line lets go by is gone
  A normal summons [Greeter]
  expect now chain empty
  expect illegal: A activates [Greeter]
  expect [Greeter] does not trigger

scenario Phase triggers go in separate chains
  start: A standby phase
  A field: 2x [Dawn Bell]
  expect now chain: [Dawn Bell]
  expect A life 8200

scenario An optional phase trigger waits for its phase, once
  A field: [Dusk Bell]
  B field: [Dusk Bell]
  expect illegal wrong-timing: A activates [Dusk Bell]
  go to end phase
  A activates [Dusk Bell]
  B activates [Dusk Bell]
  expect now chain: B's [Dusk Bell]
  expect illegal limit-reached: A activates [Dusk Bell]

scenario A negated phase trigger comes again in Edison
  game yugioh edison
  start: A standby phase
  A field: [Dawn Bell]
  B responds with [Retort]
  expect A life 8100

scenario Today it does not
  start: A standby phase
  A field: [Dawn Bell]
  B responds with [Retort]
  expect A life 8000

scenario "Once per turn" belongs to one copy, and starts afresh when it comes back
  A field: [Gunner] (as one), [Gunner] (as two)
  A activates [one]
  expect illegal limit-reached: A activates [one]
  A activates [two]
  A activates [Smite] targeting [one]
  A activates [Raise] targeting [one]
  A activates [one]
  expect B life 6800

scenario "Only use" is shared by name, and spent even when negated
  A field: [Sniper] (as one), [Sniper] (as two)
  A activates [one]
  B chains [Veto]
  expect illegal limit-reached: A activates [two]

scenario "Only activate" is given back when the activation is negated
  A hand: 3x [Lesson]
  A activates [Lesson]
  B chains [Veto]
  A activates [Lesson]
  expect illegal limit-reached: A activates [Lesson]
`);

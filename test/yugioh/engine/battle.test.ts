import { duels } from './cards';

duels(`
scenario Damage between Attack and Defense Position monsters
  A field: [Brute], [Tyrant], [Pikeman]
  B field: [Guard] (defense), [Pup], [Husk] (defense)
  expect illegal illegal-attack: A attacks directly with [Brute]
  A attacks [Guard] with [Brute]
  expect A life 7800
  expect illegal illegal-attack: A attacks [Pup] with [Brute]
  A attacks [Pup] with [Tyrant]
  A attacks [Husk] with [Pikeman]
  expect B life 4500
  expect B field 1

scenario Two monsters with 0 ATK survive today
  A field: [Husk]
  B field: [Husk]
  A attacks [Husk] with [Husk]
  expect B field 1

scenario They destroy each other in Edison
  game yugioh edison
  A field: [Husk]
  B field: [Husk]
  A attacks [Husk] with [Husk]
  expect A field 0

scenario One chain answers the declaration
  A field: [Brute]
  A attacks directly with [Brute]
  expect legal: B responds with [Ambush]
  B responds with [Sip]
  resolve
  expect illegal missed-timing: B responds with [Ambush]
  expect B life 6300

scenario A replay is no declaration
  A field: [Brute]
  A attacks directly with [Brute]
  B responds with [Flock]
  A attacks [Wisp Token] with [Brute]
  expect illegal missed-timing: B responds with [Ambush]
  expect B field 1

scenario A cancelled attack is spent
  A field: [Brute]
  expect illegal wrong-timing: A cancels the attack
  A attacks directly with [Brute]
  B responds with [Flock]
  A cancels the attack
  expect illegal illegal-attack: A attacks [Wisp Token] with [Brute]
  go to main phase 2
  expect illegal: A changes [Brute] to defense

scenario An attacker that is turned face-down stops
  A field: [Brute]
  A attacks directly with [Brute]
  B responds with [Hide] targeting [Brute]
  expect B life 8000

card [Snare]
  Normal Trap
  When an opponent's monster declares an attack: Target the attacking monster; banish that target.

scenario It is then no longer the attacking monster
  A field: [Brute]
  A attacks directly with [Brute]
  B responds with [Snare]
  A chains [Hide] targeting [Brute]
  expect [Snare] resolves without effect

card [Spite]
  Level 2 EARTH Insect Flip Effect Monster
  400/600
  FLIP: Target 1 monster on the field; destroy it.

scenario A monster destroyed by battle cannot be picked as a target
  A field: [Brute]
  B field: [Spite] (set)
  A attacks [Spite] with [Brute]
  expect illegal illegal-target: B targets [Spite] with [Spite]
  expect [Brute] in graveyard

scenario The Damage Step admits changes of ATK only before calculation
  A field: [Brute]
  A attacks directly with [Brute]
  go to before damage calculation
  expect illegal damage-step: B activates [Recall] targeting [Brute]
  expect legal: A activates [Pump] targeting [Brute]
  go to damage calculation
  expect illegal damage-step: A activates [Pump] targeting [Brute]
  expect illegal damage-step: A activates [Booster]

scenario In Edison a monster may do it in calculation, in one chain
  game yugioh edison
  A field: [Brute]
  A hand: 2x [Booster]
  B field: [Tyrant]
  A attacks [Tyrant] with [Brute]
  go to damage calculation
  A activates [Booster]
  expect legal: A chains [Booster]
  expect illegal damage-step: A activates [Booster]
  expect B life 7600

scenario A flipped monster's continuous effect applies at once
  A field: [Tyrant]
  B field: [Captain] (set), [Guard]
  A attacks [Captain] with [Tyrant]
  go to before damage calculation
  expect now [Guard] has 2000 ATK
  go to after damage calculation
  expect now [Captain] on field
  expect now [Guard] has 1500 ATK
  expect [Captain] in graveyard

scenario Today a Flip effect comes after calculation, where a Spell may negate it
  A field: [Brute]
  B field: [Trapdoor] (set)
  A attacks [Trapdoor] with [Brute]
  go to after damage calculation
  A chains [Retort]
  expect [Brute] on field

scenario In Edison it has its own part, where only a Counter Trap may
  game yugioh edison
  A field: [Brute]
  B field: [Trapdoor] (set)
  A attacks [Trapdoor] with [Brute]
  go to after damage calculation
  expect now chain empty
  go to resolve effects
  expect illegal damage-step: A chains [Retort]
  expect legal: A chains [Veto]
  expect [Brute] in graveyard

scenario A trigger on the other monster waits for that part too
  game yugioh edison
  A field: [Raider]
  B field: [Grappler]
  A attacks [Grappler] with [Raider]
  A activates [Raider]
  expect now step after damage calculation
  B activates [Grappler]
  expect now step resolve effects
  expect [Raider] in banished

scenario Ending the turn after calculation goes ahead of its triggers
  game yugioh edison
  A field: [Raider]
  A attacks directly with [Raider]
  go to after damage calculation
  B activates [Curfew]
  expect step end phase
  expect [Raider] does not trigger

scenario Being destroyed by battle is the last thing that happens
  A field: [Tyrant]
  B field: [Jester]
  A attacks [Jester] with [Tyrant]
  B activates [Jester]
  expect now step end of damage step
  expect B hand 1

scenario In Edison a fallen victor triggers, unless it must send its victim to the GY
  game yugioh edison
  A field: [Victor], [Reaver]
  B field: 2x [Brute]
  A attacks [Brute] with [Victor]
  expect A life 8500
  A attacks [Brute] with [Reaver]
  expect illegal: A activates [Reaver]

scenario Today it does not
  A field: [Victor]
  B field: [Brute]
  A attacks [Brute] with [Victor]
  expect [Victor] does not trigger

card [Night Watch]
  Level 4 DARK Fiend Effect Monster
  1000/1000
  At the end of the Battle Phase: Gain 100 LP.

scenario The way to Main Phase 2 leads through the End Step, and the way to the End Phase need not
  A field: [Night Watch]
  go to main phase 2
  expect A life 8100
  next turn
  go to end phase
  expect A life 8100
`);

duels(`
card [Avenger]
  Level 4 DARK Warrior Effect Monster
  1000/1000
  After damage calculation, when this card is destroyed by battle with an opponent's monster: Banish that monster.

scenario Being marked as destroyed is enough for text that names that moment
  A field: [Brute]
  B field: [Avenger]
  A attacks [Avenger] with [Brute]
  go to after damage calculation
  expect now chain: [Avenger]
  expect [Brute] in banished
`);

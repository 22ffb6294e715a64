import { duels } from './cards';

duels(`
card [Tether]
  Continuous Trap
  Activate this card by targeting 1 monster in your GY; Special Summon that target in Attack Position. When this card leaves the field, destroy that monster.

scenario A card keeps its monster in mind
  A graveyard: [Brute]
  A activates [Tether] targeting [Brute]
  B activates [Snap] targeting [Tether]
  expect [Brute] in graveyard

scenario Until the monster is turned face-down
  A graveyard: [Brute]
  A activates [Tether] targeting [Brute]
  A activates [Hide] targeting [Brute]
  B activates [Snap] targeting [Tether]
  expect [Brute] on field

card [Wanderer]
  Level 4 WIND Warrior Effect Monster
  1000/1000
  Once per turn: You can banish this card. During your next Standby Phase: Special Summon this card banished by this effect.

scenario A follow-up waits for its turn
  A field: [Wanderer]
  A activates [Wanderer]
  next turn
  go to main phase 1
  expect [Wanderer] in banished
  next turn
  go to main phase 1
  expect [Wanderer] on field

card [Swarm]
  Quick-Play Spell
  Special Summon 2 "Gnat Tokens" (Insect/WIND/Level 1/ATK 0/DEF 0). You cannot Summon other monsters the turn you activate this card (but you can Normal Set).

scenario An oath spares its own Summon, and binds the rest of the turn
  A activates [Swarm]
  expect A field 2
  expect illegal forbidden: A normal summons [Brute]
  expect legal: A sets [Brute]

scenario It cannot be sworn once it has been broken
  A normal summons [Brute]
  expect illegal forbidden: A activates [Swarm]

card [Statue]
  Continuous Trap
  Special Summon this card in Defense Position as a Normal Monster (Rock/EARTH/Level 4/ATK 0/DEF 2200). (This card is also still a Trap.)

scenario A Trap becomes a monster
  A activates [Statue]
  expect [Statue] is 0/2200
  A activates [Purge]
  expect [Statue] in graveyard

card [Wager]
  Normal Spell
  Toss a coin and call it. If you call it right, draw 2 cards. If you call it wrong, your opponent draws 2 cards.

scenario Chance is answered by the scenario
  A activates [Wager] choosing heads
  coin: tails
  expect B hand 2

card [Dial]
  Level 4 EARTH Machine Effect Monster
  0/0
  Once per turn: You can choose a number from 1 to 3, then send that many cards from the top of your Deck to the GY; gain 100 LP.

scenario A number is declared with x or as a choice
  A field: [Dial]
  expect illegal illegal-choice: A activates [Dial] x 4
  expect legal: A activates [Dial] choosing 3
  A activates [Dial] x 2
  expect A graveyard 2

card [Berserker]
  Level 4 FIRE Warrior Effect Monster
  1700/0
  This card must attack if able.

scenario A monster that must attack does so in the Battle Phase
  A field: [Berserker]
  go to main phase 2
  expect B life 6300

card [Wither]
  Quick-Play Spell
  Target 1 face-up monster on the field; halve its ATK until the end of this turn.

scenario Halving takes in earlier gains, and later ones are added in full
  A field: [Guard], [Captain]
  A activates [Wither] targeting [Guard]
  expect [Guard] has 1000 ATK
  A activates [Pump] targeting [Guard]
  expect [Guard] has 2000 ATK

card [Sleeper]
  Level 4 DARK Zombie Gemini Effect Monster
  1000/1000
  This card is treated as a Normal Monster while face-up on the field or in the GY. While this card is a Normal Monster on the field, you can Normal Summon it to have it become an Effect Monster with this effect.
  ● Once per turn: You can draw 1 card.

scenario A Gemini monster needs a second Normal Summon
  A field: [Sleeper]
  expect illegal: A activates [Sleeper]
  A normal summons [Sleeper]
  A activates [Sleeper]
  expect A hand 1
`);

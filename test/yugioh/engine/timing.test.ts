import { duels } from './cards';

duels(`
scenario Priority passes back and forth, and two passes resolve the chain
  A activates [Study]
  expect now priority B
  expect illegal no-priority: A passes
  B passes
  expect now priority A
  A passes
  expect now chain empty
  expect now priority A
  expect A hand 1

scenario A player who has passed cannot add a link
  A activates [Study]
  B chains [Sip]
  A passes
  expect illegal no-priority: A chains [Flock]
  expect legal: B chains [Flock]

scenario Two passes in an open game state end the phase
  start: A standby phase
  A passes
  B passes
  expect now step main phase 1

scenario Spell Speeds
  A field: [Gunner], [Sip] (set), [Veto] (set)
  A activates [Study]
  expect illegal spell-speed: A chains [Gunner]
  B chains [Veto]
  expect illegal spell-speed: A chains [Sip]
  A chains [Veto]
  expect [Study] resolves

scenario Spell Speed 1 needs its player's Main Phase
  B hand: [Study]
  expect illegal wrong-timing: B activates [Study]
  go to battle phase
  expect illegal wrong-timing: A activates [Smite Also]
  expect illegal wrong-timing: go to main phase 1

scenario Set Traps and Quick-Play Spells wait a turn, and Normal Spells do not
  B hand: [Snap]
  A sets [Sip]
  A sets [Flock]
  A sets [Study]
  expect illegal wrong-timing: A activates [Sip]
  expect illegal wrong-timing: A activates [Flock]
  expect illegal wrong-timing: B activates [Snap] targeting [Sip]
  A activates [Study]
  next turn
  A activates [Sip]
  expect A life 8100

scenario A Trap in the hand cannot be activated
  A hand: [Sip]
  expect illegal wrong-zone: A activates [Sip]

scenario Ignition priority
  game yugioh edison
  A normal summons [Bomber]
  A responds with [Bomber]
  expect B life 7300

scenario No Ignition priority today
  A normal summons [Bomber]
  expect illegal wrong-timing: A responds with [Bomber]
  expect legal: A activates [Bomber]

scenario A rule line brings it back
  rule ignition-priority: on
  A normal summons [Bomber]
  expect legal: A responds with [Bomber]

scenario A trigger takes Ignition priority away
  game yugioh edison
  A field: [Bomber]
  A normal summons [Herald]
  expect illegal spell-speed: A responds with [Bomber]
  resolve
  expect illegal wrong-timing: A responds with [Bomber]

scenario A declined trigger passes priority only where the rule says so
  game yugioh edison
  A normal summons [Greeter]
  expect illegal no-priority: A responds with [Flock]
  expect now priority B

scenario Today the turn player keeps it
  A normal summons [Greeter]
  expect legal: A responds with [Flock]

scenario A fast "When" effect answers its event at any link of the first chain, and no later
  A normal summons [Brute]
  B responds with [Sip]
  A chains [Flock]
  expect legal: B chains [Pit]
  expect A field 3
  expect illegal missed-timing: B activates [Pit]

scenario It has nothing to answer if the event never happened
  expect illegal condition-not-met: B activates [Pit]

scenario An activation is answered only by the very next link
  A field: [Trapdoor] (set)
  B field: [Pup]
  A flip summons [Trapdoor]
  A chains [Flock]
  expect illegal missed-timing: B chains [Retort]

card [Rebuke]
  Counter Trap
  When a monster effect is activated: Negate the activation, and if you do, destroy that monster.

scenario A negation does not need the card to be where it can be destroyed
  A field: [Bomber]
  A activates [Bomber]
  B chains [Rebuke]
  expect B life 8000

scenario A mandatory Quick Effect joins the chain by itself
  B field: [Censor]
  A activates [Study]
  expect now chain: [Study], [Censor]
  expect [Study] does not resolve

scenario The first turn has no draw today, and no Battle Phase
  start: A draw phase, turn 1
  A field: [Brute]
  expect A hand 0
  expect illegal wrong-timing: A attacks directly with [Brute]
  next turn
  expect B hand 1

scenario It has a draw in Edison
  game yugioh edison
  start: A draw phase, turn 1
  expect A hand 1

scenario The hand-size discard starts optional triggers today
  A hand: 6x [Blank], [Patient]
  go to end phase
  A discards [Patient]
  A activates [Patient]
  expect A hand 7

scenario It does not in Edison
  game yugioh edison
  A hand: 6x [Blank], [Patient]
  go to end phase
  A passes
  B passes
  A discards [Patient]
  expect illegal: A activates [Patient]

scenario Nothing resolves once a player has lost
  A field: [Bomber]
  B life: 700
  A activates [Study]
  resolve
  A activates [Bomber]
  expect A wins
  expect illegal: A activates [Toll]

scenario A cost may take the last LP today
  A life: 1000
  A activates [Toll]
  expect A loses
  expect A hand 0

scenario Not in Edison
  game yugioh edison
  A life: 1000
  expect illegal cannot-pay: A activates [Toll]
`);

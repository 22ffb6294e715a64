import { expect, test } from 'vitest';
import { yugioh } from '../../../server/src/yugioh';
import { play } from '../../support/play';
import { phrases } from './table';

const LANE = `
card [Still Lane]
  Normal Trap
  Target 1 face-up monster on the field; negate its effects, then if this card was Set before activation and is on the field at resolution, for the rest of this turn all other Spell/Trap effects in this column are negated.
  If you control no monsters, you can activate this card from your hand.
card [Sapper]
  Level 4 EARTH Warrior Effect Monster
  1000/1000
  Once per turn: You can inflict 500 damage to your opponent.
card [Tonic]
  Normal Spell
  Gain 300 LP.
`;

const FENCE = `
card [Thorn Fence]
  Normal Spell
  After this card's activation, it remains on the field, but you must destroy it during the End Phase of your opponent's 2nd turn.
  When this card is activated: Gain 100 LP. Monsters your opponent controls cannot declare an attack.
`;

phrases(`${LANE}${FENCE}
scenario A Trap from the hand leaves its column alone
  A field: [Sapper]
  B hand: [Still Lane]
  A activates [Sapper]
  B chains [Still Lane] targeting [Sapper]
  A activates [Tonic]
  expect B life 8000
  expect A life 8300

scenario A monster with no effect has none to negate
  A field: [Knight], [Sapper]
  A activates [Sapper]
  expect illegal: B chains [Still Lane] targeting [Knight]
  B chains [Still Lane] targeting [Sapper]
  expect B life 8000

scenario A Spell that remains for two of the opponent's turns
  B field: [Knight]
  A activates [Thorn Fence]
  next turn
  expect illegal: B attacks directly with [Knight]
  next turn
  next turn
  expect [Thorn Fence] on field
  next turn
  expect [Thorn Fence] in graveyard

card [Sidecar]
  Level 2 LIGHT Machine Union Effect Monster
  600/600
  Cannot be destroyed by battle.
card [Split Charge]
  Quick-Play Spell
  During your Battle Phase, you can use this effect on 1 Warrior monster that has attacked this turn and is equipped with a Union monster. Change the Union monster back to a monster. Also, that target may attack again this turn.
scenario A Union monster comes off, and its carrier attacks again
  A field: [Knight], [Sidecar] (attached to [Knight])
  A hand: [Split Charge]
  go to battle step
  expect illegal: A activates [Split Charge] targeting [Knight]
  A attacks directly with [Knight]
  expect B life 6200
  A activates [Split Charge] targeting [Knight]
  A attacks directly with [Sidecar]
  A attacks directly with [Knight]
  expect B life 3800
  expect illegal: A attacks directly with [Knight]

card [Unname]
  Quick-Play Spell
  Target 1 monster in either GY; banish it, and if you do, until the end of this turn, its effects are negated, as well as the activated effects and effects on the field of monsters with the same original name.
card [Heckler]
  Level 1 FIRE Fiend Effect Monster
  0/0
  (Quick Effect): You can discard this card; inflict 700 damage to your opponent.
scenario Negating by name reaches an effect from the hand, now and later in the turn
  A hand: [Unname]
  B hand: [Heckler] (as one), [Heckler] (as two)
  A activates [Tonic]
  B chains [one]
  A chains [Unname] targeting [one]
  resolve
  B activates [two]
  expect A life 8300
scenario Negating by name reaches the field, and ends
  B graveyard: [Sapper] (as dead)
  A field: [Sapper] (as live)
  A activates [Unname] targeting [dead]
  A activates [live]
  expect B life 8000
  next turn
  next turn
  go to main phase 1
  A activates [live]
  expect B life 7500

card [Clean Slate]
  Normal Spell
  Each player discards their entire hand, then each player draws the same number of cards they discarded.
card [Mourner]
  Level 1 DARK Fairy Effect Monster
  0/0
  When this card is discarded: You can gain 500 LP.
scenario Each player draws their own number
  A hand: [Clean Slate], [Grub]
  B hand: [Knight], [Piper]
  A activates [Clean Slate]
  expect A hand 1
  expect B hand 2
  expect B graveyard 2
scenario One hand is enough, and the draw still comes last
  B hand: [Mourner]
  A activates [Clean Slate]
  expect A hand 0
  expect B hand 1
  expect [Mourner] misses timing

card [Slow Post]
  Normal Spell
  Banish 1 monster from your Deck. During your 2nd Standby Phase after this card's activation, add that card to your hand.
scenario Counting Standby Phases
  A deck: [Knight]
  A activates [Slow Post]
  next turn
  next turn
  go to main phase 1
  expect [Knight] in banished
  next turn
  next turn
  go to main phase 1
  expect [Knight] in hand

card [Hostages]
  Normal Spell
  Each player chooses 1 face-up monster they control and switches control of those monsters.
scenario Each player picks their own monster to hand over
  A field: [Grub], [Piper]
  B field: [Knight], [Dusk Moth]
  A activates [Hostages] choosing [Grub]
  B chooses [Dusk Moth] for [Hostages]
  expect [Grub] on B field
  expect [Dusk Moth] on A field

card [Tripwire]
  Normal Trap
  Negate the next attack this turn from an opponent's monster.
scenario The next attack, and only that one
  A field: [Knight], [Grub]
  B activates [Tripwire]
  A attacks directly with [Knight]
  A attacks directly with [Grub]
  expect B life 7500
scenario The next attack may be the one under way
  A field: [Knight], [Grub]
  A attacks directly with [Knight]
  B responds with [Tripwire]
  A attacks directly with [Grub]
  expect B life 7500

card [Burr]
  Level 1 EARTH Plant Effect Monster
  0/2000
  After damage calculation, if this card was attacked, and was face-down at the start of the Damage Step: Gain 400 LP.
scenario Face-down at the start of the Damage Step
  A field: [Knight], [Grub]
  B field: [Burr] (set)
  A attacks [Burr] with [Knight]
  A attacks [Burr] with [Grub]
  expect B life 8400

card [First Frost]
  Normal Spell
  At the start of your Main Phase 1: Until your next turn, neither player can play or Set Spells or Traps.
scenario A ban that lasts until your next turn
  A activates [First Frost]
  expect illegal: A activates [Tonic]
  next turn
  go to main phase 1
  expect illegal: B sets [Tripwire]
  next turn
  go to main phase 1
  expect legal: A activates [Tonic]
scenario The start of the phase is over once anything is done
  A normal summons [Grub]
  expect illegal wrong-timing: A activates [First Frost]

card [Umbrella]
  Normal Trap
  When a card or effect is activated that would destroy 2 or more monsters you control: Negate the effect.
card [Hail]
  Normal Spell
  Destroy all Insect monsters on the field.
scenario Two of yours would be destroyed
  B field: [Grub], [Dusk Moth]
  A activates [Hail]
  B chains [Umbrella]
  expect [Grub] on field
scenario Only one of the two is yours
  A field: [Grub]
  B field: [Dusk Moth], [Knight]
  A activates [Hail]
  expect illegal: B chains [Umbrella]

card [Sexton]
  Counter Trap
  When a card or effect is activated that includes any of these effects: Negate the activation.
  ● Special Summon a monster from the GY.
  ● Banish a card(s) from the GY.
card [Raise]
  Normal Spell
  Target 1 monster in your GY; Special Summon it.
scenario An effect that reaches into the GY
  A graveyard: [Knight]
  A activates [Tonic]
  expect illegal: B chains [Sexton]
  A activates [Raise] targeting [Knight]
  B chains [Sexton]
  expect [Knight] in graveyard

card [Peek]
  Normal Spell
  Draw 1 card.
card [Padlock]
  Normal Trap
  If a card is added from the Deck to your opponent's hand, except during the Draw Phase: This turn, cards cannot be added from either player's Deck to the hand.
scenario Nothing more comes from the Deck
  A hand: 2x [Peek]
  A activates [Peek]
  resolve
  B responds with [Padlock]
  resolve
  expect illegal: A activates [Peek]

card [Landslide]
  Normal Trap
  If your opponent Normal or Special Summoned 2 or more monsters this turn: Tribute all face-up monsters on the field, then Special Summon 1 "Rubble Token" (Rock/EARTH/Level 1/ATK ?/DEF ?) (this Token's ATK/DEF become the combined original ATK/DEF of the Tributed monsters).
scenario Counting Summons, and a Token made of what was Tributed
  A graveyard: [Knight]
  A normal summons [Grub]
  expect illegal: B responds with [Landslide]
  A activates [Raise] targeting [Knight]
  B activates [Landslide]
  expect [Rubble Token] is 2300/1600

card [Retort]
  Normal Spell
  If your opponent has activated a monster effect during your Main Phase this turn: Gain 900 LP.
scenario What was done in another phase does not count
  start: A standby phase
  B hand: 2x [Heckler]
  B activates [Heckler]
  go to main phase 1
  expect illegal: A activates [Retort]
  B activates [Heckler]
  A activates [Retort]
  expect A life 7500

card [Husk]
  Level 3 DARK Insect Effect Monster
  0/0
  When this card is destroyed: Its owner can Special Summon 1 Insect monster from their hand.
scenario Its owner can
  B field: [Husk]
  B hand: [Grub]
  A activates [Hail]
  B activates [Husk]
  expect [Grub] on B field

card [Nap]
  Normal Spell
  Change all face-down monsters your opponent controls to face-up Defense Position, then draw cards equal to the number of monsters changed face-up by this effect.
scenario Counting what was turned face-up
  B field: [Grub] (set), [Piper] (set), [Knight]
  A activates [Nap]
  expect A hand 2
`);

test('a count of turns that began before the scenario makes the verdict unknown', () => {
  expect(play(yugioh, `${FENCE}\nscenario Doubt\n  A field: [Thorn Fence]\n  next turn\n  next turn\n`)[0]?.verdict).toBe('unknown');
});

import { expect, test } from 'vitest';
import { phrases, playable } from './table';

phrases(`
card [Usher]
  Level 4 EARTH Warrior Effect Monster
  100/100
  When this card is Normal Summoned: You can Special Summon 1 Insect monster from your hand, then if this card is in Attack Position, change it to Defense Position.
card [Heir]
  Level 6 EARTH Rock Effect Monster
  100/100
  If this card was Tribute Summoned by Tributing an Insect monster, it gains 500 ATK.
card [Magpie]
  Rank 2 WIND Winged Beast Xyz Effect Monster
  100/100
  2 Level 2 monsters
  When you activate a Quick-Play Spell Card (Quick Effect): You can attach that card on the field to this card as material, then gain 100 LP.
card [Host]
  Level 4 EARTH Insect Effect Monster
  100/100
  If another Insect monster(s) is Special Summoned to your field, while you control this monster: Gain 500 LP.
card [Swarm]
  Normal Spell
  Target 2 monsters in your GY; Special Summon them.
card [Snob]
  Level 3 DARK Fiend Effect Monster
  100/100
  If you control a monster that is not a "Snob" monster, destroy this card.
card [Heirloom]
  Equip Spell
  You can only control 1 "Heirloom". The equipped monster gains 100 ATK.
card [Odd Squire]
  Level 3 EARTH Warrior Effect Monster
  100/100
  Once per turn: You can target 1 Equip Spell in your GY; equip that target to this card.
card [Signpost]
  Link-1 (left) EARTH Rock Link Monster
  ATK 100
  1 monster
card [Rampart]
  Normal Spell
  Increase the DEF of 1 face-up monster on the field by 300 points until the end of this turn.

scenario "It" is this card once a condition has spoken of it
  A hand: [Grub]
  A normal summons [Usher]
  A activates [Usher]
  expect [Usher] is in defense

scenario A face-down Tribute counts for what it is
  A field: [Grub] (set)
  A normal summons [Heir] tributing [Grub]
  expect [Heir] has 600 ATK

scenario A Spell that is answered can be attached
  A field: [Magpie]
  B field: [Knight]
  A activates [Smite] targeting [Knight]
  A chains [Magpie]
  expect A life 8100
  expect [Knight] in graveyard

scenario A monster that must be there already does not see those that come with it
  A graveyard: [Host], [Grub]
  A activates [Swarm] targeting [Host], [Grub]
  expect A life 8000

scenario A face-down monster is not of the archetype
  A field: [Snob]
  A sets [Grub]
  expect [Snob] in graveyard

scenario A second copy cannot be equipped
  A field: [Odd Squire]
  A graveyard: [Heirloom] (as spare)
  A hand: [Heirloom] (as first)
  A activates [first] targeting [Odd Squire]
  resolve
  expect illegal: A activates [Odd Squire] targeting [spare]

scenario Older wording cannot raise the DEF of a Link Monster
  A field: [Signpost], [Grub]
  expect illegal: A activates [Rampart] targeting [Signpost]
`);

phrases(`
card [Tower]
  Rank 2 EARTH Rock Xyz Effect Monster
  100/100
  2 Level 2 monsters
  You can target 1 face-up monster you control; equip this card to that target.
card [Day Pass]
  Normal Spell
  Target 1 monster in your GY; Special Summon it. Its effects are negated and it is banished during the End Phase.
card [Tuning Peg]
  Normal Spell
  Target 1 face-up monster you control, and declare a Level from 1 to 6; that monster becomes that Level until the end of this turn.

scenario An Xyz Monster that becomes an Equip Card loses its materials
  A field: [Tower], [Knight], [Grub] (attached to [Tower])
  A activates [Tower] targeting [Knight]
  expect [Grub] in graveyard

scenario A Summoned monster with no effects to negate is still banished
  A graveyard: [Grub]
  A activates [Day Pass] targeting [Grub]
  go to end phase
  expect [Grub] in banished

scenario A monster is not given the Level that it has
  A field: [Grub]
  expect illegal: A activates [Tuning Peg] targeting [Grub] x 2
  expect legal: A activates [Tuning Peg] targeting [Grub] x 3
`);

phrases(`
card [Thrower]
  Level 4 EARTH Warrior Effect Monster
  2000/100
  At the end of the Damage Step, if this card battled a monster: Place that monster on the top of the Deck.
card [Substitution]
  Normal Spell
  Target 1 Insect monster you control; return it to the hand, then Special Summon 1 Insect monster from your hand with a different name from that monster.
card [Living Blade]
  Level 4 FIRE Fairy Effect Monster
  100/100
  You can target 1 Warrior monster you control; equip this monster from your hand or field to that target. You can only control 1 "Living Blade".
card [Awl]
  Equip Spell
  The equipped monster loses 100 DEF. If the equipped monster attacks a Defense Position monster, inflict piercing battle damage to your opponent.

scenario A monster that the battle destroyed is not returned
  A field: [Thrower]
  B field: [Knight]
  A attacks [Knight] with [Thrower]
  expect [Thrower] does not trigger

scenario The returned monster is not the one with a different name
  A field: [Grub]
  expect illegal: A activates [Substitution] targeting [Grub]

scenario Another one is
  A field: [Grub]
  A hand: [Dusk Moth]
  A activates [Substitution] targeting [Grub]
  expect [Dusk Moth] on field

scenario A second copy cannot equip itself
  A field: [Knight], [Living Blade]
  A hand: [Living Blade] (as second)
  expect illegal: A activates [second] targeting [Knight]

scenario Piercing from an Equip Card hurts its controller's opponent
  A field: [Grub] (defense)
  B field: [Knight]
  A activates [Awl] targeting [Knight]
  next turn
  B attacks [Grub] with [Knight]
  expect A life 8000
  expect B life 6600
`);

phrases(`
card [Envy]
  Normal Spell
  Target 1 monster on the field; it gains ATK equal to the ATK of the monster on the field with the highest ATK (your choice, if tied).
card [Bell Ringer]
  Rank 2 DARK Fiend Xyz Effect Monster
  1000/1000
  2 Level 2 monsters
  If an Xyz Monster you control would be destroyed, you can detach 1 material from that monster instead.
card [Hollow Bell]
  Rank 2 DARK Fiend Xyz Monster
  1000/1000
  2 Level 2 monsters
card [Odd Landslide]
  Normal Spell
  Destroy all monsters on the field.
card [Parting Shot]
  Normal Spell
  Target 1 monster you control; return it to the hand, and if you do, destroy all monsters your opponent controls with ATK less than or equal to that monster's original ATK.
card [Homecoming]
  Normal Spell
  Target 2 of your banished monsters; return them to the GY, and if you do, inflict 500 damage to your opponent.

scenario A tie for the highest ATK counts once
  A field: [Grub], [Knight]
  B field: [Knight] (as rival)
  A activates [Envy] targeting [Grub]
  A attacks [rival] with [Grub]
  expect B life 7500

scenario What one monster pays saves no other
  A field: [Grub], [Piper], [Hollow Bell]
  A extra deck: [Bell Ringer]
  A xyz summons [Bell Ringer] using [Grub], [Piper]
  A activates [Odd Landslide]
  A chooses [Grub] for [Bell Ringer]
  expect [Bell Ringer] on field
  expect [Hollow Bell] in graveyard

scenario A target's original ATK is known before it moves
  A field: [Grub]
  B field: [Knight]
  expect illegal: A activates [Parting Shot] targeting [Grub]

scenario A return to the GY leads on
  A banished: [Grub], [Piper]
  A activates [Homecoming] targeting [Grub], [Piper]
  expect B life 7500
`);

test('a change that is declared early but kept for the Damage Step is unread', () => {
  const text = 'If this card attacks: It gains 200 ATK';
  expect(playable('Level 4 DARK Fiend Effect Monster', `${text} during the Damage Step only.`)).toBe(false);
  expect(playable('Level 4 DARK Fiend Effect Monster', `${text} until the end of the Damage Step.`)).toBe(true);
});

test('an activation that acts on "any" monsters is unread', () => {
  expect(playable('Field Spell', 'When you activate this card, change any Attack Position monster(s) to Defense Position.')).toBe(false);
});

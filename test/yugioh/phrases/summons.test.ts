import { phrases } from './table';

phrases(`
card [Twilight]
  Level 6 DARK Fiend Effect Monster
  2000/2000
  Cannot be Normal Summoned/Set. Must first be Special Summoned (from your hand) by banishing 1 LIGHT and 1 DARK monster from your GY.
scenario A Summoning condition and its procedure
  A graveyard: [Knight], [Dusk Moth]
  A field: [Grub]
  expect illegal: A normal summons [Twilight] tributing [Grub]
  A special summons [Twilight]
  expect [Knight] in banished

card [Hasty Giant]
  Level 7 EARTH Rock Effect Monster
  2800/0
  You can Normal Summon this card without Tributing, but its original ATK becomes 1400.
scenario A Normal Summon at a price
  A normal summons [Hasty Giant]
  expect [Hasty Giant] has 1400 ATK

card [Weld]
  Normal Spell
  Fusion Summon 1 Fusion Monster from your Extra Deck, by banishing Fusion Materials mentioned on it from your field or GY.
card [Moth Knight]
  Level 6 DARK Warrior Fusion Monster
  2500/2000
  1 "Moth" monster + 1 Warrior monster
scenario A Fusion Summon that banishes its materials
  A graveyard: [Dusk Moth], [Knight]
  A extra deck: [Moth Knight]
  A activates [Weld]
  expect [Moth Knight] on field
  expect [Dusk Moth] in banished

card [Rite]
  Ritual Spell
  This card is used to Ritual Summon "Idol". You must also Tribute monsters from your hand or field whose total Levels equal 6 or more.
card [Idol]
  Level 6 LIGHT Rock Ritual Monster
  2200/2200
  You can Ritual Summon this card with "Rite".
scenario A Ritual Summon
  A hand: [Idol], [Knight], [Grub]
  A activates [Rite]
  expect [Idol] on field

card [Tower]
  Rank 4 LIGHT Rock Xyz Effect Monster
  2000/2000
  2 Level 4 monsters
  This card gains effects based on the number of materials attached to it.
  ● 2+: Gains 100 ATK.
  ● 3+: Gains 1000 ATK.
card [Spire]
  Rank 5 LIGHT Rock Xyz Effect Monster
  2000/2000
  3 Level 5 monsters
  Gains 200 ATK for each material attached to it.
card [Ascend]
  Normal Spell
  Target 1 Xyz Monster you control; Special Summon from your Extra Deck, 1 Xyz Monster that is 1 Rank higher than that target, by using
  it as material. (This is treated as an Xyz Summon. Transfer its materials to the Summoned monster.)
scenario Effects by the number of materials, and a rank up
  A field: [Knight], [Dusk Moth]
  A extra deck: [Spire]
  A xyz summons [Tower] using [Knight], [Dusk Moth]
  expect [Tower] has 2100 ATK
  A activates [Ascend] targeting [Tower]
  expect [Spire] has 2600 ATK

card [Choir]
  Level 6 WIND Fairy Synchro Effect Monster
  2000/2000
  1 Tuner + 1+ non-Tuner monsters
  If this card is Synchro Summoned using a Warrior monster as material: Draw 1 card.
card [Squire]
  Level 4 LIGHT Warrior Effect Monster
  1000/1000
  A Synchro Monster that used this card as material gains 500 ATK.
card [Page]
  Level 4 LIGHT Beast Effect Monster
  1000/1000
  If this card is sent to the GY as Synchro Material: That Synchro Monster gains 300 ATK.
scenario What a monster was made with
  A field: [Piper], [Squire]
  A synchro summons [Choir] using [Piper], [Squire]
  expect [Choir] has 2500 ATK
  expect A hand 1

scenario A material speaks of the monster it made
  A field: [Piper], [Page]
  A synchro summons [Choir] using [Piper], [Page]
  expect [Choir] has 2300 ATK
  expect A hand 0

card [Gargoyle]
  Continuous Trap
  Special Summon this card as a Normal Monster (Rock/EARTH/Level 4/ATK 1300/DEF 1900). (This card is also still a Trap.)
scenario A Trap Monster
  A activates [Gargoyle]
  expect [Gargoyle] has 1300 ATK

card [Usher]
  Level 2 EARTH Insect Effect Monster
  100/100
  During your Main Phase, you can Normal Summon 1 Insect monster in addition to your Normal Summon/Set. (You can only gain this effect once per turn.)
scenario A second Normal Summon
  A normal summons [Usher]
  expect illegal: A normal summons [Knight]
  A normal summons [Grub]
  expect [Grub] on field
`);

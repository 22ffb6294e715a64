import { expect, test } from 'vitest';
import { verdictOf } from '../table';

const CARDS = `
card [Lamp]
  Normal Spell
  Add 1 "Moth" monster from your Deck to your hand.
card [Woolly Mammoth]
  Level 4 EARTH Beast Normal Monster
  100/100
card [Archmoth]
  Level 4 EARTH Insect Effect Monster
  100/100
  Gains 100 ATK for each "Moth" card in your GY.
card [Twin Sparks]
  Normal Spell
  Special Summon 2 "Spark Tokens" (Pyro/FIRE/Level 1/ATK 300/DEF 0) in Defense Position.
card [Entry Toll]
  Normal Trap
  When your opponent Special Summons a monster: Inflict damage to your opponent equal to its ATK.
card [Fidget]
  Level 3 WIND Insect Effect Monster
  100/100
  If the battle position of this card is changed: Gain 100 LP.
card [Heir]
  Level 6 EARTH Rock Effect Monster
  100/100
  If this card was Tribute Summoned by Tributing an Insect monster, it gains 500 ATK.
card [Sidecar]
  Level 2 EARTH Machine Union Effect Monster
  100/100
  Once per turn, you can either: Target 1 monster you control; equip this card to that target, OR: Unequip this card and Special Summon it.
card [Crane]
  Normal Spell
  Target 1 face-up monster you control; equip 1 Union monster from your Deck to it.
card [Sleeper]
  Level 4 EARTH Rock Effect Monster
  100/100
  This card gains 500 ATK if it was Normal Summoned/Set.
card [Two Gifts]
  Normal Spell
  Gain 500 LP, also add 1 Dragon monster from your Deck to your hand.
card [Compost]
  Normal Spell
  Destroy 1 monster you control, then add 1 Insect monster from your GY to your hand.
card [Crouching Clerk]
  Level 4 EARTH Rock Effect Monster
  100/100
  Once per turn, if this card is in face-up Defense Position, you can draw 1 card.
card [About Turn]
  Normal Trap
  Target 1 face-up monster on the field; change its battle position.
card [Short Loan]
  Normal Spell
  Look at your opponent's hand, then banish 1 monster from it until the End Phase.
card [Open Road]
  Normal Spell
  Monsters you control can attack directly this turn.
`;

test.each([
  ['an archetype inside a word', 'A deck: [Woolly Mammoth]', 'A activates [Lamp]'],
  ['a Flip Summon as a change of position', 'A field: [Fidget] (set)', 'A flip summons [Fidget]'],
  ['a Set monster after its Flip Summon', 'A field: [Sleeper] (set)', 'A flip summons [Sleeper]', 'expect [Sleeper] has 100 ATK'],
  [
    'a leave to attack, for a monster that came later',
    'A field: [Grub]',
    'B field: [Grub]',
    'A activates [Open Road]',
    'A normal summons [Woolly Mammoth]',
    'A attacks directly with [Woolly Mammoth]',
  ],
  ['a part after "also" that cannot be done', 'A activates [Two Gifts]'],
  ['a GY that only the effect itself would fill', 'A field: [Grub]', 'A activates [Compost]'],
  [
    'a condition with no colon that lapses in the chain',
    'A field: [Crouching Clerk] (defense)',
    'B field: [About Turn] (set)',
    'A activates [Crouching Clerk]',
    'B chains [About Turn] targeting [Crouching Clerk]',
  ],
  [
    'a card that comes back, and was not on the field',
    'B hand: [Grub]',
    'A activates [Short Loan]',
    'go to end phase',
    'expect [Grub] in hand',
  ],
  [
    '"its ATK" after two monsters were Summoned together',
    'B field: [Entry Toll] (set)',
    'A activates [Twin Sparks]',
    'resolve',
    'B activates [Entry Toll]',
  ],
  ['the Tributes of a monster in the setup', 'A field: [Heir]', 'expect [Heir] has 100 ATK'],
  [
    'a Union monster that another card equipped',
    'A field: [Grub]',
    'A deck: [Sidecar]',
    'A activates [Crane] targeting [Grub]',
    'resolve',
    'A activates [Sidecar] mode 2',
  ],
])('%s makes the verdict unknown', (_, ...lines) => {
  expect(verdictOf(`${CARDS}scenario Doubt\n  ${lines.join('\n  ')}\n`)).toBe('unknown');
});

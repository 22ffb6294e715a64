import { expect, test } from 'vitest';
import { yugioh } from '../../../server/src/yugioh';
import { play } from '../../support/play';
import { playable, verdictOf } from '../table';

test.each([
  ['Continuous Spell', 'Each time a monster is Normal Summoned, increase your Life Points by 100.'],
  ['Continuous Spell', 'Inflict 100 damage to your opponent each time a monster is Special Summoned.'],
  ['Normal Spell', 'Take control of all monsters your opponent controls.'],
])('wording that could be played in two ways is not played: %s, %s', (typeLine, text) => {
  const file = `card [Doubt]\n  ${typeLine}\n  ${text}\nscenario Doubt\n  B field: [Stock Level 4]\n  A activates [Doubt]\n  A normal summons [Stock Level 4]\n`;
  expect(play(yugioh, file)[0]?.verdict).toBe('unknown');
});

test('whether a face-down monster stays so as an Equip Card is unknown', () => {
  const [result] = play(
    yugioh,
    `
card [Swallower]
  Level 4 DARK Fiend Effect Monster
  0/0
  You can target 1 monster your opponent controls; equip it to this card.
card [Morsel]
  Level 1 EARTH Beast Normal Monster
  100/100
scenario Swallowing a Set monster
  A field: [Swallower]
  B field: [Morsel] (set)
  A activates [Swallower] targeting [Morsel]
`,
  );
  expect(result?.verdict).toBe('unknown');
});

test('Setting a monster by an effect is unknown', () => {
  const text = `
card [Pilfer]
  Normal Spell
  Target 1 card on the field; destroy it, then you can Set it to your field.
scenario Taking a monster
  B field: [Grub]
  A activates [Pilfer] targeting [Grub]
`;
  expect(verdictOf(text)).toBe('unknown');
});

test('"equipped" after the last of two choices is unread', () => {
  const text = 'Gains 500 ATK while you control a "Cog" monster or a "Cog" Monster Card equipped to a monster.';
  expect(playable('Level 4 EARTH Machine Effect Monster', text)).toBe(false);
});

test('the return of a banished Spell or Trap to the field is unknown', () => {
  const text = `
card [Intermission]
  Normal Spell
  Target 1 card your opponent controls; banish it until the End Phase.

scenario Doubt
  B field: [Smite] (set)
  A activates [Intermission] targeting [Smite]
  go to end phase
  expect [Smite] on field
`;
  expect(verdictOf(text)).toBe('unknown');
});

test.each([
  [
    'a continuous negation that goes by ATK',
    'Field Spell',
    'Negate the effects of all face-up monsters on the field with 900 or less ATK.',
  ],
  [
    'a Trap that Sets itself from an unnamed place',
    'Normal Trap',
    'Draw 1 card.\nIf you control no monsters: You can pay 100 LP; Set this card.',
  ],
  ['a name with a range of Levels', 'Normal Spell', 'Special Summon 1 Level 5 or higher "Moth" from your hand.'],
  [
    '"1 of those" after a cost of one card',
    'Normal Spell',
    'If your opponent controls a Fiend monster: Tribute 1 monster, then target 1 of those monsters; banish it.',
  ],
  [
    'a bullet whose "if" may be needed to choose it',
    'Normal Spell',
    'Activate 1 of these effects.\n● If you control no monsters, you can draw 1 card.\n● Gain 100 LP.',
  ],
])('%s is unread', (_, typeLine, text) => {
  expect(playable(typeLine, text)).toBe(false);
});

const FENCE = `
card [Thorn Fence]
  Normal Spell
  After this card's activation, it remains on the field, but you must destroy it during the End Phase of your opponent's 2nd turn.
  When this card is activated: Gain 100 LP. Monsters your opponent controls cannot declare an attack.
`;

test('a count of turns that began before the scenario makes the verdict unknown', () => {
  expect(play(yugioh, `${FENCE}\nscenario Doubt\n  A field: [Thorn Fence]\n  next turn\n  next turn\n`)[0]?.verdict).toBe('unknown');
});

test.each([
  ['Level 4 DARK Fiend Effect Monster', 'A field: [Sketch]|A attacks directly with [Sketch]', 'does not give its ATK and DEF'],
  [
    'Level 4 DARK Fiend Pendulum Effect Monster|100/100',
    'A field: 2x [Sketch] (pendulum zone)|A pendulum summons [Stock Level 4]',
    'does not give its Pendulum Scale',
  ],
  [
    'Level 6 DARK Fiend Synchro Effect Monster|100/100|If this card is Summoned: Draw 1 card.',
    'A field: [Stock Level 4], [Stock Level 2]|A synchro summons [Sketch]',
    'does not say what its materials are',
  ],
  [
    'Level 4 DARK Fiend Normal Monster|100/100|If this card is Summoned: Draw 1 card.',
    'A normal summons [Sketch]',
    'Correct the type line',
  ],
  [
    'Level 4 Fiend Effect Monster|100/100|You can target 1 DARK monster you control; destroy it.',
    'A field: [Sketch]|A activates [Sketch] targeting [Sketch]',
    'does not give its Attribute',
  ],
  [
    'Level 4 DARK Effect Monster|100/100|You can target 1 Fiend monster you control; destroy it.',
    'A field: [Sketch]|A activates [Sketch] targeting [Sketch]',
    'does not give its Type',
  ],
  [
    'Level 4 Fiend Effect Monster|100/100|You can target 1 other monster you control with the same Attribute as this card; destroy it.',
    'A field: [Sketch], [Stock Level 4]|A activates [Sketch] targeting [Stock Level 4]',
    'does not give its Attribute',
  ],
])('what a card leaves out, or gives two ways, is not guessed: %s', (card, lines, message) => {
  const [result] = play(yugioh, `card [Sketch]|${card}\nscenario Sketch|${lines}\n`.replaceAll('|', '\n  '));
  expect(result?.verdict).toBe('unknown');
  expect(result?.findings[0]?.message).toContain(message);
});

test('a Token cannot start face-down', () => {
  const [result] = play(yugioh, 'card [Seed Token]\n  Level 1 EARTH Plant Token\n  0/0\nscenario Seed\n  A field: [Seed Token] (set)\n');
  expect(result?.findings.map(({ code }) => code)).toEqual(['forbidden']);
});

test.each(['2 glimmering monsters. This card gains 500 ATK.', '2 monsters Monsters you control gain 500 ATK'])(
  'an unread materials line that may hold an effect is not passed over: %s',
  (text) => {
    const file = `card [Blend]|Level 7 DARK Fiend Fusion Effect Monster|100/100|${text}\nscenario Blend|A field: [Blend]|expect [Blend] has 100 ATK\n`;
    expect(play(yugioh, file.replaceAll('|', '\n  '))[0]?.verdict).toBe('unknown');
  },
);

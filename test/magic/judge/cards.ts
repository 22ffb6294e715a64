import { magic } from '../../../server/src/magic';
import { play, scenarios } from '../../support/play';

/** One card, its lines parted by " | ". */
export const card = (head: string, body: string) =>
  `card ${head}\n${body
    .split(' | ')
    .map((line) => `  ${line}`)
    .join('\n')}\n`;

/** Invented cards that many tests share. */
export const COMMON = [
  card('[Mouse] {W}', 'Creature — Mouse | 1/1'),
  card('[Cub] {1}{G}', 'Creature — Bear | 2/2'),
  card('[Brute] {3}{R}', 'Creature — Ogre | 3/3'),
  card('[Ox] {3}{W}', 'Creature — Ox | 2/4'),
  card('[Shade] {B}', 'Creature — Spirit | 1/1'),
  card('[Stinger] {2}{U}', 'Creature — Wizard | {T}: ~ deals 1 damage to any target. | 1/1'),
  card('[Mourner] {1}{B}', 'Creature — Cleric | Whenever ~ or another creature dies, you gain 1 life. | 0/1'),
  card('[Greeter] {W}', 'Creature — Cleric | Whenever another creature enters, you gain 1 life. | 1/1'),
  card('[Dart] {R}', 'Instant | ~ deals 2 damage to any target.'),
  card('[Slay] {1}{B}', 'Instant | Destroy target creature.'),
  card('[Whisk] {U}', "Instant | Return target permanent to its owner's hand."),
  card('[Blink] {W}', "Instant | Exile target creature, then return that card to the battlefield under its owner's control."),
  card('[Swell] {G}', 'Instant | Target creature gets +3/+3 until end of turn.'),
  card('[Deny] {U}{U}', 'Instant | Counter target spell.'),
  card('[Study] {2}{U}', 'Sorcery | Draw two cards.'),
  card('[Doom] {2}{W}{W}', 'Sorcery | Destroy all creatures.'),
  card('[Muster] {1}{W}', 'Instant | Create two 1/1 white Soldier creature tokens.'),
  card('[Halo] {W}', 'Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+2.'),
  card('[Axe] {1}', 'Artifact — Equipment | Equipped creature gets +2/+0. | Equip {1}'),
  card('[Sage] {2}{U}', 'Legendary Planeswalker — Sage | +1: Draw a card. | -4: You gain 5 life. | Loyalty 3'),
  ...['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'].map((land) => card(`[${land}]`, `Basic Land — ${land}`)),
].join('');

/** One test for each scenario, each of which must pass. */
export const rulings = (cards: readonly string[], text: string) => scenarios(magic, `${COMMON}${cards.join('')}${text}`);

/** Plays one scenario, whose lines are parted by " | ". */
export const played = (lines: string, ...cards: string[]) =>
  play(
    magic,
    `${COMMON}${cards.join('')}scenario Test\n${lines
      .split(' | ')
      .map((line) => `  ${line}`)
      .join('\n')}\n`,
  )[0]!;

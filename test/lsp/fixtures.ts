import { afterAll, afterEach, beforeAll } from 'vitest';
import { Editor } from './editor';

/** One server for a test file. Each test starts with no file open. */
export function useEditor() {
  const editor = new Editor();
  beforeAll(() => editor.start());
  afterEach(() => Promise.all([...editor.files.values()].map((file) => file.close())));
  afterAll(() => editor.stop());
  return editor;
}

export const JESTER = `card [Pale Jester]
  Level 3 DARK Spellcaster Effect Monster
  ATK 500 / DEF 1200
  When this card is sent to the GY: You can draw 1 card.
`;

export const TYRANT = `card [Iron Tyrant]
  Level 6 DARK Fiend Normal Monster
  ATK 2400 / DEF 1200
`;

export const TRIBUTE = `scenario Tributed for a Summon
  A field: [Pale Jester]
  A normal summons [Iron Tyrant] tributing [Pale Jester]
`;

export const YUGIOH = `game yugioh\n\n${JESTER}\n${TYRANT}\n${TRIBUTE}`;

export const MAGIC_CARDS = `game magic

card [Ember Dart] {1}{R}
  Instant
  Ember Dart deals 2 damage to target creature. Draw a card.

card [Slip Away] {U}
  Instant
  Return target creature to its owner's hand.

card [Moss Warden] {2}{G}
  Creature — Elf Druid
  Vigilance
  2/3

card [Glass Heron] {1}{U}
  Creature — Bird
  Flying, hexproof
  1/1
`;

export const MAGIC = `${MAGIC_CARDS}
scenario Saved in response
  B battlefield: [Moss Warden] (as warden), [Glass Heron]
  A casts [Ember Dart] targeting [warden]
  B responds with [Slip Away] targeting [warden]
  expect [Moss Warden] in B hand
`;

/** A line of a Scryfall JSON Lines file. */
export const scryfall = (name: string, text = 'Draw a card.') =>
  `${JSON.stringify({ object: 'card', name, layout: 'normal', mana_cost: '{U}', type_line: 'Instant', oracle_text: text })}\n`;

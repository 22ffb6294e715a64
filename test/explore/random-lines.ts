// Seeded lines of play that pass, built from the stock cards one legal play at a time.
import type { GameId } from '../../server/src/core/card';
import { parseDocument } from '../../server/src/document';
import { playScenario, scenariosOf, tableOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';

const SEEKER = `card [Reef Seeker]
  Level 3 WATER Aqua Effect Monster
  ATK 1000 / DEF 800
  If this card is Normal Summoned: You can draw 1 card.

card [Reef Mourner]
  Level 2 WATER Fish Tuner Effect Monster
  ATK 500 / DEF 500
  When this card is sent to the GY: You can gain 500 LP.
`;

const HERALD = `card [Ash Herald] {1}{R}
  Creature — Elemental
  Haste
  When this creature enters, you gain 1 life.
  2/1
`;

const TABLES = {
  yugioh: {
    cards: SEEKER,
    setup: ['A field: [Reef Mourner], [Stock Level 4]', 'B field: [Stock Level 1]'],
    plays: [
      ['A normal summons [Reef Seeker]', 'A activates [Reef Seeker]'],
      ['A normal summons [Stock Level 5] tributing [Stock Level 4]'],
      ['A activates [Stock Draw]'],
      ['A activates [Stock Destroy] targeting [Reef Mourner]', 'A activates [Reef Mourner]'],
      ['A activates [Stock Destroy] targeting [Stock Level 1]'],
      ['A activates [Stock Equip] targeting [Stock Level 4]'],
      ['A responds with [Stock Quick Draw]'],
      ['A synchro summons [Stock Synchro 6] using [Reef Mourner], [Stock Level 4]'],
      ['A sets [Stock Trap]'],
      ['A attacks [Stock Level 1] with [Stock Level 4]'],
      ['resolve'],
      ['go to end phase'],
    ],
  },
  magic: {
    cards: HERALD,
    setup: ['A battlefield: [Stock Pinger], [Stock Giant]', 'B battlefield: [Stock Elf]'],
    plays: [
      ['A casts [Ash Herald]'],
      ['A plays [Mountain]'],
      ['A casts [Stock Sorcery]'],
      ['A casts [Stock Aura] targeting [Stock Giant]'],
      ['A activates [Stock Pinger] targeting [Stock Elf]'],
      ['A responds with [Stock Pump] targeting [Stock Giant]'],
      ['A casts [Stock Blink] targeting [Stock Giant]'],
      ['A attacks with [Stock Giant]'],
      ['resolve'],
      ['go to end step'],
    ],
  },
};

export const setupOf = (game: GameId) => TABLES[game].setup;
export const fileOf = (game: GameId, lines: readonly string[]) =>
  `game ${game}\n\n${TABLES[game].cards}\nscenario Line\n${lines.map((line) => `  ${line}\n`).join('')}`;

/** Plays a file's last scenario. */
export function played(text: string) {
  const document = parseDocument(text);
  return playScenario(scenariosOf(document).at(-1)!, tableOf(document, GAMES[document.game!]), { verdictOnly: true });
}

/** Takes the plays that the numbers pick, each at most once, and keeps those that are legal in their turn. */
export function lineOf(game: GameId, picks: readonly number[]) {
  const left = [...TABLES[game].plays];
  let line: string[] = [];
  for (const pick of picks) {
    const longer = [...line, ...left.splice(pick % left.length, 1).flat()];
    if (longer[0]!.startsWith('A ') && played(fileOf(game, [...setupOf(game), ...longer])).verdict === 'passed') line = longer;
  }
  return line;
}

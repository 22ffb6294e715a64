// The interruption search, on a line of fifteen plays against twelve answers.
import type { GameId } from '../../server/src/core/card';
import { nameKey } from '../../server/src/core/text';
import { parseDocument } from '../../server/src/document';
import { interruptions } from '../../server/src/explore';
import { optimiseSparingly } from '../../server/src/lsp/tuning';
import { playScenario, scenariosOf, tableOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import type { Figure } from './figure';

const LINES = {
  yugioh: `game yugioh
card [Reef Scout]
  Level 3 WATER Aqua Effect Monster
  ATK 1000 / DEF 800
  If this card is Normal Summoned: You can add 1 "Reef" Spell from your Deck to your hand.
card [Reef Bell]
  Normal Spell
  Special Summon 1 "Reef" Tuner from your Deck.
card [Reef Piper]
  Level 2 WATER Fish Tuner Effect Monster
  ATK 500 / DEF 500
  If this card is sent to the GY as Synchro Material: You can target 1 Level 3 monster in your GY; Special Summon it.
card [Reef Admiral]
  Level 5 WATER Aqua Synchro Effect Monster
  ATK 2200 / DEF 1600
  1 Tuner + 1+ non-Tuner monsters
  Once per turn: You can send 1 Tuner from your Deck to the GY.
scenario Fifteen plays
  A deck: [Reef Bell], [Reef Piper], [Stock Tuner 3], [Stock Level 4]
  A normal summons [Reef Scout]
  A activates [Reef Scout] choosing [Reef Bell]
  A activates [Reef Bell] choosing [Reef Piper]
  A synchro summons [Reef Admiral] using [Reef Scout], [Reef Piper]
  A activates [Reef Piper] targeting [Reef Scout]
  A activates [Reef Admiral] choosing [Stock Tuner 3]
  A activates [Stock Revive] targeting [Stock Tuner 3]
  A synchro summons [Stock Synchro 8] using [Reef Admiral], [Stock Tuner 3]
  A activates [Stock Search] choosing [Stock Level 4]
  A activates [Stock Summon] choosing [Stock Level 4]
  A link summons [Stock Link 2] using [Reef Scout], [Stock Level 4]
  A activates [Stock Equip] targeting [Stock Link 2]
  A sets [Stock Trap]
  A attacks directly with [Stock Synchro 8]
  A attacks directly with [Stock Link 2]
  expect B LP 3500`,
  magic: `game magic
card [Ash Herald] {1}{R}
  Creature — Elemental
  Haste
  When this creature enters, it deals 1 damage to target opponent.
  2/1
scenario Fifteen plays
  A battlefield: [Stock Pinger], [Stock Giant]
  B battlefield: [Stock Wall]
  A plays [Mountain]
  A casts [Ash Herald]
  A casts [Stock Altar]
  A casts [Stock Equipment]
  A activates [Stock Equipment] targeting [Stock Giant]
  A activates [Stock Pinger] targeting B
  A activates [Stock Altar] sacrificing [Stock Pinger]
  A casts [Stock Revive] targeting [Stock Pinger]
  A casts [Stock Blink] targeting [Ash Herald]
  A casts [Stock Aura] targeting [Ash Herald]
  A casts [Stock Destroy] targeting [Stock Wall]
  A casts [Stock Sorcery]
  A attacks with [Stock Giant], [Ash Herald]
  A casts [Stock Pump] targeting [Stock Giant]
  go to main phase 2
  expect B life 6`,
};

// prettier-ignore
const ANSWERS = {
  yugioh: ['Hand Negate', 'Hand Silence', 'Hand Banish', 'Hand Destroy', 'Hand Lock', 'Negate', 'Summon Negate', 'Summon Trap', 'Attack Trap', 'Effect Negate', 'Quick Destroy', 'Flip Down'],
  magic: ['Counterspell', 'Counter Ability', 'Exile', 'Bounce', 'Grave Exile', 'Fog', 'Player Hexproof', 'Instant', 'Indestructible', 'Hexproof', 'Shrink', 'Discard Cost'],
};

/** Searches once, and gives how many tries it found and the seconds that it took. */
function interruptOnce(game: GameId) {
  const document = parseDocument(LINES[game]);
  const [scenario, table] = [scenariosOf(document)[0]!, tableOf(document, GAMES[game])];
  const played = playScenario(scenario, table);
  if (played.verdict !== 'passed') throw new Error(`The line does not pass: ${played.findings[0]?.message}`);
  const answers = ANSWERS[game].map((name) => table.find(nameKey(`Stock ${name}`))!);
  const start = performance.now();
  const search = interruptions(scenario, table, answers);
  let step = search.next();
  while (!step.done) step = search.next();
  return { tries: step.value.tries.length, seconds: (performance.now() - start) / 1e3 };
}

export async function interruptBench(): Promise<Figure[]> {
  // As the server and `fizzle interrupt` do.
  optimiseSparingly();
  return (['yugioh', 'magic'] as const).map((game) => {
    const { tries, seconds } = interruptOnce(game);
    return { name: `${game}: 15 plays against 12 answers (${tries} tries)`, value: seconds, unit: 's', limit: 2 };
  });
}

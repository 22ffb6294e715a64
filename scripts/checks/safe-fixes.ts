// On real cards, safe fixes must settle, and must leave each card read as it was. `--all` lists every fault.
import type { Card } from '../../server/src/core/card';
import { openDatabase } from '../../server/src/library';
import { modelOf as magicModel } from '../../server/src/magic/reader';
import { GAMES } from '../../server/src/service/games';
import { modelOf as yugiohModel } from '../../server/src/yugioh/reader';
import { safelyFixed } from '../wording/fixing';
import { faultless } from './reading/figures';

const CORPORA = ['magic/cards', 'magic/custom', 'yugioh/cards', 'yugioh/custom', 'yugioh/edison'];

const MODELS = { magic: magicModel, yugioh: yugiohModel };
/** Fields that say only where or how something was worded. */
const WORDING = new Set(['at', 'start', 'end', 'text', 'card']);

function meaning(card: Card): string {
  return JSON.stringify(MODELS[card.game](card, []), (key, value: unknown) => (WORDING.has(key) ? undefined : value));
}

/** A fix may make an unplayable card playable. One that was playable must stay so, and give the engine the same model. */
function fault(before: Card, after: Card): string[] {
  const game = GAMES[before.game];
  if (!game.read(before, []).playable) return [];
  const text = after.faces.map((face) => face.text).join(' ');
  if (!game.read(after, []).playable) return [`${before.name} is no longer playable: ${text}`];
  return meaning(before) === meaning(after) ? [] : [`${before.name} now plays differently: ${text}`];
}

async function main(): Promise<void> {
  for (const file of CORPORA) {
    const cards = (await openDatabase(`../shared/corpus/${file}.jsonl`)).cards();
    const changed = cards.map((card) => [card, safelyFixed(GAMES[card.game], card)] as const).filter(([before, after]) => before !== after);
    faultless(
      `${file}: of ${changed.length} cards with safe fixes, read differently afterwards`,
      changed.flatMap(([before, after]) => fault(before, after)),
    );
  }
}

void main();

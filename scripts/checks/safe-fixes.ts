// On real cards, safe fixes must settle, and must leave each card read as it was. `--all` lists every fault.
import type { Card } from '../../server/src/core/card';
import { openDatabase } from '../../server/src/library';
import { GAMES } from '../../server/src/service/games';
import { safelyFixed } from '../wording/fixing';
import { faultless } from './reading/figures';

const CORPORA = ['magic/cards', 'magic/custom', 'yugioh/cards', 'yugioh/custom', 'yugioh/edison'];

function timing(card: Card): string {
  return GAMES[card.game]
    .read(card, [])
    .abilities.map((frame) => [frame.kind, frame.targets, frame.optional, frame.canMissTiming].join())
    .join(' ');
}

/** A fix may make an unplayable card playable. One that was playable must stay so, with the same abilities. */
function fault(before: Card, after: Card): string[] {
  const game = GAMES[before.game];
  if (!game.read(before, []).playable) return [];
  if (!game.read(after, []).playable) return [`${before.name} is no longer playable: ${after.faces.map((face) => face.text).join(' ')}`];
  return timing(before) === timing(after) ? [] : [`${before.name} was ${timing(before)} and is now ${timing(after)}`];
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

// On real cards, safe fixes must settle, and must leave each card read as it was. `--all` takes every card and lists every fault.
import type { Card } from '../../server/src/core/card';
import { meaningOf } from '../../server/src/core/lint-fixes';
import { openDatabase } from '../../server/src/library';
import { modelOf as magicModel } from '../../server/src/magic/reader';
import { GAMES } from '../../server/src/service/games';
import { modelOf as yugiohModel } from '../../server/src/yugioh/reader';
import { safelyFixed } from '../wording/fixing';
import { faultless } from './reading/figures';

const CORPORA = ['magic/cards', 'magic/custom', 'yugioh/cards', 'yugioh/custom', 'yugioh/edison'];

const MODELS = { magic: magicModel, yugioh: yugiohModel };
/** Official cards are many, so CI takes every so many of them. */
const MOST_CARDS = process.argv.includes('--all') ? Infinity : 4000;
/** The word "card" rules out tokens, which a graveyard, hand or library cannot hold anyway. */
const NOT_A_TOKEN = ',{"test":"not","of":{"test":"status","status":"token"}}';
const LONE_TEST = /\{"test":"and","of":\[(\{[^{}]*\})\]\}/g;

function meaning(card: Card): string {
  return meaningOf(MODELS[card.game](card, []))
    .replaceAll(NOT_A_TOKEN, '')
    .replace(LONE_TEST, '$1')
    .replaceAll('totem armor', 'umbra armor');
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
    const all = (await openDatabase(`../shared/corpus/${file}.jsonl`)).cards();
    const cards = all.filter((_, index) => index % Math.max(1, Math.ceil(all.length / MOST_CARDS)) === 0);
    const changed = cards.map((card) => [card, safelyFixed(GAMES[card.game], card)] as const).filter(([before, after]) => before !== after);
    faultless(
      `${file}: of ${changed.length} cards with safe fixes, read differently afterwards`,
      changed.flatMap(([before, after]) => fault(before, after)),
    );
  }
}

void main();

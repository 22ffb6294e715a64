// For how many of designers' cards Show Me finds a fizzle or a miss, of those that could have one: show-me.ts [GAME] [--all]
// Without `--all` it takes an even sample of each file. With it, it also lists the cards for which it finds none.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseDocument } from '../../server/src/document';
import { canExplore, exploreCard } from '../../server/src/explore';
import { openDatabase } from '../../server/src/library';
import { indexOf, tableOf, withDefinitions } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { share } from './reading/figures';

const FLOORS = { magic: 0.87, yugioh: 0.87 };
const all = process.argv.includes('--all');
const SAMPLE = all ? Infinity : 12;

async function main(): Promise<void> {
  const named = Object.values(GAMES).filter(({ id }) => process.argv.includes(id));
  for (const game of named.length > 0 ? named : Object.values(GAMES)) {
    const folder = resolve(`../shared/designers/${game.id}`);
    const shares: number[] = [];
    for (const name of readdirSync(folder).filter((each) => /\.(json|xml|cdb)$/.test(each))) {
      const cards = (await openDatabase(resolve(folder, name))).cards();
      const table = { ...tableOf(parseDocument(`game ${game.id}`), game, indexOf(cards)), keywords: withDefinitions(game, [], [cards]) };
      const spread = cards.filter((_, index) => all || index % Math.ceil(cards.length / 400) === 0);
      const could = spread.filter((card) => game.read(card, table.keywords).abilities.some((frame) => canExplore(card, frame)));
      const sample = could.filter((_, index) => index % Math.ceil(could.length / Math.min(SAMPLE, could.length)) === 0);
      const none = sample.filter((card) => !exploreCard(card, table, cards).scenarios.some(({ title }) => /fizzles|misses/.test(title)));
      if (sample.length > 0) shares.push(1 - none.length / sample.length);
      if (all) for (const card of none) console.log(`       ${card.name}: ${card.faces[0].text.replace(/\s+/g, ' ')}`);
    }
    const mean = shares.reduce((sum, each) => sum + each, 0) / shares.length;
    share(`${game.id}: a fizzle or miss is shown, as the mean over ${shares.length} files`, Math.round(mean * 1000), 1000, FLOORS[game.id]);
  }
}

void main();

// Draws playable cards at random for an audit, and prints each beside what the engine is given for it.
// node scripts/run.mjs scripts/draw.ts magic|yugioh official|designers|custom SEED [COUNT]
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Card, GameId, Keyword } from '../server/src/core/card';
import { openDatabase } from '../server/src/library';
import * as magic from '../server/src/magic/reader';
import { withDefinitions } from '../server/src/scenario';
import { GAMES } from '../server/src/service/games';
import * as yugioh from '../server/src/yugioh/reader';

interface Entry {
  readonly card: Card;
  readonly keywords: readonly Keyword[];
}

const withoutPlaces = (key: string, value: unknown): unknown => (key === 'at' ? undefined : value);

function printed({ faces }: Card): string {
  return faces.map(({ name, cost = '', typeLine, text }) => `${name} ${cost}\n${typeLine}\n${text}`).join('\n//\n');
}

function filesOf(game: GameId, source: string): string[] {
  const folder = `../shared/designers/${game}`;
  if (source === 'designers') return readdirSync(folder).map((name) => `${folder}/${name}`);
  return [`../shared/corpus/${game}/${source === 'official' ? 'cards' : source}.jsonl`];
}

async function entriesIn(game: GameId, file: string): Promise<Entry[]> {
  const library = await openDatabase(resolve(file));
  const cards = library.cards();
  const keywords = withDefinitions(GAMES[game], library.keywords, [cards]);
  return cards.map((card) => ({ card, keywords }));
}

async function main([game, source, seed, count = '100']: readonly string[]): Promise<void> {
  if (
    (game !== 'magic' && game !== 'yugioh') ||
    (source !== 'official' && source !== 'designers' && source !== 'custom') ||
    seed === undefined
  )
    throw new Error('Give the game (magic or yugioh), the cards (official, designers or custom) and a seed.');
  const { read, modelOf } = { magic, yugioh }[game];
  const entries = await Promise.all(filesOf(game, source).map((file) => entriesIn(game, file)));
  const drawn = entries
    .flat()
    .map((entry) => ({ ...entry, lot: createHash('sha256').update(`${seed} ${entry.card.name}`).digest().readUInt32BE() }))
    .sort((first, second) => first.lot - second.lot);
  let number = 0;
  for (const { card, keywords } of drawn) {
    if (number >= Number(count)) break;
    const { playable, abilities } = read(card, keywords);
    if (playable && abilities.length > 0)
      console.log(`#${++number} ${printed(card)}\n${JSON.stringify(modelOf(card, keywords), withoutPlaces)}\n`);
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
});

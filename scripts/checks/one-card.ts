// Fails when too much of a grammar is there for one card: one-card.ts [magic|yugioh] [--list]
import { readdirSync } from 'node:fs';
import type { GameId } from '../../server/src/core/card';
import { traced } from '../grammar/traced';
import type * as Readers from './reading/readers';

/** In percent of a grammar's actions. */
const CEILING = 5;

const filesIn = (folder: string): string[] => readdirSync(folder).flatMap((name) => (name === 'labels.jsonl' ? [] : `${folder}/${name}`));

async function check(id: GameId): Promise<void> {
  const { module, places, reachedBy } = await traced<typeof Readers>(id, 'scripts/checks/reading/readers.ts');
  const game = module.GAMES[id];
  // A card that stands in several files, or in several wordings, counts once.
  const names = places.map(() => new Set<string>());
  for (const file of [...filesIn(`../shared/corpus/${id}`), ...filesIn(`../shared/designers/${id}`)]) {
    const library = await module.openDatabase(file);
    const cards = library.cards();
    const keywords = module.withDefinitions(game, library.keywords, [cards]);
    for (const card of cards) {
      const actions = reachedBy(() => game.read(card, keywords));
      if (game.read(card, keywords).playable) for (const action of actions) names[action]?.add(card.name);
    }
  }
  const rare = places.flatMap((place, action) => ((names[action]?.size ?? 0) > 1 ? [] : [`${place} ${[...(names[action] ?? [])].join()}`]));
  const share = (100 * rare.length) / places.length;
  const ok = share < CEILING;
  console.log(
    `${ok ? 'ok  ' : 'FAIL'} ${id}: actions that at most one playable card reaches: ${share.toFixed(1)}% (${rare.length} of ${places.length}, under ${CEILING}%)`,
  );
  if (!ok || process.argv.includes('--list')) console.log(rare.join('\n'));
  if (!ok) process.exitCode = 1;
}

async function main(): Promise<void> {
  const games = ['magic', 'yugioh'] as const;
  const asked = games.filter((game) => process.argv.includes(game));
  for (const game of asked.length > 0 ? asked : games) await check(game);
}

void main();

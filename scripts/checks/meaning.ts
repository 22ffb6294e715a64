// Fails when a card becomes playable, stops being so, or changes its meaning: meaning.ts [magic|yugioh] [--update] [--all]
// `npm run meaning-diff` shows what changed. When each change is meant, `--update` accepts them.
import { hashOf, readBaseline, updating, writeBaseline } from './reading/baseline';
import { faultless } from './reading/figures';
import { meaningsOf } from './reading/meanings';

const [CARD, MODEL] = [7, 4];
const GAMES = ['magic', 'yugioh'] as const;

async function main(): Promise<void> {
  const asked = GAMES.filter((game) => process.argv.includes(game));
  for (const game of asked.length > 0 ? asked : GAMES) {
    const cards = (await meaningsOf(game)).map(({ printed, model }) => ({
      name: printed.slice(0, printed.indexOf('\n')),
      key: hashOf(printed, CARD),
      now: model && hashOf(model, MODEL),
    }));
    if (updating)
      writeBaseline(
        `${game}-meaning`,
        cards.flatMap(({ key, now }) => (now ? [key + now] : [])),
      );
    const before = new Map(readBaseline(`${game}-meaning`).map((entry) => [entry.slice(0, CARD), entry.slice(CARD)]));
    const changed = cards.filter(({ key, now }) => before.get(key) !== now);
    const named = (test: (card: (typeof cards)[number]) => boolean): string[] => changed.filter(test).map(({ name }) => name);
    faultless(
      `${game}: cards that stopped being playable`,
      named(({ now }) => !now),
    );
    faultless(
      `${game}: cards that became playable`,
      named(({ key }) => !before.has(key)),
    );
    faultless(
      `${game}: cards whose meaning changed`,
      named(({ key, now }) => now !== undefined && before.has(key)),
    );
  }
  if (process.exitCode) console.log('See what changed with `npm run meaning-diff`. If all of it is meant, run this check with --update.');
}

void main();

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import type { Game } from '../../server/src/core/game';
import { scenarios } from './play';

/** One test for each scenario of each .fizzle file in a folder; each must pass. A file's `use` lines bring in the cards of other files. */
export function scenarioFiles(game: Game, folder: string) {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.fizzle'))) {
    const path = join(folder, name);
    const text = readFileSync(path, 'utf8');
    if (!/^scenario\b/m.test(text)) continue;
    const used = [...text.matchAll(/^use "(.+)"$/gm)].map((line) => readFileSync(join(path, '..', line[1]!), 'utf8'));
    describe(name, () => scenarios(game, text, used));
  }
}

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Game } from '../../server/src/core/game';
import { play, scenarios } from './play';

const usedBy = (path: string, text: string) =>
  [...text.matchAll(/^use "(.+)"$/gm)].map((line) => readFileSync(join(path, '..', line[1]!), 'utf8'));

/** One test for each scenario of each .fizzle file in a folder; each must pass. A file's `use` lines bring in the cards of other files. */
export function scenarioFiles(game: Game, folder: string) {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.fizzle'))) {
    const path = join(folder, name);
    const text = readFileSync(path, 'utf8');
    if (!/^scenario\b/m.test(text)) continue;
    describe(name, () => scenarios(game, text, usedBy(path, text)));
  }
}

/** Each row spoils some words of a card in a file of scenarios, of which some must become unknown and none may fail. */
export function spoiltFiles(game: Game, folder: string, rows: [why: string, name: string, words: string, spoilt: string][]) {
  test.each(rows)('unread text decides nothing: %s', (_, name, words, spoilt) => {
    const path = join(folder, `${name}.fizzle`);
    const text = readFileSync(path, 'utf8');
    const verdicts = play(game, text.replaceAll(words, spoilt), usedBy(path, text)).map(({ verdict }) => verdict);
    expect(verdicts).toContain('unknown');
    expect(verdicts).not.toContain('failed');
  });
}

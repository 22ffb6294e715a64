import { expect, test } from 'vitest';
import type { Game } from '../../server/src/core/game';
import { parseDocument } from '../../server/src/document';
import { cardsOf, indexOf, playScenario, scenariosOf, tableOf } from '../../server/src/scenario';

function open(game: Game, text: string, used: string[] = []) {
  const document = parseDocument(text, undefined, game.id);
  const errors = [...document.findings, ...document.blocks.flatMap((block) => block.content.findings)];
  if (errors.length > 0) throw new Error(`The test's file has syntax errors:\n${errors.map((error) => error.message).join('\n')}`);
  const library = indexOf(used.flatMap((other) => cardsOf(parseDocument(other, undefined, game.id))));
  return { list: scenariosOf(document), table: tableOf(document, game, library) };
}

/** Plays every scenario of some .fizzle text. The `game` line may be left out. */
export function play(game: Game, text: string, used: string[] = []) {
  const { list, table } = open(game, text, used);
  return list.map((scenario) => playScenario(scenario, table));
}

/** One test for each scenario of some .fizzle text; each must pass. */
export function scenarios(game: Game, text: string, used: string[] = []) {
  const { list, table } = open(game, text, used);
  for (const scenario of list) {
    test(scenario.title, () => {
      const { findings, verdict } = playScenario(scenario, table);
      const faults = findings.filter((finding) => finding.severity === 'error' || finding.code === 'unread-text');
      expect(faults.map(({ at, code, message }) => `line ${'line' in at ? at.line : '?'}: ${code}: ${message}`)).toEqual([]);
      expect(verdict).toBe('passed');
    });
  }
}

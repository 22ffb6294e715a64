import { describe, expect, test } from 'vitest';
import { wordingFindings } from '../../scripts/wording/fixing';
import type { Card } from '../../server/src/core/card';
import type { Game } from '../../server/src/core/game';
import { edited } from '../../server/src/core/lint-fixes';
import { rulesFor, type ProfileName } from '../../server/src/core/profile';
import { parseDocument } from '../../server/src/document';
import { cardsOf } from '../../server/src/scenario';

export function cardOf(game: Game, block: string): Card {
  const document = parseDocument(block, undefined, game.id);
  expect(document.blocks.flatMap(({ content }) => content.findings)).toEqual([]);
  return cardsOf(document)[0]!;
}

export const findingsOf = (game: Game, card: Card, code: string) => wordingFindings(game, card).filter((finding) => finding.code === code);

/** A card's text, then what the rule's first fix makes of it: `true` where there is no fix, `false` where the rule must stay silent. */
export type Case = readonly [card: Card, outcome: string | boolean];

export function cases(game: Game, table: Readonly<Record<string, readonly Case[]>>) {
  for (const [code, rows] of Object.entries(table)) {
    describe(code, () => {
      for (const [card, outcome] of rows) {
        test(`${outcome ? 'flags' : 'accepts'} ${card.faces[0].text}`, () => {
          const [finding] = findingsOf(game, card, code);
          const fix = finding?.fixes?.[0];
          expect(fix ? edited(card, fix.edits).faces[0].text : finding !== undefined).toBe(outcome);
        });
      }
    });
  }
}

/** The hover at the `|` in some card text, with the words that it covers. */
export function hover(game: Pick<Game, 'id' | 'explain'>, marked: string, profile: ProfileName = 'today') {
  const text = marked.replace('|', '');
  const found = game.explain(text, marked.indexOf('|'), rulesFor(game.id, profile));
  return found && { ...found, words: text.slice(found.start, found.end) };
}

// Runs wording rules and their fixes on a bare card, for the checks and the tests.
import type { Card } from '../../server/src/core/card';
import type { Finding } from '../../server/src/core/finding';
import type { Game } from '../../server/src/core/game';
import { edited, safeEdits } from '../../server/src/core/lint-fixes';

/** More rounds than any chain of fixes needs, each of which uncovers the next. */
const ROUNDS = 10;

export function wordingFindings(game: Game, card: Card, datedWording = false): Finding[] {
  const wording = { card, reading: game.read(card, []), keywords: [] };
  return game.wordingRules
    .filter((rule) => !(datedWording && rule.dated))
    .flatMap((rule) => rule.check(wording).map((remark) => ({ code: rule.code, severity: rule.severity, ...remark })));
}

/** Applies safe fixes until none is left. Throws if they never settle. */
export function safelyFixed(game: Game, card: Card): Card {
  let current = card;
  for (let round = 0; round < ROUNDS; round++) {
    const edits = safeEdits(wordingFindings(game, current));
    if (edits.length === 0) return current;
    current = edited(current, edits);
  }
  throw new Error(`The safe fixes for ${card.name} do not converge.`);
}

// Runs wording rules and their fixes on a bare card, for the checks and the tests.
import type { Card } from '../../server/src/core/card';
import type { Edit, Finding } from '../../server/src/core/finding';
import type { Game } from '../../server/src/core/game';
import { isCardWords } from '../../server/src/core/place';

/** More rounds than any chain of fixes needs, each of which uncovers the next. */
const ROUNDS = 100;

export function wordingFindings(game: Game, card: Card, datedWording = false): Finding[] {
  const wording = { card, reading: game.read(card, []), keywords: [] };
  return game.wordingRules
    .filter((rule) => !(datedWording && rule.dated))
    .flatMap((rule) => rule.check(wording).map((remark) => ({ code: rule.code, severity: rule.severity, ...remark })));
}

export function edited(card: Card, edits: readonly Edit[]): Card {
  const faces: [...Card['faces']] = [...card.faces];
  for (const { at, text } of edits.toSorted((one, other) => other.at.start - one.at.start)) {
    const face = isCardWords(at) && !at.field ? faces[at.face] : undefined;
    if (!face || !isCardWords(at)) throw new Error(`A wording fix for ${card.name} edits something other than rules text.`);
    faces[at.face] = { ...face, text: face.text.slice(0, at.start) + text + face.text.slice(at.end) };
  }
  return { ...card, faces };
}

/** Applies safe fixes, one at a time, until none is left. Throws if they never settle. */
export function safelyFixed(game: Game, card: Card): Card {
  let current = card;
  for (let round = 0; round < ROUNDS; round++) {
    const fix = wordingFindings(game, current)
      .flatMap((finding) => finding.fixes ?? [])
      .find((each) => each.safe);
    if (!fix) return current;
    current = edited(current, fix.edits);
  }
  throw new Error(`The safe fixes for ${card.name} do not converge.`);
}

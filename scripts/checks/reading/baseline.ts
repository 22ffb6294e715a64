import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Card } from '../../../server/src/core/card';
import { faultless } from './figures';

/** Six characters of a hash, so that the baseline holds no card's name or text. */
function fingerprint(card: Card): string {
  return createHash('sha256')
    .update(card.faces.map((face) => `${face.name}\n${face.text}`).join('\n'))
    .digest('base64url')
    .slice(0, 6);
}

/** Fails if a card listed in the baseline file is no longer playable. With `--update`, writes today's list instead. */
export function holdBaseline(path: string, cards: readonly Card[], isPlayable: (card: Card) => boolean): void {
  if (process.argv.includes('--update')) {
    const prints = [...new Set(cards.filter(isPlayable).map(fingerprint))].sort();
    const lines = new Map<string, string[]>();
    for (const print of prints) lines.set(print.charAt(0), [...(lines.get(print.charAt(0)) ?? []), print]);
    writeFileSync(path, [...lines.values()].map((line) => `${line.join(' ')}\n`).join(''));
  }
  const known = new Set(readFileSync(path, 'utf8').split(/\s+/));
  const lost = cards.filter((card) => !isPlayable(card) && known.has(fingerprint(card)));
  faultless(
    'cards that stopped being playable (if that is right, run with --update)',
    lost.map((card) => card.name),
  );
}

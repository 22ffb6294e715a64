// Official cards are worded correctly, so any warning on one but `unread-text` is a false alarm. `--all` takes every card, and lists them.
import type { Card } from '../../server/src/core/card';
import type { Finding } from '../../server/src/core/finding';
import { openDatabase } from '../../server/src/library';
import { GAMES } from '../../server/src/service/games';
import { wordingFindings } from '../wording/fixing';
import { sampled } from './reading/figures';

const CEILING = 0.003;
const CORPORA = [
  { file: 'magic/cards', datedWording: false, every: 4 },
  { file: 'yugioh/cards', datedWording: false, every: 4 },
  { file: 'yugioh/edison', datedWording: true, every: 1 },
];

function alarms(card: Card, datedWording: boolean): Finding[] {
  const game = GAMES[card.game];
  return [...game.read(card, []).problems, ...wordingFindings(game, card, datedWording)].filter(
    (finding) => finding.code !== 'unread-text' && (finding.severity === 'warning' || finding.severity === 'error'),
  );
}

async function main(): Promise<void> {
  for (const { file, datedWording, every } of CORPORA) {
    const cards = sampled((await openDatabase(`../shared/corpus/${file}.jsonl`)).cards(), every);
    const flagged = cards.map((card) => ({ card, found: alarms(card, datedWording) })).filter(({ found }) => found.length > 0);
    const over = cards.length === 0 || flagged.length > cards.length * CEILING;
    const percent = ((flagged.length / cards.length) * 100).toFixed(2);
    console.log(
      `${over ? 'FAIL' : 'ok  '} ${file}: ${percent}% get a warning or error (${flagged.length} of ${cards.length}, ceiling ${CEILING * 100}%)`,
    );
    if (over) process.exitCode = 1;
    if (!over && !process.argv.includes('--all')) continue;
    for (const { card, found } of flagged) console.log(`       ${card.name}: ${found.map((finding) => finding.code).join(', ')}`);
  }
}

void main();

// How much of each designer's Magic set plays, with the mechanics that its own cards define.
//
//   magic-designers.ts [--unread] [--definitions] [--corrections]   also lists those, one a line
import { readdirSync } from 'node:fs';
import type { Card, Keyword } from '../../server/src/core/card';
import type { Range } from '../../server/src/core/place';
import { openDatabase } from '../../server/src/library';
import { magic } from '../../server/src/magic';
import { withDefinitions } from '../../server/src/scenario';
import { share } from './reading/figures';

const FOLDER = '../shared/designers/magic';
/** The mean over the files. */
const FLOOR = 0.55;

const asked = (flag: string): boolean => process.argv.includes(`--${flag}`);
const row = (...cells: readonly unknown[]): void => console.log(cells.join('\t').replaceAll('\n', ' / '));

function list(card: Card, keywords: readonly Keyword[]): void {
  const { unread, corrections = [], problems } = magic.read(card, keywords);
  const words = (face: number, { start, end }: Range): string => card.faces[face]?.text.slice(start, end) ?? '';
  if (asked('corrections')) for (const each of corrections) row('read as', card.name, words(each.face, each), each.read);
  if (!asked('unread')) return;
  for (const { message } of problems) row('problem', card.name, message);
  for (const each of unread)
    row(
      'unread',
      card.name,
      unread.length,
      each.doubt?.code ?? each.definition ?? '',
      words(each.face, each.words),
      words(each.face, each),
    );
}

async function main(): Promise<void> {
  const shares: number[] = [];
  for (const file of readdirSync(FOLDER).filter((name) => !name.startsWith('lackeybot'))) {
    const library = await openDatabase(`${FOLDER}/${file}`);
    const cards = library.cards();
    const keywords = withDefinitions(magic, library.keywords, [cards]);
    const playable = cards.filter((card) => magic.read(card, keywords).playable).length;
    share(file, playable, cards.length);
    shares.push(playable / cards.length);
    for (const card of cards) list(card, keywords);
    if (asked('definitions'))
      for (const each of keywords) row(magic.faultsIn?.(each, keywords).length ? 'faulty' : 'defined', each.defines, each.name, each.text);
  }
  const PER = 10_000;
  share(
    'playable, as the mean over the files',
    Math.round((PER * shares.reduce((sum, each) => sum + each, 0)) / shares.length),
    PER,
    FLOOR,
  );
}

void main();

import type { GameId } from '../../core/card';
import type { Source } from '../bytes';
import { Collector } from '../collector';
import { Unreadable } from '../errors';
import { isRow, lineOf, type Row } from '../fields';
import type { Contents } from '../library';
import { takeHubCard } from './hub';
import { readEntries } from './json-entries';
import { MtgjsonCards } from './mtgjson';
import { fromScryfall, notACard } from './scryfall';
import { fromYgoprodeck, notInDeck } from './ygoprodeck';

/** One service's way of writing a card in JSON. */
interface Dialect {
  readonly format: string;
  readonly game: GameId;
  /** An entry with any of these is in this dialect. */
  readonly keys: readonly string[];
  take(row: Row): unknown;
}

/** Reads any of the JSON formats. `onCard` sees each entry that was kept. */
export async function readJson(source: Source, onCard?: (row: Row) => void): Promise<Contents> {
  const collector = new Collector();
  const mtgjson = new MtgjsonCards(collector);
  const unless = (kind: string | undefined, row: Row, convert: typeof fromScryfall): boolean =>
    kind ? collector.skip(row.name, kind) : collector.add(convert(row), row.name);
  const dialects: readonly Dialect[] = [
    {
      format: 'Scryfall',
      game: 'magic',
      keys: ['type_line', 'oracle_text', 'card_faces', 'mana_cost'],
      take: (row) => unless(notACard(row.layout, row.type_line), row, fromScryfall),
    },
    { format: 'YGOPRODeck', game: 'yugioh', keys: ['desc', 'frameType'], take: (row) => unless(notInDeck(row), row, fromYgoprodeck) },
    { format: 'mse-hub', game: 'magic', keys: ['card_name'], take: (row) => takeHubCard(row, collector) },
    { format: 'MTGJSON', game: 'magic', keys: ['manaCost', 'types', 'faceName', 'layout', 'text'], take: (row) => mtgjson.take(row) },
  ];
  let first: Dialect | undefined;
  await readEntries(source, (entry) => {
    const row = isRow(entry) ? entry : {};
    const dialect = dialects.find(({ keys }) => keys.some((key) => key in row));
    const complaint = lineOf(row.error ?? (row.object === 'error' ? row.details : '')).slice(0, 200);
    if (!dialect && complaint) throw new Unreadable(`it holds an error message in place of cards: "${complaint}"`);
    first ??= dialect;
    if (!dialect) collector.skip(row.name, 'unrecognised item');
    else if (dialect.take(row) === true) onCard?.(row);
  });
  if (!first) throw new Unreadable('it is JSON, but holds no cards from mse-hub, Scryfall, MTGJSON or YGOPRODeck.');
  mtgjson.finish();
  return collector.contents(first.format, first.game);
}

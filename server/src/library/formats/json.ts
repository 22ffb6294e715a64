import type { GameId } from '../../core/card';
import type { Source } from '../bytes';
import { Collector } from '../collector';
import { Unreadable } from '../errors';
import { isRow, lineOf, type Row } from '../fields';
import type { Contents } from '../library';
import { takeCardMakerCard } from './card-maker';
import { takeHubCard } from './hub';
import { readEntries } from './json-entries';
import { takeLackeyBotCard } from './lackeybot';
import { MtgjsonCards } from './mtgjson';
import { takeScryfallCard } from './scryfall';
import { takeYgoprodeckCard } from './ygoprodeck';

/** One tool's way of writing a card in JSON. */
interface Dialect {
  readonly format: string;
  readonly game: GameId;
  /** An entry is in this dialect if it has all the keys of one of these lists. */
  readonly keys: readonly (readonly string[])[];
  /** True if the entry is worth storing. */
  take(row: Row, collector: Collector, isToken: boolean): unknown;
}

const DIALECTS: readonly Dialect[] = [
  { format: 'Scryfall', game: 'magic', keys: [['type_line'], ['oracle_text'], ['card_faces'], ['mana_cost']], take: takeScryfallCard },
  { format: 'YGOPRODeck', game: 'yugioh', keys: [['desc'], ['frameType']], take: takeYgoprodeckCard },
  { format: 'mse-hub', game: 'magic', keys: [['card_name']], take: takeHubCard },
  { format: 'LackeyBot', game: 'magic', keys: [['cardName', 'typeLine']], take: takeLackeyBotCard },
  { format: 'Yu-Gi-Oh! card maker', game: 'yugioh', keys: [['effect', 'layout']], take: takeCardMakerCard },
];

/** Reads any of the JSON formats. `onCard` sees each entry that was kept. */
export async function readJson(source: Source, onCard?: (row: Row) => void): Promise<Contents> {
  const collector = new Collector();
  const mtgjson = new MtgjsonCards(collector);
  const dialects: readonly Dialect[] = [
    ...DIALECTS,
    {
      format: 'MTGJSON',
      game: 'magic',
      keys: [['manaCost', 'type'], ['types', 'type'], ['faceName'], ['layout', 'type'], ['text', 'type']],
      take: (row, _, isToken) => mtgjson.take(row, isToken),
    },
  ];
  let first: Dialect | undefined;
  await readEntries(source, (entry, list) => {
    const row = isRow(entry) ? entry : {};
    // Other Yu-Gi-Oh! tools share such keys as "text" and "type" with Magic's.
    const isYugioh = 'atk' in row || 'attribute' in row;
    const dialect = dialects.find(
      ({ game, keys }) => !(isYugioh && game === 'magic') && keys.some((all) => all.every((key) => key in row)),
    );
    const complaint = lineOf(row.error ?? (row.object === 'error' ? row.details : '')).slice(0, 200);
    if (!dialect && complaint) throw new Unreadable(`it holds an error message in place of cards: "${complaint}"`);
    first ??= dialect;
    if (!dialect) collector.skip(row.name, 'unrecognised item');
    else if (dialect.take(row, collector, list === 'tokens') === true) onCard?.(row);
  });
  if (!first) {
    throw new Unreadable('it is JSON, but holds no cards from mse-hub, LackeyBot, Scryfall, MTGJSON, YGOPRODeck or the YGOPro card maker.');
  }
  mtgjson.finish();
  return collector.contents(first.format, first.game);
}

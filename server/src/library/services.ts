import type { GameId } from '../core/card';
import { OLDER_WORDINGS } from '../core/errata';
import { isRow, lineOf, listOf } from './fields';
import type { Files } from './files';

/** What a service says of its newest cards. */
export interface Release {
  /** Changes when the cards do. */
  readonly version: string;
  readonly url: string;
}

export interface CardService {
  readonly name: string;
  readonly base: string;
  /** The small request that says whether the cards have changed. */
  readonly check: string;
  release(reply: unknown, base: string): Release;
  /** How long to stay away after a 429, unless the reply asks for longer. */
  readonly restSeconds: number;
  /** The fields that the importer reads. Only these are stored, so that the cache opens quickly. */
  readonly fields: readonly string[];
}

export const officialName = (game: GameId): string => `${game}.jsonl`;

/** Where a game's official cards are kept, whether or not they have been downloaded. */
export function officialPath(files: Files, game: GameId): string | undefined {
  return files.storage === undefined ? undefined : files.join(files.storage, officialName(game));
}

export const olderPath = (files: Files): string | undefined => files.storage && files.join(files.storage, OLDER_WORDINGS);

// prettier-ignore
export const SERVICES: Readonly<Record<GameId, CardService>> = {
  magic: {
    name: 'Scryfall',
    base: 'https://api.scryfall.com',
    check: '/bulk-data/oracle_cards',
    release(reply) {
      const row = isRow(reply) ? reply : {};
      return { version: lineOf(row.updated_at), url: lineOf(row.jsonl_download_uri ?? row.download_uri) };
    },
    restSeconds: 30,
    fields: [
      'name', 'layout', 'card_faces', 'mana_cost', 'type_line', 'oracle_text', 'power', 'toughness', 'loyalty', 'defense', 'colors',
      'color_indicator', 'flavor_text', 'set', 'set_type', 'promo_types',
    ],
  },
  yugioh: {
    name: 'YGOPRODeck',
    base: 'https://db.ygoprodeck.com/api/v7',
    check: '/checkDBVer.php',
    release(reply, base) {
      const row = listOf(reply).find(isRow) ?? {};
      return { version: lineOf(`${lineOf(row.database_version)} ${lineOf(row.last_update)}`), url: `${base}/cardinfo.php` };
    },
    restSeconds: 3600,
    fields: [
      'id', 'card_images', 'name', 'type', 'typeline', 'desc', 'race', 'attribute', 'atk', 'def', 'level', 'scale', 'linkval', 'linkmarkers',
    ],
  },
};

import type { GameId } from '../core/card';
import { REFUSAL_CODES, type RefusalCode } from '../core/finding';
import { STEPS, type Step, type Zone } from '../core/move';

export const GAME_TITLES: Readonly<Record<GameId, string>> = { magic: 'Magic', yugioh: 'Yu-Gi-Oh!' };

const GAME_WORDS = new Map<string, GameId>([
  ['magic', 'magic'],
  ['mtg', 'magic'],
  ['magicthegathering', 'magic'],
  ['yugioh', 'yugioh'],
  ['ygo', 'yugioh'],
]);

/** Each game's zones, under the word that its players use. */
export const ZONE_WORDS: Readonly<Record<GameId, Readonly<Partial<Record<Zone, string>>>>> = {
  magic: {
    hand: 'hand',
    field: 'battlefield',
    graveyard: 'graveyard',
    deck: 'library',
    banished: 'exile',
    command: 'command',
    extra: 'sideboard',
  },
  yugioh: { hand: 'hand', field: 'field', graveyard: 'GY', deck: 'deck', extra: 'extra deck', banished: 'banished' },
};

// prettier-ignore
const ZONES = new Map<string, Zone>([
  ['hand', 'hand'], ['field', 'field'], ['battlefield', 'field'], ['graveyard', 'graveyard'], ['gy', 'graveyard'],
  ['deck', 'deck'], ['library', 'deck'], ['extra deck', 'extra'], ['banished', 'banished'], ['banishment', 'banished'],
  ['exile', 'banished'], ['command', 'command'], ['command zone', 'command'], ['sideboard', 'extra'],
]);

const STEP_SYNONYMS: Readonly<Record<GameId, Readonly<Record<string, Step>>>> = {
  magic: {
    'draw': 'draw step',
    'main phase': 'main phase 1',
    'first main phase': 'main phase 1',
    'precombat main phase': 'main phase 1',
    'second main phase': 'main phase 2',
    'postcombat main phase': 'main phase 2',
    'combat': 'beginning of combat',
  },
  yugioh: { 'main phase': 'main phase 1', 'standby': 'standby phase', 'start step': 'battle phase', 'damage step': 'start of damage step' },
};

/** Steps compare without case, hyphens or "the". */
const stepKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/-/g, ' ')
    .replace(/\bthe /g, '')
    .trim();

function stepTable(game: GameId): Map<string, Step> {
  const own = STEPS[game].flatMap((step): [string, Step][] => [
    [stepKey(`${step} step`), step],
    [stepKey(step), step],
  ]);
  return new Map([...Object.entries(STEP_SYNONYMS[game]), ...own]);
}

const STEP_TABLES = { magic: stepTable('magic'), yugioh: stepTable('yugioh') };

export const gameOf = (word: string): GameId | undefined => GAME_WORDS.get(word.toLowerCase().replace(/[^a-z]/g, ''));

export const stepOf = (name: string, game: GameId): Step | undefined => STEP_TABLES[game].get(stepKey(name));

export const refusalCodeOf = (word: string): RefusalCode | undefined => REFUSAL_CODES.find((code) => code === word.toLowerCase());

export function zoneOf(word: string, game: GameId): Zone | undefined {
  const zone = ZONES.get(word.toLowerCase());
  const own = zone && ZONE_WORDS[game][zone];
  // The two games' names for this zone mean different things.
  return own && (zone !== 'extra' || own === word.toLowerCase()) ? zone : undefined;
}

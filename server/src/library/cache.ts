import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { GameId } from '../core/card';

function cacheFolder(): string {
  const { FIZZLE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (FIZZLE_CACHE_DIR) return resolve(FIZZLE_CACHE_DIR);
  if (XDG_CACHE_HOME) return resolve(XDG_CACHE_HOME, 'fizzle');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'fizzle');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'fizzle');
}

/** Where a game's official cards are kept, for the editor and the command line alike, whether or not they have been downloaded. */
export function officialPath(game: GameId): string {
  return join(cacheFolder(), `${game}.jsonl`);
}

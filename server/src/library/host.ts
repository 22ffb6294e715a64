import { existsSync } from 'node:fs';
import type { GameId } from '../core/card';
import { officialPath } from './cache';
import { type Config, configFor, resolveFrom } from './config';
import { causeOf, naming } from './errors';
import { readText } from './files';
import type { Library } from './library';
import { isDatabase, openDatabase } from './open';

type Loaded =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'library'; readonly library: Library }
  | { readonly kind: 'error'; readonly message: string };

/** The service's way to the disk. No method rejects, and the service does the caching. */
export interface NodeHost {
  resolve(from: string, path: string): string;
  load(file: string): Promise<Loaded>;
  settings(file: string): Promise<Config>;
  official(game: GameId): string | undefined;
}

async function load(file: string): Promise<Loaded> {
  try {
    if (await isDatabase(file)) return { kind: 'library', library: await openDatabase(file) };
    // Editors hide the byte-order mark, so columns count without it.
    return { kind: 'text', text: (await naming('read', file, () => readText(file))).replace(/^\ufeff/, '') };
  } catch (error) {
    return { kind: 'error', message: causeOf(error) };
  }
}

/** `extraLibraries` are absolute paths, looked in before those of `fizzle.json`. */
export function nodeHost(extraLibraries: readonly string[] = []): NodeHost {
  return {
    resolve: resolveFrom,
    load,
    async settings(file) {
      const config = await configFor(file);
      return { ...config, libraries: [...extraLibraries, ...config.libraries] };
    },
    official: (game) => (existsSync(officialPath(game)) ? officialPath(game) : undefined),
  };
}

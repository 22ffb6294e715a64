import type { GameId } from '../core/card';
import { type Config, configFor } from './config';
import { causeOf, naming } from './errors';
import { exists, type Files, readText, resolveFrom } from './files';
import type { Library } from './library';
import { isDatabase, openDatabase } from './open';
import { officialPath } from './services';

type Loaded =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'library'; readonly library: Library }
  | { readonly kind: 'error'; readonly message: string };

/** The service's way to files. No method rejects, and the service does the caching. */
export interface LibraryHost {
  resolve(from: string, path: string): string;
  load(file: string): Promise<Loaded>;
  settings(file: string): Promise<Config>;
  official(game: GameId): Promise<string | undefined>;
}

async function load(files: Files, file: string): Promise<Loaded> {
  try {
    if (await isDatabase(files, file)) return { kind: 'library', library: await openDatabase(files, file) };
    // Editors hide the byte-order mark, so columns count without it.
    return { kind: 'text', text: (await naming('read', file, () => readText(files, file))).replace(/^\ufeff/, '') };
  } catch (error) {
    return { kind: 'error', message: causeOf(error) };
  }
}

/** `extraLibraries` are looked in before those of `fizzle.json`. */
export function hostOver(files: Files, extraLibraries: readonly string[] = []): LibraryHost {
  return {
    resolve: (from, path) => resolveFrom(files, from, path),
    load: (file) => load(files, file),
    async settings(file) {
      const config = await configFor(files, file);
      return { ...config, libraries: [...extraLibraries, ...config.libraries] };
    },
    async official(game) {
      const file = officialPath(files, game);
      return file !== undefined && (await exists(files, file)) ? file : undefined;
    },
  };
}

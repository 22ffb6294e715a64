import { closeSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bytes } from '../bytes';
import { naming } from '../errors';
import type { Files } from '../files';
import { writeAtomic } from './write';

const CHUNK_BYTES = 256 * 1024;

/** Most files are one chunk, and a stream would take longer to set up than to read them. */
async function* read(path: string): Bytes {
  const descriptor = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(descriptor, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
      if (size === CHUNK_BYTES) await nextTurn();
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The same for the editor and the command line. */
function cacheFolder(): string {
  const { FIZZLE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (FIZZLE_CACHE_DIR) return resolve(FIZZLE_CACHE_DIR);
  if (XDG_CACHE_HOME) return resolve(XDG_CACHE_HOME, 'fizzle');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'fizzle');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'fizzle');
}

/** The disk. */
export const nodeFiles: Files & { readonly storage: string } = {
  folderOf(path) {
    // A URI, such as that of an untitled file, names nothing on the disk.
    if (/^[a-z][\w+.-]+:/i.test(path) && !isAbsolute(path)) return undefined;
    const full = resolve(path);
    return dirname(full) === full ? undefined : dirname(full);
  },
  join: (folder, path) => resolve(folder, path),
  async stat(path) {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && { kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other', size: stats.size };
  },
  read,
  async write(path, text) {
    await naming('write', dirname(path), async () => mkdirSync(dirname(path), { recursive: true }));
    await writeAtomic(path, text);
  },
  get storage() {
    return cacheFolder();
  },
};

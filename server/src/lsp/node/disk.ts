import { realpathSync, unwatchFile, watchFile } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { nodeFiles } from '../../library';
import type { Disk } from '../platform';
import type { FolderEntry } from '../protocol';

const POLL_MS = 400;

async function list(folder: string): Promise<FolderEntry[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return Promise.all(
    entries.map(async (entry): Promise<FolderEntry> => {
      const { name } = entry;
      if (!entry.isSymbolicLink()) return { name, kind: entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other' };
      return { name, kind: (await nodeFiles.stat(join(folder, name)).catch(() => undefined))?.kind ?? 'other' };
    }),
  );
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/**
 * It polls, because that works in any editor, outside the workspace, on files that do not exist yet, and across the rename with
 * which a download or a save replaces a file.
 */
function watch(path: string, onChange: () => void): () => void {
  if (path.includes('\0')) return () => undefined;
  watchFile(path, { interval: POLL_MS, persistent: false }, (now, before) => {
    // A missing file is reported once at the start, with nothing changed.
    if (now.mtimeMs !== before.mtimeMs || now.size !== before.size || now.ino !== before.ino) onChange();
  });
  return () => unwatchFile(path);
}

export const disk: Disk = {
  ...nodeFiles,
  // The manual is shipped beside the folder of the bundles.
  docs: pathToFileURL(join(__dirname, '..', 'docs')).href,
  holds: isAbsolute,
  pathOf: (uri) => fileURLToPath(uri),
  uriOf: (path) => pathToFileURL(path).href,
  list,
  realPath,
  watch,
};

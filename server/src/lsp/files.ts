// Between the protocol's URIs and the service's files: a path where there is one, else the URI itself.
import { readdir } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export function fileOf(uri: string): string {
  return uri.startsWith('file:') ? fileURLToPath(uri) : uri;
}

export function uriOf(file: string): string {
  return isAbsolute(file) ? pathToFileURL(file).href : file;
}

/** A workspace may be a home folder, so the search is bounded. */
const FOLDERS_SEARCHED = 2_000;

/** The `.fizzle` files in some folders, nearest the top first. */
export async function fizzleFilesIn(roots: readonly string[]): Promise<string[]> {
  const folders = [...roots];
  const files: string[] = [];
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      if (entry.isFile() && /\.fizzle$/i.test(entry.name)) files.push(path);
      else if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name) && folders.length < FOLDERS_SEARCHED) folders.push(path);
    }
  }
  return files;
}

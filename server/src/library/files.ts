import { chmod, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { naming, Unreadable } from './errors';
import { checkSize, LIMITS } from './limits';

/** Refuses a folder, and a pipe or device, which might never end. */
export async function fileSize(path: string): Promise<number> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Unreadable(stats.isDirectory() ? 'it is a folder, not a file.' : 'it is not an ordinary file.');
  return stats.size;
}

/** A text file as it is, with its byte-order mark if it has one. */
export async function readText(path: string): Promise<string> {
  checkSize(await fileSize(path), LIMITS.textBytes);
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await readFile(path));
}

let drafts = 0;

/** Writes beside the file and renames, so that it is never seen half written. A link to the file, and its permissions, are kept. */
export function writeAtomic(path: string, text: string): Promise<void> {
  return naming('write', path, async () => {
    const target = await realpath(path).catch(() => path);
    const old = await stat(target).catch(() => undefined);
    if (old) await fileSize(target);
    const draft = `${target}.${process.pid}-${drafts++}.tmp`;
    try {
      await writeFile(draft, text, { flag: 'wx', flush: true });
      if (old) await chmod(draft, old.mode);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

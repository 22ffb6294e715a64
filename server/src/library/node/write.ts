import { constants, type Stats } from 'node:fs';
import { access, chmod, chown, open, readFile, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { codeOf, naming, Unreadable } from '../errors';

let drafts = 0;

/** The file that a path leads to, whether or not it is there yet. */
async function targetOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? path : targetOf(resolve(await realpath(dirname(path)), link));
  }
}

/** The superuser may write to anything, so a file that is marked read-only is refused by its mark. */
async function checkWritable(path: string, old: Stats): Promise<void> {
  if (!old.isFile()) throw new Unreadable(old.isDirectory() ? 'it is a folder, not a file.' : 'it is not an ordinary file.');
  if ((old.mode & 0o222) === 0) throw new Unreadable('it is read-only. Allow writing to it, or work on a copy.');
  await access(path, constants.W_OK);
}

/** Writes beside the file and renames. False where that is not allowed, or would give the file another owner. */
async function replace(path: string, text: string, old: Stats | undefined): Promise<boolean> {
  const draft = `${path}.${process.pid}-${drafts++}.tmp`;
  try {
    await writeFile(draft, text, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) {
      const made = await stat(draft);
      if (made.uid !== old.uid || made.gid !== old.gid) await chown(draft, old.uid, old.gid);
      await chmod(draft, old.mode);
    }
    await rename(draft, path);
    return true;
  } catch (error) {
    if (old && ['EACCES', 'EPERM', 'EBUSY'].includes(codeOf(error))) return false;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

async function overwrite(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, 'r+');
  try {
    await file.writeFile(bytes);
    await file.truncate(bytes.length);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The old bytes go back if the disk fills up. The file is not cut first, so there is still room for them. */
async function rewrite(path: string, text: string): Promise<void> {
  const before = await readFile(path);
  try {
    await overwrite(path, Buffer.from(text));
  } catch (error) {
    await overwrite(path, before);
    throw error;
  }
}

/**
 * Gives a file all of a new text or, on failure, none of it. Links to it, its owner and its permissions are kept: a file
 * that a new one cannot stand in for, such as one with hard links, is rewritten in place.
 */
export function writeAtomic(path: string, text: string): Promise<void> {
  return naming('write', path, async () => {
    const target = await targetOf(path);
    const old = await stat(target).catch(() => undefined);
    if (old) await checkWritable(target, old);
    if ((old && old.nlink > 1) || !(await replace(target, text, old))) await rewrite(target, text);
  });
}

import { allBytes, type Bytes, utf8Decoder } from './bytes';
import { NOT_THERE, Unreadable } from './errors';
import { checkSize, LIMITS } from './limits';

export interface Entry {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
}

/** Where files are kept: a disk, or whatever a browser's editor offers. A file is known by a path or a URI, as its keeper likes. */
export interface Files {
  /** Undefined at the top, and for a file that is in no folder. */
  folderOf(file: string): string | undefined;
  /** `path` has "/" between its parts, and may hold "..". */
  join(folder: string, path: string): string;
  /** Undefined if nothing is there. Links are followed. */
  stat(file: string): Promise<Entry | undefined>;
  read(file: string): Bytes;
  /** Only ever a file in `storage`, which may have to be made. */
  write(file: string, text: string): Promise<void>;
  /** The folder for the official cards, if there is anywhere to keep them. */
  readonly storage: string | undefined;
}

/** A path as written in a file, which may have been written on Windows. */
export function resolveFrom(files: Files, file: string, path: string): string {
  return files.join(files.folderOf(file) ?? '', path.replaceAll('\\', '/'));
}

export async function exists(files: Files, file: string): Promise<boolean> {
  return (await files.stat(file).catch(() => undefined)) !== undefined;
}

/** Refuses a folder, and a pipe or device, which might never end. */
export async function fileSize(files: Files, file: string): Promise<number> {
  const entry = await files.stat(file);
  if (!entry) throw new Unreadable(NOT_THERE);
  if (entry.kind !== 'file') throw new Unreadable(entry.kind === 'folder' ? 'it is a folder, not a file.' : 'it is not an ordinary file.');
  return entry.size;
}

/** A text file as it is, with its byte-order mark if it has one. */
export async function readText(files: Files, file: string): Promise<string> {
  checkSize(await fileSize(files, file), LIMITS.textBytes);
  return utf8Decoder({ ignoreBOM: true })(await allBytes(files.read(file), LIMITS.textBytes));
}

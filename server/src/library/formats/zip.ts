import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { joined } from '../bytes';
import { Unreadable } from '../errors';
import { checkCount, checkSize, LIMITS } from '../limits';

/** Small enough that one step cannot unpack to much, whatever size the archive claims. */
const STEP = 8 * 1024;

export const DAMAGED_ARCHIVE = 'the archive is damaged or cut short.';

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED_ARCHIVE);
  }
}

/** The names of an archive's files. Nothing is unpacked. */
export function namesIn(archive: Uint8Array): string[] {
  const names: string[] = [];
  const filter = ({ name }: { readonly name: string }): boolean => {
    checkCount(names.push(name), LIMITS.entries, 'files');
    return false;
  };
  guarded(() => unzipSync(archive, { filter }));
  return names;
}

/** The files whose names match, which together may be as large as a text file. */
export function unzipped(archive: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    checkSize(file.originalSize ?? 0, LIMITS.textBytes, 'unpacked, its text');
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      checkSize((size += chunk.length), LIMITS.textBytes, 'unpacked, its text');
      chunks.push(chunk);
      if (final) files.set(file.name, joined(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  guarded(() => {
    for (let at = 0; at < archive.length; at += STEP) unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
  });
  return files;
}

/** A file or a download that cannot be used. The message is for the user: it names the file and the cause. */
export class LibraryError extends Error {}

/** What is wrong with some data, told by code that does not know the file's name. The message is a clause: "it is empty." */
export class Unreadable extends Error {}

/** A `TypeError`, like the decoder's own, whose words differ from one platform to the next. */
export class NotUtf8 extends TypeError {
  constructor() {
    super('it is not UTF-8 text. Save it again with the UTF-8 encoding.');
  }
}

export const NOT_THERE = 'there is no such file or folder.';

const CAUSES = new Map([
  ['ENOENT', NOT_THERE],
  ['ENOTDIR', NOT_THERE],
  ['ELOOP', 'it is a link that leads back to itself.'],
  ['EISDIR', 'it is a folder, not a file.'],
  ['EACCES', 'you do not have permission.'],
  ['EPERM', 'you do not have permission.'],
  ['EROFS', 'the disk is read-only.'],
  ['ENOSPC', 'the disk is full.'],
]);

export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

/** Why something failed, as a clause that ends a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? (error instanceof Error ? error.message : String(error));
}

/** Runs some work on a file, and puts the file's name on whatever goes wrong. */
export async function naming<Result>(verb: 'read' | 'write', path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new LibraryError(`Cannot ${verb} ${path}: ${causeOf(error)}`, { cause: error });
  }
}

import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { joined, utf8Decoder } from '../bytes';
import { Unreadable } from '../errors';
import type { Contents } from '../library';
import { checkCount, checkSize, LIMITS } from '../limits';
import { readMseSet } from './mse';

/** Small enough that one step cannot unpack to much, whatever size the archive claims. */
const STEP = 8 * 1024;

/** Newer versions of Magic Set Editor can keep each card in a file of its own. */
const TEXT_FILE = /^(set|card[ _][^/]*)$/;

function namesIn(archive: Uint8Array): string[] {
  const names: string[] = [];
  unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      checkCount(names.push(name), LIMITS.entries, 'files');
      if (name === 'set') checkSize(originalSize, LIMITS.textBytes, 'unpacked, its set');
      return false;
    },
  });
  return names;
}

function textFiles(archive: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    const wanted = TEXT_FILE.test(file.name);
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      checkSize((size += chunk.length), LIMITS.textBytes, 'unpacked, its set');
      chunks.push(chunk);
      if (final) files.set(file.name, joined(chunks));
    };
    if (wanted) file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP) unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
  return files;
}

function unzipped(archive: Uint8Array): Map<string, Uint8Array> {
  try {
    const names = namesIn(archive);
    if (names.includes('set')) return textFiles(archive);
    if (names.includes('xl/workbook.xml') || names.includes('content.xml'))
      throw new Unreadable('it is a workbook. Save its sheet as "CSV UTF-8".');
    throw new Unreadable('it is a zip archive, but holds no Magic Set Editor set. If the cards are inside it, unpack it first.');
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('the archive is damaged or cut short.');
  }
}

/** Reads an `.mse-set` archive. Its pictures are never unpacked. */
export function readZip(archive: Uint8Array): Contents {
  const files = unzipped(archive);
  const set = files.get('set');
  if (!set) throw new Unreadable('the archive is damaged or cut short.');
  const decoded = utf8Decoder();
  return readMseSet(
    decoded(set).replace(/^include[ _]file: *(.*?)\r?$/gm, (line, name: string) => {
      const included = name === 'set' ? undefined : files.get(name);
      files.delete(name);
      return included ? decoded(included) : line;
    }),
  );
}

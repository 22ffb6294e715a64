import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Declined } from '../service/host';

const CHECKED = /\.(fizzle|md|markdown)$/i;

/** Links to folders are not followed, so a loop of them does no harm. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name)) : CHECKED.test(entry.name) ? join(folder, entry.name) : [],
    );
}

function expanded(path: string): string[] {
  let files: string[];
  try {
    // Magic Set Editor can save a set as a folder.
    if (!statSync(path).isDirectory() || (/\.mse-set$/i.test(resolve(path)) && existsSync(join(path, 'set')))) return [path];
    files = filesUnder(path);
  } catch {
    // Reading it will say what is wrong with it.
    return [path];
  }
  if (files.length === 0) throw new Declined(`There are no .fizzle or Markdown files in ${path}.`);
  return files;
}

/** The files that some paths stand for, each once, spelt as the user spelt them. */
export function filesIn(paths: readonly string[]): string[] {
  return [...new Map(paths.flatMap(expanded).map((file) => [resolve(file), file])).values()];
}

/** A file that cannot be looked at counts as empty: reading it will say what is wrong. */
export function bytesIn(files: readonly string[]): number {
  return files.reduce((bytes, file) => bytes + (existsSync(file) ? statSync(file).size : 0), 0);
}

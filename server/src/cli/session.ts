import { resolve } from 'node:path';
import { isDatabase, leftOut, nodeHost } from '../library';
import { Service } from '../service';
import { Declined, type Host } from '../service/host';
import { complain, shortPath } from './output';

export interface CommonOptions {
  readonly cards?: readonly string[];
  readonly format: string;
}

/**
 * The service for one command. A `--cards` file that cannot be read stops the command here. `subjects` are the files that
 * the command is about: what was left out of those is said on standard error. `eager` loads the official cards even if no
 * scenario names one.
 */
export async function serviceFor(subjects: readonly string[], { cards = [] }: CommonOptions, eager = false): Promise<Service> {
  const libraries = cards.map((path) => resolve(path));
  const host = nodeHost(libraries);
  const unreported = new Set(subjects.map((path) => resolve(path)));
  const loadedEarly = new Map<string, Awaited<ReturnType<typeof host.load>>>();
  for (const library of libraries) {
    const loaded = await host.load(library);
    if (loaded.kind === 'error') throw new Declined(loaded.message);
    loadedEarly.set(library, loaded);
  }
  const load: Host['load'] = async (file) => {
    const loaded = loadedEarly.get(file) ?? (await host.load(file));
    if (loaded.kind === 'library' && loaded.library.skipped.length > 0 && unreported.delete(file)) {
      complain(`${shortPath(file)}: ${leftOut(loaded.library.skipped)}`);
    }
    return loaded;
  };
  return new Service({ ...host, load }, { eager });
}

/** Says what is wrong outside a file's scenarios, which would otherwise explain nothing: a missing `game` line, a bad `use`. */
export async function complainOfErrors(service: Service, file: string): Promise<boolean> {
  if (await isDatabase(file)) return false;
  const diagnostics = await service.diagnostics(resolve(file));
  const scenarios = (await service.trees(resolve(file))).filter(({ game }) => game !== undefined);
  const inScenario = (line: number): boolean => scenarios.some(({ range }) => range.start.line <= line && line <= range.end.line);
  const errors = diagnostics.filter(({ severity, range }) => severity === 'error' && !inScenario(range.start.line));
  for (const { range, code, message } of errors)
    complain(`${file}:${range.start.line + 1}:${range.start.character + 1}: error[${code}]: ${message}`);
  return errors.length > 0;
}

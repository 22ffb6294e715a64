import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Severity } from '../core/finding';
import { listed } from '../core/text';
import { causeOf } from './errors';
import { isRow } from './fields';
import { readText } from './files';

type Level = Severity | 'off';

export interface Config {
  /** Absolute paths. */
  readonly libraries: readonly string[];
  readonly rules: Readonly<Record<string, Level>>;
  /** What is wrong with the file, a sentence each. Its sound parts still apply. */
  readonly problems: readonly string[];
}

const LEVELS: readonly Level[] = ['error', 'warning', 'information', 'hint', 'off'];
const KEYS = ['$schema', 'libraries', 'rules'];

/** A path as written in a file, which may have been written on Windows. */
export function resolveFrom(file: string, path: string): string {
  return resolve(dirname(file), path.replaceAll('\\', '/'));
}

/** Every `fizzle.json` that could apply to a file, nearest first, whether or not it exists. */
export function configFiles(file: string): string[] {
  if (!isAbsolute(file)) return [];
  const folder = dirname(file);
  return [join(folder, 'fizzle.json'), ...(dirname(folder) === folder ? [] : configFiles(folder))];
}

function configIn(path: string, json: unknown): Config {
  if (!isRow(json))
    return { libraries: [], rules: {}, problems: [`${path} must hold an object, such as { "libraries": [], "rules": {} }.`] };
  const faults = Object.keys(json)
    .filter((key) => !KEYS.includes(key))
    .map((key) => `there is no setting "${key}"; the settings are "libraries" and "rules"`);
  const { libraries = [], rules = {} } = json;
  const paths = Array.isArray(libraries) ? libraries.filter((entry) => typeof entry === 'string') : [];
  if (!Array.isArray(libraries) || paths.length < libraries.length) faults.push('"libraries" must be a list of paths in quotes');
  if (!isRow(rules)) faults.push('"rules" must be an object, such as { "unread-text": "off" }');
  const levels = Object.entries(isRow(rules) ? rules : {}).flatMap(([code, value]): [string, Level][] => {
    const level = LEVELS.find((known) => known === value);
    if (!level)
      faults.push(
        `the rule "${code}" must be ${listed(
          LEVELS.map((known) => `"${known}"`),
          'or',
        )}`,
      );
    return level ? [[code, level]] : [];
  });
  return {
    libraries: paths.map((library) => resolveFrom(path, library)),
    rules: Object.fromEntries(levels),
    problems: faults.map((fault) => `In ${path}, ${fault}.`),
  };
}

/** The nearest `fizzle.json` above a file. Never rejects. */
export async function configFor(file: string): Promise<Config> {
  const path = configFiles(file).find((candidate) => existsSync(candidate));
  if (!path) return { libraries: [], rules: {}, problems: [] };
  try {
    return configIn(path, JSON.parse((await readText(path)).trimStart()));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `it is not valid JSON (${error.message}).` : causeOf(error);
    return { libraries: [], rules: {}, problems: [`Cannot read ${path}: ${cause}`] };
  }
}

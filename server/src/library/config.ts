import type { Severity } from '../core/finding';
import { listed } from '../core/text';
import { causeOf } from './errors';
import { isRow } from './fields';
import { exists, type Files, readText, resolveFrom } from './files';

type Level = Severity | 'off';

export interface Config {
  /** Ready for opening. */
  readonly libraries: readonly string[];
  readonly rules: Readonly<Record<string, Level>>;
  /** What is wrong with the file, a sentence each. Its sound parts still apply. */
  readonly problems: readonly string[];
}

const LEVELS: readonly Level[] = ['error', 'warning', 'information', 'hint', 'off'];
const KEYS = ['$schema', 'libraries', 'rules'];

/** Every `fizzle.json` that could apply to a file, nearest first, whether or not it exists. */
export function configFiles(files: Files, file: string): string[] {
  const folder = files.folderOf(file);
  return folder === undefined ? [] : [files.join(folder, 'fizzle.json'), ...configFiles(files, folder)];
}

function configIn(files: Files, path: string, json: unknown): Config {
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
    libraries: paths.map((library) => resolveFrom(files, path, library)),
    rules: Object.fromEntries(levels),
    problems: faults.map((fault) => `In ${path}, ${fault}.`),
  };
}

/** The nearest `fizzle.json` above a file. Never rejects. */
export async function configFor(files: Files, file: string): Promise<Config> {
  const candidates = configFiles(files, file);
  const path = candidates[(await Promise.all(candidates.map((candidate) => exists(files, candidate)))).indexOf(true)];
  if (!path) return { libraries: [], rules: {}, problems: [] };
  try {
    return configIn(files, path, JSON.parse((await readText(files, path)).trimStart()));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `it is not valid JSON (${error.message}).` : causeOf(error);
    return { libraries: [], rules: {}, problems: [`Cannot read ${path}: ${cause}`] };
  }
}

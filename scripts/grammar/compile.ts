import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import peggy, { type Plugin } from 'peggy';
import { asTables } from './tables';

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.peggy'))
    .sort()
    .map((name) => join(folder, name));

export const GRAMMARS = {
  document: { folder: 'grammar', out: 'server/src/document/generated' },
  magic: { folder: 'grammar/magic', out: 'server/src/magic/reader/generated' },
  yugioh: { folder: 'grammar/yugioh', out: 'server/src/yugioh/reader/generated' },
};

/** The source of a grammar's parser and of its types. `plugins` run before the tables are written. */
export function compile(
  { folder, out }: { folder: string; out: string },
  plugins: readonly Plugin[] = [],
): { code: string; types: string } {
  const sources = filesIn(folder).map((source) => ({ source, text: readFileSync(source, 'utf8') }));
  const starts = sources.flatMap(({ text }) => text.match(/(?<=^\/\/ @start )\w+/gm) ?? []);
  const matcher = posix.relative(out, 'server/src/core/matcher');
  const types = [
    `type Start = ${starts.map((rule) => `'${rule}'`).join(' | ')};`,
    `export type Parse = (rule: Start, text: string, explainFrom?: number) => import('${matcher}').Outcome;`,
    'export function createParser(options: object): Parse;',
    'export function literals(): readonly string[];',
    '/** Each `name` of a `b.name` in its actions. */',
    'export const kinds: readonly string[];',
  ];
  try {
    const code = peggy.generate(sources, { output: 'source', plugins: [...plugins, asTables(matcher)], allowedStartRules: starts });
    return { code, types: `${types.join('\n')}\n` };
  } catch (error) {
    console.error((error as Partial<peggy.GrammarError>).format?.(sources) ?? error);
    return process.exit(1);
  }
}

// Generates the parsers from grammar/: npm run grammar [-- document magic yugioh]
//
// A grammar names its start rules in comment lines, the document's with their result types:
//   // @start Line: import('../syntax').Line
// Imports in a grammar are relative to the generated file.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import peggy from 'peggy';
import { asTables } from './tables';

interface Grammar {
  readonly files: () => string[];
  readonly out: string;
  readonly plugins: peggy.Plugin[];
  /** The declarations of the generated module, given each start rule and its result type. */
  readonly types: (starts: readonly (readonly [string, string?])[]) => string[];
}

const cardGrammar = (game: string): Grammar => ({
  files: () =>
    readdirSync(join('grammar', game))
      .filter((name) => name.endsWith('.peggy'))
      .sort()
      .map((name) => join('grammar', game, name)),
  out: `server/src/${game}/reader/generated`,
  plugins: [asTables('../../../core/matcher')],
  types: (starts) => [
    `type Start = ${starts.map(([rule]) => `'${rule}'`).join(' | ')};`,
    `export type Parse = (rule: Start, text: string, explain: boolean) => import('../../../core/matcher').Outcome;`,
    'export function createParser(options: object): Parse;',
  ],
});

const GRAMMARS: Readonly<Record<string, Grammar>> = {
  document: {
    files: () => ['grammar/document.peggy'],
    out: 'server/src/document/generated',
    plugins: [],
    types: (starts) => [
      ...starts.map(([rule, type]) => `export function parse(input: string, options: { startRule: '${rule}'; [option: string]: unknown }): ${type};`),
      `export const SyntaxError: typeof import('peggy').parser.SyntaxError;`,
    ],
  },
  magic: cardGrammar('magic'),
  yugioh: cardGrammar('yugioh'),
};

function generate({ files, out, plugins, types }: Grammar): void {
  const sources = files().map((source) => ({ source, text: readFileSync(source, 'utf8') }));
  const starts = sources.flatMap(({ text }) =>
    [...text.matchAll(/^\/\/ @start (\w+)(?:: (.+?))?\r?$/gm)].map(([, rule = '', type]) => [rule, type] as const),
  );
  try {
    const code = peggy.generate(sources, { output: 'source', format: 'es', plugins, allowedStartRules: starts.map(([rule]) => rule) });
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, 'parser.js'), code);
    writeFileSync(join(out, 'parser.d.ts'), [...types(starts), ''].join('\n'));
  } catch (error) {
    console.error((error as Partial<peggy.GrammarError>).format?.(sources) ?? error);
    process.exit(1);
  }
}

const wanted = process.argv.slice(2);
for (const [name, grammar] of Object.entries(GRAMMARS)) if (wanted.length === 0 || wanted.includes(name)) generate(grammar);

// Generates the parsers from grammar/: npm run grammar [-- document magic yugioh]
//
// A grammar names its start rules in comment lines, as in `// @start Line`. Its imports are relative to the generated file.
import { mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import peggy from 'peggy';
import { asTables } from './tables';

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.peggy'))
    .sort()
    .map((name) => join(folder, name));

const GRAMMARS = {
  document: { folder: 'grammar', out: 'server/src/document/generated' },
  magic: { folder: 'grammar/magic', out: 'server/src/magic/reader/generated' },
  yugioh: { folder: 'grammar/yugioh', out: 'server/src/yugioh/reader/generated' },
};

function generate(folder: string, out: string): void {
  const sources = filesIn(folder).map((source) => ({ source, text: readFileSync(source, 'utf8') }));
  const starts = sources.flatMap(({ text }) => text.match(/(?<=^\/\/ @start )\w+/gm) ?? []);
  const matcher = posix.relative(out, 'server/src/core/matcher');
  const types = [
    `type Start = ${starts.map((rule) => `'${rule}'`).join(' | ')};`,
    `export type Parse = (rule: Start, text: string, explain: boolean) => import('${matcher}').Outcome;`,
    'export function createParser(options: object): Parse;',
    'export function literals(): readonly string[];',
  ];
  try {
    const code = peggy.generate(sources, { output: 'source', plugins: [asTables(matcher)], allowedStartRules: starts });
    mkdirSync(out, { recursive: true });
    // Another program may be bundling the parser just now.
    writeFileSync(join(out, `parser.${process.pid}`), code);
    renameSync(join(out, `parser.${process.pid}`), join(out, 'parser.js'));
    writeFileSync(join(out, 'parser.d.ts'), `${types.join('\n')}\n`);
  } catch (error) {
    console.error((error as Partial<peggy.GrammarError>).format?.(sources) ?? error);
    process.exit(1);
  }
}

const wanted = process.argv.slice(2);
for (const [name, { folder, out }] of Object.entries(GRAMMARS)) if (wanted.length === 0 || wanted.includes(name)) generate(folder, out);

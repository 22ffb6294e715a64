// Generates the parsers from grammar/: node scripts/grammar.mjs [document] [magic] [yugioh]
//
// A grammar names its start rules, and their result types, in comment lines:
//   // @start Line: import('../syntax').Line
// Imports in a grammar are relative to the generated file.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import peggy from 'peggy';

const root = fileURLToPath(new URL('..', import.meta.url));
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith('.peggy'))
    .sort()
    .map((name) => join(folder, name));

const GRAMMARS = {
  document: { files: () => ['grammar/document.peggy'], out: 'server/src/document/generated' },
  magic: { files: () => filesIn('grammar/magic'), out: 'server/src/magic/reader/generated' },
  yugioh: { files: () => filesIn('grammar/yugioh'), out: 'server/src/yugioh/reader/generated' },
};

/**
 * peggy tests a literal by cutting a substring from the input, and nearly every test fails. Looking at the first character
 * before that spares the cut, which is much of the time that reading a card takes.
 */
function withQuickLiterals(code) {
  const literals = new Map([...code.matchAll(/const (peg\$c\d+) = "([ !#-[\]-~])/g)].map(([, name, first]) => [name, first.charCodeAt(0)]));
  return code.replace(/input\.substr\(peg\$currPos, \d+\) === (peg\$c\d+)/g, (test, name) =>
    literals.has(name) ? `input.charCodeAt(peg$currPos) === ${literals.get(name)} && ${test}` : test,
  );
}

function generate({ files, out }) {
  const sources = files().map((source) => ({ source, text: readFileSync(join(root, source), 'utf8') }));
  const starts = sources.flatMap(({ text }) => [...text.matchAll(/^\/\/ @start (\w+): (.+?)\r?$/gm)]);
  const returnTypes = Object.fromEntries(starts.map(([, rule, type]) => [rule, type]));
  let code;
  try {
    code = peggy.generate(sources, { output: 'source', format: 'es', allowedStartRules: Object.keys(returnTypes) });
  } catch (error) {
    console.error(error.format?.(sources) ?? error);
    process.exit(1);
  }
  const overloads = Object.entries(returnTypes).map(
    ([rule, type]) => `export function parse(input: string, options: { startRule: '${rule}'; [option: string]: unknown }): ${type};`,
  );
  const errorType = `export const SyntaxError: typeof import('peggy').parser.SyntaxError;`;
  mkdirSync(join(root, out), { recursive: true });
  writeFileSync(join(root, out, 'parser.js'), withQuickLiterals(code));
  writeFileSync(join(root, out, 'parser.d.ts'), [...overloads, errorType, ''].join('\n'));
}

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(GRAMMARS)) generate(GRAMMARS[name]);

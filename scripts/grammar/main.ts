// Generates the parsers from grammar/: npm run grammar [-- document magic yugioh]
//
// A grammar names its start rules in comment lines, as in `// @start Line`. Its imports are relative to the generated file.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GRAMMARS, compile } from './compile';

const wanted = process.argv.slice(2);
for (const [name, grammar] of Object.entries(GRAMMARS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const { code, types } = compile(grammar);
  const { out } = grammar;
  mkdirSync(out, { recursive: true });
  // Another program may be bundling the parser just now.
  writeFileSync(join(out, `parser.${process.pid}`), code);
  renameSync(join(out, `parser.${process.pid}`), join(out, 'parser.js'));
  writeFileSync(join(out, 'parser.d.ts'), types);
}

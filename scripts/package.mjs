// Builds Fizzle and packs it as a .vsix: node scripts/package.mjs [--no-build]
import { statSync } from 'node:fs';
import { binOf, runNode, vsixPath } from './tools.mjs';

/** It holds the server twice: for Node, and for a browser's worker. */
const LIMIT_BYTES = 4_000_000;

if (!process.argv.includes('--no-build')) runNode('scripts/build.mjs');
// Everything is bundled, and the manual travels inside the package, so its links stay relative.
const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links', '--skip-license'];
runNode(binOf('@vscode/vsce', 'vsce'), 'package', ...flags, '--out', vsixPath);

const { size } = statSync(vsixPath);
if (size >= LIMIT_BYTES) {
  console.error(`The package is ${size} bytes, and must stay under ${LIMIT_BYTES}.`);
  process.exit(1);
}

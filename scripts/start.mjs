// npm start: builds Fizzle, plays an example, packs the extension, and opens the examples in VS Code if it is there.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { must, root, runNode, spawnNode, spawnProgram, vsixPath } from './tools.mjs';

const examples = join(root, 'examples');
const example = join(
  examples,
  readdirSync(examples)
    .filter((name) => name.endsWith('.fizzle'))
    .sort()[0],
);

runNode('scripts/build.mjs');

console.log(`\n$ fizzle run ${relative(root, example)}\n`);
// Status 1 says only that the example shows an error, which an example may mean to do.
const played = spawnNode(['dist/cli.js', 'run', relative(root, example)]);
if (played.status !== 1) must(played);

must(spawnNode(['scripts/package.mjs', '--no-build'], { stdio: ['ignore', 'ignore', 'inherit'] }));
console.log(`
The extension is packed. To install it, run

  code --install-extension "${vsixPath}"

or, in VS Code, choose "Extensions: Install from VSIX…" from the Command Palette and pick that file.`);

if (spawnProgram('code', ['--version'], { stdio: 'ignore' }).status === 0) {
  console.log('\nOpening the examples in VS Code, with Fizzle loaded.');
  must(spawnProgram('code', ['--new-window', `--extensionDevelopmentPath=${root}`, examples, example]));
}

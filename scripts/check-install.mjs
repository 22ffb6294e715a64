// Installs the `fizzle` command outside the checkout, from `npm pack` and from a git URL, and checks an example with each.
// The git URL gives the last commit, not the working tree. `--quick` packs the last build, and leaves the git URL out.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { must, root, spawnProgram } from './tools.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'fizzle-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
cpSync(join(root, 'examples'), join(scratch, 'examples'), { recursive: true });

/** Installs globally, as users do, but under a prefix of its own. */
function check(title, spec) {
  const prefix = join(scratch, title.replace(/\W+/g, '-'));
  mkdirSync(prefix);
  must(
    spawnProgram('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', '--prefer-offline', spec], { cwd: scratch }),
  );
  const bin = join(prefix, process.platform === 'win32' ? '' : 'bin');
  const options = { cwd: scratch, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' };
  const { stdout } = must(spawnProgram(join(bin, 'fizzle'), ['check', 'examples', '--format', 'json'], options));
  const { scenarios } = JSON.parse(stdout);
  assert.ok(scenarios.length > 0 && scenarios.every(({ verdict }) => verdict === 'passed'), `Not every example passed:\n${stdout}`);
  console.log(`${title}: ${scenarios.length} example scenarios passed.`);
}

const quick = process.argv.includes('--quick');
must(spawnProgram('npm', ['pack', '--loglevel=warn', ...(quick ? ['--ignore-scripts'] : []), '--pack-destination', scratch]));
check(
  'From npm pack',
  join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  ),
);
const gitUrl = `git+${pathToFileURL(join(root, '.')).href.replace(/\/$/, '')}`;
if (!quick) check('From a git URL', gitUrl);

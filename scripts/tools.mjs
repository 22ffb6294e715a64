// What the set-up scripts share. It imports no package, because it runs before any is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
export const manifest = readJson('package.json');
export const vsixPath = join(root, `${manifest.name}-${manifest.version}.vsix`);

/** Starts a program from the PATH. On Windows `npm` and `code` are batch files, which only a shell can start. */
export function spawnProgram(program, args, options = {}) {
  const settings = { cwd: root, stdio: 'inherit', ...options };
  if (process.platform !== 'win32') return spawnSync(program, args, settings);
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...settings, shell: true });
}

/** Ends this process if a step failed. */
export function must(result) {
  if (result.error) console.error(result.error.message);
  if (result.status !== 0) process.exit(result.status ?? 1);
  return result;
}

export function spawnNode(args, options = {}) {
  return spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options });
}

export function runNode(...args) {
  must(spawnNode(args));
}

/** The script behind one of an installed package's commands. */
export function binOf(name, command) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return join(root, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

/** Runs `npm ci` unless every package is there at its pinned version. */
export function installMissing() {
  const installed = ([name, version]) =>
    existsSync(join(root, 'node_modules', name, 'package.json')) && readJson('node_modules', name, 'package.json').version === version;
  if (Object.entries(manifest.devDependencies).every(installed)) return;
  console.error('Installing the packages that Fizzle is built with…');
  // Inside `npm install --global GIT-URL` or `npm pack --dry-run`, the outer command's settings are inherited and must be undone.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--location=project', '--dry-run=false'];
  must(spawnProgram('npm', ['ci', ...flags, '--prefix', root], { stdio: ['ignore', process.stderr, 'inherit'] }));
}

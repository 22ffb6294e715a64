// Builds the command line as three files: the launcher, the program, and the program's bytecode.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** `options` are esbuild's, and `replace(path, text, mode)` writes a file. */
export async function buildCli(options, replace, dist = join(options.absWorkingDir, 'dist')) {
  const bundled = async (entry, more) => (await build({ ...options, entryPoints: [entry], ...more })).outputFiles[0].text;
  // A vm.Script cannot call import(). With templates lowered, only regular expressions keep characters outside ASCII.
  const program = await bundled('server/src/cli/main.ts', { supported: { 'dynamic-import': false, 'template-literal': false } });
  const wrapped = `(function (require, module, __filename, __dirname) {${program.replace(/[\u0080-\uffff]/g, escaped)}\n})`;
  replace(join(dist, 'cli-main.js'), `// ${createHash('sha256').update(wrapped).digest('hex')}\n${wrapped}`, 0o644);
  replace(join(dist, 'cli.js'), `#!/usr/bin/env node\n${await bundled('server/src/cli/launch.ts')}`, 0o755);

  // Checking the examples compiles what a check needs. Without the bytecode the program only starts more slowly.
  const draft = join(dist, `cli-main.cache.${process.pid}.tmp`);
  const env = { ...process.env, FIZZLE_SAVE_BYTECODE: draft };
  spawnSync(process.execPath, [join(dist, 'cli.js'), 'check', 'examples'], { cwd: options.absWorkingDir, env, timeout: 60_000 });
  if (existsSync(draft)) renameSync(draft, join(dist, 'cli-main.cache'));
}

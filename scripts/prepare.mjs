// npm runs this after installing the checkout's packages, before packing, and when it installs Fizzle from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { manifest, root, runNode } from './tools.mjs';

/**
 * `npm install --global GIT-URL` builds in a temporary clone, by a second npm that inherits `--global`. That one puts a link to the
 * clone where the package belongs, so the package would be unpacked into the clone and deleted with it. This puts the folder back.
 */
function unlinkTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: inGitInstall, npm_config_global_prefix: prefix } = process.env;
  if (!inGitInstall || !prefix) return;
  const home = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name);
  if (!existsSync(home) || !lstatSync(home).isSymbolicLink() || realpathSync(home) !== realpathSync(root)) return;
  unlinkSync(home);
  mkdirSync(home);
}

unlinkTemporaryClone();
runNode('scripts/build.mjs');

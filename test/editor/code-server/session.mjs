// A real VS Code without a download: code-server on loopback, shown in a headless Chromium.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from '../../browser/chromium.mjs';

const ENTRY = 'share/code-server/out/node/entry.js';
const SERVER_FLAGS = [
  '--bind-addr',
  '127.0.0.1:0',
  '--auth',
  'none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--ignore-last-opened',
];

/** An editor that opens with nothing in the way, and asks the network for nothing. */
export const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** The prefix that code-server is installed under, given that prefix or its `bin/code-server`. Undefined for any other editor. */
export function codeServerPrefix(editor = process.env.FIZZLE_TEST_EDITOR) {
  return editor ? [editor, join(editor, '../..')].find((prefix) => existsSync(join(prefix, ENTRY))) : undefined;
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec((log += chunk))?.[1];
      if (address) resolve(address);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject).on('exit', () => reject(new Error(`code-server stopped:\n${log}`)));
  });
}

/** Starts a fresh editor, hands `use` a blank page and the editor's address, and shuts everything down afterwards. */
export async function withEditor({ settings = {}, vsix, trusted = true, page: pageOptions }, use) {
  const prefix = codeServerPrefix();
  if (!prefix) throw new Error('Set FIZZLE_TEST_EDITOR to the prefix that code-server is installed under.');
  const home = mkdtempSync(join(tmpdir(), 'fizzle-code-server-'));
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const xdg = Object.fromEntries(['CONFIG', 'DATA', 'CACHE', 'STATE'].map((name) => [`XDG_${name}_HOME`, join(home, name)]));
  const env = { ...process.env, ...xdg, EXTENSIONS_GALLERY: '{}' };
  // The wrapper in bin/ splits its arguments at spaces, so the entry script is started directly.
  const node = join(prefix, 'bin/node');
  const args = [join(prefix, ENTRY), '--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  let server;
  let browser;
  // The extension host and the language server are grandchildren, so the whole process group is ended.
  const stop = () => server?.exitCode === null && server.signalCode === null && process.kill(-server.pid, 'SIGKILL');
  const interrupted = () => process.exit(1);
  process.on('exit', stop).on('SIGINT', interrupted).on('SIGTERM', interrupted);
  try {
    if (vsix && spawnSync(node, [...args, '--install-extension', vsix], { env, stdio: 'inherit' }).status !== 0) {
      throw new Error(`code-server could not install ${vsix}.`);
    }
    server = spawn(node, [...args, ...SERVER_FLAGS, ...(trusted ? ['--disable-workspace-trust'] : [])], { env, detached: true });
    const address = await addressOf(server);
    browser = await launchBrowser();
    const permissions = ['clipboard-read', 'clipboard-write'];
    return await use(await browser.newPage({ viewport: { width: 1400, height: 900 }, permissions, ...pageOptions }), address);
  } finally {
    await browser?.close();
    if (stop()) await once(server, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

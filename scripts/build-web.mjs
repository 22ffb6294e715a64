// Builds the playground as a folder for any static host: the page, with its script and styles in it, and the language server's worker.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const hashOf = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** The page runs its own script and styles alone, and reaches nothing but its own host and the two card services. */
const policyFor = (script, style) =>
  [
    "default-src 'none'",
    `script-src 'sha256-${hashOf(script, 'base64')}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${hashOf(style, 'base64')}'`,
    'img-src data:',
    'worker-src blob:',
    "connect-src 'self' https://api.scryfall.com https://*.scryfall.io https://db.ygoprodeck.com",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** `options` are esbuild's, and `replace(path, text, mode)` writes a file. */
export async function buildWeb(options, replace) {
  const root = options.absWorkingDir;
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const bundled = async (entry) => (await build({ ...options, entryPoints: [entry], minify: true })).outputFiles[0].text;
  const entries = ['server/src/lsp/browser.ts', 'playground/src/main.ts', 'playground/styles/main.css'];
  const [worker, program, style] = await Promise.all(entries.map(bundled));
  // Inside a script element, HTML gives the opening of a comment a meaning of its own.
  const script = program.replaceAll('<!--', '\\x3c!--');
  const parts = {
    script,
    style,
    policy: policyFor(script, style),
    icon: `data:image/svg+xml,${encodeURIComponent(read('client/media/icon.svg'))}`,
    // A host's cache must never pair a new page with an old worker.
    worker: `worker.js?${hashOf(worker, 'hex').slice(0, 12)}`,
  };
  const page = read('playground/index.html').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
  replace(join(root, 'dist/web/worker.js'), worker, 0o644);
  replace(join(root, 'dist/web/index.html'), page, 0o644);
}

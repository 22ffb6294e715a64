import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { transform } from 'esbuild';
import { root } from './tools.mjs';

/**
 * Writes `{ ...a, b }` as `Object.assign({}, a, { b })`. In Node 20 the first takes ten times as long and gives each result a hidden
 * class of its own, which slows all code that reads it. The two differ for a getter in the literal, which ESLint refuses, and for an own
 * `__proto__` key, which becomes that one copy's prototype.
 * The engines are left alone: they copy large objects that have every field already, and for those the spread is the faster.
 */
const quickSpreads = {
  name: 'quick-spreads',
  setup(build) {
    build.onLoad({ filter: /server[\\/]src[\\/].*\.(ts|js)$/ }, async ({ path }) => {
      if (/[\\/]engine[\\/]/.test(relative(root, path))) return undefined;
      const sourcemap = Boolean(build.initialOptions.sourcemap) && 'inline';
      const options = { loader: 'ts', sourcefile: path, sourcemap, supported: { 'object-rest-spread': false } };
      const { code } = await transform(await readFile(path), options);
      return { contents: code.replace(/\b__spread(?:Values|Props)\(/g, 'Object.assign(') };
    });
  },
};

/** The esbuild options that every bundle shares. */
export const bundleOptions = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  loader: { '.fizzle': 'text', '.wasm': 'binary' },
  external: ['vscode'],
  plugins: [quickSpreads],
  logLevel: 'warning',
};

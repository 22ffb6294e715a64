import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** Mirrors the bundler's loaders (scripts/bundle.mjs). */
const assets = {
  name: 'assets',
  enforce: 'pre',
  load(id) {
    if (id.endsWith('.fizzle')) return `export default ${JSON.stringify(readFileSync(id, 'utf8'))};`;
    if (id.endsWith('.wasm')) return `import { readFileSync } from 'node:fs'; export default readFileSync(${JSON.stringify(id)});`;
    return null;
  },
};

export default defineConfig({
  plugins: [assets],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { inline: [/\.wasm$/] } },
  },
});

// Runs one TypeScript file against the current source: node scripts/run.mjs FILE.ts [ARGUMENTS…]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from './bundle.mjs';

const [entry, ...args] = process.argv.slice(2);
const outfile = fileURLToPath(new URL(`../out/run-${process.pid}.cjs`, import.meta.url));
const options = { outfile, sourcemap: 'inline', sourcesContent: false, external: ['esbuild', 'playwright-core'] };
await build({ ...bundleOptions, entryPoints: [entry], ...options }).catch(() => process.exit(2));
const { status, signal } = spawnSync(process.execPath, ['--enable-source-maps', outfile, ...args], { stdio: 'inherit' });
rmSync(outfile);
if (signal) console.error(`${entry} was ended by ${signal}.`);
process.exit(status ?? 1);

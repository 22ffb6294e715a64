// The `fizzle` executable. It runs main.ts's bundle from the bytecode that the build saved, which halves the time to start.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'cli-main.js');
// scripts/build-cli.mjs keeps the bundle to ASCII, and opens it with its hash.
const source = readFileSync(filename, 'latin1');
const stamp = Buffer.from(`${source.slice(0, source.indexOf('\n'))} ${process.version} ${process.platform} ${process.arch}\n`);

/** V8 checks only the source's length, so the stamp is what keeps stale bytecode out. */
function savedBytecode(): Buffer | undefined {
  try {
    const saved = readFileSync(join(__dirname, 'cli-main.cache'));
    return stamp.equals(saved.subarray(0, stamp.length)) ? saved.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

const savePath = process.env.FIZZLE_SAVE_BYTECODE;
const script = new Script(source, { filename, cachedData: savePath ? undefined : savedBytecode() });
if (savePath) process.on('exit', () => writeFileSync(savePath, Buffer.concat([stamp, script.createCachedData()])));
script.runInThisContext()(require, { exports: {} }, filename, __dirname);

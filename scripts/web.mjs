// Builds the playground and serves it on this computer: npm run web [-- --port 8137]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root, runNode } from './tools.mjs';

// A browser keeps files by address, so the port stays the same from one run to the next.
const { port } = parseArgs({ options: { port: { type: 'string', default: '8137' } } }).values;
runNode('scripts/build.mjs', 'web');

const { serve } = await import('./serve.mjs');
try {
  const { address } = await serve(join(root, 'dist/web'), Number(port));
  console.log(`The playground is at ${address}. Press Ctrl+C to stop.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}. Choose another with: npm run web -- --port NUMBER\n(${error.message})`);
  process.exit(1);
}

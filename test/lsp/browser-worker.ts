// A browser's worker, as near as Node comes: a thread whose script sees the web's globals and none of Node's.
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';

const HOST = `
const { parentPort, workerData } = require('node:worker_threads');
const names = 'MessageChannel TextDecoder TextEncoder URL AbortController AbortSignal DecompressionStream ReadableStream fetch atob ' +
  'performance console setTimeout clearTimeout setInterval clearInterval queueMicrotask structuredClone';
const self = Object.fromEntries(names.split(' ').map((name) => [name, globalThis[name]]));
Object.assign(self, { self, postMessage: (message, transfer) => parentPort.postMessage(message, transfer) });
require('node:vm').runInNewContext(workerData, self);
parentPort.on('message', (data) => self.onmessage?.({ data }));
`;

let script: string | undefined;

export function newBrowserWorker() {
  script ??= buildSync({
    entryPoints: ['server/src/lsp/browser.ts'],
    bundle: true,
    write: false,
    platform: 'browser',
    loader: { '.fizzle': 'text', '.wasm': 'binary' },
  }).outputFiles[0]!.text;
  const worker = new Worker(HOST, { eval: true, workerData: script });
  return {
    postMessage: (message: object, transfer: never[]) => worker.postMessage(message, transfer),
    addEventListener: (type: string, listener: (event: object) => void) => void worker.on(type, (data) => listener({ data })),
    terminate: () => void worker.terminate(),
  };
}

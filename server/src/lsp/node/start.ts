import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { parentPort, Worker } from 'node:worker_threads';
import { createConnection, PortMessageReader, PortMessageWriter } from 'vscode-languageserver/node';
import { nodeNetwork } from '../../library';
import type { Thread } from '../platform';
import { startServer } from '../server';
import { optimiseSparingly } from '../tuning';
import { disk } from './disk';

/** The same bundle again. */
function startPlayer(): Thread {
  const worker = new Worker(__filename, { execArgv: [] });
  return { reader: new PortMessageReader(worker), writer: new PortMessageWriter(worker), stop: () => void worker.terminate() };
}

/** Serves over the transport that the command line names, and over standard input and output if it names none. */
export function startInNode(): void {
  const shared = { disk, nextTurn: () => nextTurn() };
  if (parentPort) {
    const [reader, writer] = [new PortMessageReader(parentPort), new PortMessageWriter(parentPort)];
    return startServer({ ...shared, connect: (options) => createConnection(reader, writer, options) });
  }
  // Left alone, V8 lets garbage pile up to four times the live heap, and an editor keeps this process all day.
  setFlagsFromString('--heap-growing-percent=70');
  optimiseSparingly();
  const named = process.argv.some((argument) => /^--(node-ipc|stdio|socket|pipe)\b/.test(argument));
  startServer({
    ...shared,
    startPlayer,
    connect: (options) => (named ? createConnection(options) : createConnection(process.stdin, process.stdout, options)),
    network: nodeNetwork,
  });
}

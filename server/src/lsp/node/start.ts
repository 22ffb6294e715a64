import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { nodeNetwork } from '../../library';
import { startServer } from '../server';
import { optimiseSparingly } from '../tuning';
import { disk } from './disk';

/** Serves over the transport that the command line names, and over standard input and output if it names none. */
export function startInNode(): void {
  // Left alone, V8 lets garbage pile up to four times the live heap, and an editor keeps this process all day.
  setFlagsFromString('--heap-growing-percent=70');
  optimiseSparingly();
  const named = process.argv.some((argument) => /^--(node-ipc|stdio|socket|pipe)\b/.test(argument));
  startServer({
    disk,
    connect: (options) => (named ? createConnection(options) : createConnection(process.stdin, process.stdout, options)),
    nextTurn: () => nextTurn(),
    network: nodeNetwork,
  });
}

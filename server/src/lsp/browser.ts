// The server in a browser's worker, which `launch` starts.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { PlayerOrder, Port, Role } from './launch';
import type { Thread } from './platform';
import { startServer } from './server';

declare const self: { onmessage: ((event: { data: Role }) => void) | null; postMessage(order: PlayerOrder, transfer: Port[]): void };

/** A timer would do, but browsers hold each one back for 4 ms, and for a second in a tab that is hidden. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

let players = 0;

function startPlayer(): Thread {
  const player = players++;
  const { port1, port2 } = new MessageChannel();
  self.postMessage({ player, port: port2 }, [port2]);
  return { reader: new BrowserMessageReader(port1), writer: new BrowserMessageWriter(port1), stop: () => self.postMessage({ player }, []) };
}

self.onmessage = ({ data: { role, port } }) => {
  self.onmessage = null;
  startServer({
    connect: (options) => createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port), options),
    nextTurn,
    ...(role === 'server' && { startPlayer }),
  });
};

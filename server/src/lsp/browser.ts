// The server in a browser's worker, which `launch` starts.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { Port, Role } from './launch';
import { startServer } from './server';

declare const self: { onmessage: ((event: { data: Role }) => void) | null };

/** A timer would do, but browsers hold each one back for 4 ms, and for a second in a tab that is hidden. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

function serve(port: Port): void {
  startServer({
    connect: (options) => createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port), options),
    nextTurn,
  });
}

self.onmessage = ({ data: { port } }) => {
  self.onmessage = null;
  serve(port);
};

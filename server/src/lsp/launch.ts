// Starts the server in a browser. This part runs in the client, because VS Code for the Web lets no worker start another.

export type Port = InstanceType<typeof MessageChannel>['port1'];

/** The first message to a worker: what it is to be, and where to talk. */
export interface Role {
  readonly role: 'server' | 'player';
  readonly port: Port;
}

/** From the server's worker: start a player on this port, or without a port end that player. */
export interface PlayerOrder {
  readonly player: number;
  readonly port?: Port;
}

interface BrowserWorker {
  postMessage(message: Role, transfer: Port[]): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
  terminate(): void;
}

/** `newWorker` runs the bundle of `browser.ts`, once for the server and again for long plays. `port` carries JSON-RPC objects. */
export function launch(newWorker: () => BrowserWorker): { readonly port: Port; stop(): void } {
  const start = (role: Role): BrowserWorker => {
    const worker = newWorker();
    worker.postMessage(role, [role.port]);
    return worker;
  };
  const { port1, port2 } = new MessageChannel();
  const server = start({ role: 'server', port: port2 });
  const players = new Map<number, BrowserWorker>();
  server.addEventListener('message', (event) => {
    const { player, port } = (event as { data: PlayerOrder }).data;
    players.get(player)?.terminate();
    players.delete(player);
    if (port) players.set(player, start({ role: 'player', port }));
  });
  return { port: port1, stop: () => [server, ...players.values()].forEach((worker) => worker.terminate()) };
}

import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll } from 'vitest';
import { jsonLines, SCRYFALL, YGOPRODECK } from './fixtures';

export type Reply = (response: ServerResponse) => void;

/** Both card services, on loopback. `env` points Fizzle at them. */
export async function mockService() {
  const server = createServer((request, response) => {
    mock.requests.push({ path: request.url!, headers: request.headers });
    (mock.replies[request.url!] ?? usual[request.url!])(response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const usual: Record<string, Reply> = {
    '/bulk-data/oracle_cards': (response) =>
      response.end(JSON.stringify({ updated_at: mock.version, jsonl_download_uri: `${base}/oracle.jsonl.gz` })),
    '/oracle.jsonl.gz': (response) => response.end(gzipSync(jsonLines(SCRYFALL))),
    '/checkDBVer.php': (response) => response.end(JSON.stringify([{ database_version: mock.version }])),
    '/cardinfo.php': (response) => response.end(JSON.stringify({ data: YGOPRODECK })),
  };
  const mock = {
    env: { FIZZLE_SCRYFALL_URL: base, FIZZLE_YGOPRODECK_URL: base, no_proxy: '*' },
    version: '1',
    replies: {} as Record<string, Reply>,
    requests: [] as { path: string; headers: IncomingHttpHeaders }[],
  };
  return mock;
}

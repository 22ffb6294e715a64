import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll } from 'vitest';
import { cdb, jsonLines, SCRYFALL, YGOPRODECK } from './fixtures';

export type Reply = (response: ServerResponse) => void;

/** Invented words under a real name, since only the names on Fizzle's list are kept. */
const OLDER = `insert into datas values (20, 8, 21, 0, 2, 0, 0, 0, 0, 0, 0), (22, 8, 23, 0, 2, 0, 0, 0, 0, 0, 0);
  insert into texts values (20, 'Cost Down (Pre-Errata)', 'Gain 2010 LP.'), (22, 'Quick Sip (Pre-Errata)', 'Gain 1 LP.');`;

/** The card services, on loopback. `env` points Fizzle at them. */
export async function mockService() {
  const older = await cdb(OLDER);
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
    '/older.cdb': (response) => response.end(older),
    '/cardinfo.php': (response) => response.end(JSON.stringify({ data: YGOPRODECK })),
  };
  const mock = {
    env: { FIZZLE_SCRYFALL_URL: base, FIZZLE_YGOPRODECK_URL: base, FIZZLE_PRE_ERRATA_URL: `${base}/older.cdb`, no_proxy: '*' },
    version: '1',
    replies: {} as Record<string, Reply>,
    requests: [] as { path: string; headers: IncomingHttpHeaders }[],
  };
  return mock;
}

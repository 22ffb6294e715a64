import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { download, nodeHost, nodeNetwork, officialPath, openDatabase } from '../../server/src/library';
import { jsonLines, scratch, SCRYFALL, YGOPRODECK } from './fixtures';
import { mockService, type Reply } from './mock-service';

const { folder, open } = scratch();
const mock = await mockService();
const DAY = 24 * 3600 * 1000;
let caches = 0;

beforeEach(() => {
  for (const [name, value] of Object.entries({ ...mock.env, FIZZLE_CACHE_DIR: join(folder, `cache${caches++}`) })) vi.stubEnv(name, value);
  Object.assign(mock, { version: '1', replies: {}, requests: [] });
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const later = (milliseconds: number) => {
  const then = Date.now() + milliseconds;
  vi.spyOn(Date, 'now').mockReturnValue(then);
};
const paths = () => mock.requests.splice(0).map(({ path }) => path);

test.each([
  ['magic', SCRYFALL],
  ['yugioh', YGOPRODECK],
] as const)('%s cards are stored whole, and become a library', async (game, rows) => {
  const progress: string[] = [];
  expect(await nodeHost().official(game)).toBeUndefined();
  const { summary } = await download(game, { onProgress: (message) => progress.push(message) });
  expect(summary).toMatch(/^Downloaded \d cards .* Left out 1 token/);
  expect(progress.join('|')).toMatch(/^asking what is new\|0( of 1)? MB(\|the wordings of 2010)?$/);
  expect((await openDatabase((await nodeHost().official(game))!)).cards()).toEqual((await open('direct.jsonl', jsonLines(rows))).cards());
  for (const { headers } of mock.requests)
    expect(headers).toMatchObject({ 'user-agent': expect.stringMatching(/^Fizzle\//), 'accept': expect.stringContaining('json') });
});

test('cards are kept for a day, and after that fetched only if they have changed', async () => {
  await download('yugioh');
  expect(paths()).toEqual(['/checkDBVer.php', '/cardinfo.php', '/older.cdb']);
  await download('yugioh');
  expect(paths()).toEqual([]);
  later(2 * DAY);
  expect((await download('yugioh')).summary).toMatch(/up to date/);
  expect(paths()).toEqual(['/checkDBVer.php']);
  mock.version = '2';
  await download('yugioh');
  expect(paths()).toEqual(['/checkDBVer.php', '/cardinfo.php', '/older.cdb']);
});

const packed = gzipSync(jsonLines(SCRYFALL));

test.each<[string, Reply, RegExp]>([
  ['a server error', (response) => response.writeHead(500).end(), /having trouble \(HTTP 500\)/],
  ['a refusal', (response) => response.writeHead(400).end('{"error": "No such thing"}'), /HTTP 400: No such thing/],
  ['too many requests', (response) => response.writeHead(429).end(), /too many requests. Try again in 30 seconds/],
  ['no connection', (response) => response.destroy(), /cannot be reached/],
  [
    'a dropped connection',
    (response) => response.writeHead(200, { 'content-length': packed.length }).write(packed.subarray(0, 50), () => response.destroy()),
    /cut off/,
  ],
  ['a short file', (response) => response.end(packed.subarray(0, 200)), /cut short/],
  ['a sign-in page', (response) => response.end('<html>Sign in</html>'), /a web page came in place of the cards.*sign-in/],
  ["the other game's cards", (response) => response.end(jsonLines(YGOPRODECK)), /holds no cards/],
])('%s gets a plain message, and the old cards stay whole', async (_, reply, message) => {
  await download('magic');
  const before = readFileSync(officialPath('magic'));
  mock.replies['/oracle.jsonl.gz'] = reply;
  await expect(download('magic', { force: true })).rejects.toThrow(message);
  expect(readFileSync(officialPath('magic'))).toEqual(before);
  expect(readdirSync(dirname(officialPath('magic')))).toEqual(['magic.jsonl', 'magic.jsonl.stamp']);
});

test('after a 429 the service is left alone for as long as it asks', async () => {
  mock.replies['/bulk-data/oracle_cards'] = (response) => response.writeHead(429, { 'retry-after': 90 }).end();
  await expect(download('magic')).rejects.toThrow(/90 seconds/);
  mock.replies = {};
  await expect(download('magic', { force: true })).rejects.toThrow(/too many requests/);
  expect(paths()).toHaveLength(1);
  later(91_000);
  expect((await download('magic')).summary).toMatch(/^Downloaded/);
});

test('a download can be cancelled midway', async () => {
  const controller = new AbortController();
  mock.replies['/oracle.jsonl.gz'] = (response) => response.write(packed.subarray(0, 50));
  const onProgress = (message: string) => message.endsWith('MB') && controller.abort();
  await expect(download('magic', { signal: controller.signal, onProgress })).rejects.toThrow(/cancelled/);
  expect(existsSync(dirname(officialPath('magic')))).toBe(false);
});

test('a sign-in page in place of the first reply is called that too', async () => {
  mock.replies['/checkDBVer.php'] = (response) => response.end('\n<!doctype html>');
  await expect(download('yugioh')).rejects.toThrow(/a web page/);
});

test('Scryfall’s older reply, a single array, still serves', async () => {
  const address = `${mock.env.FIZZLE_SCRYFALL_URL}/all.json`;
  mock.replies['/bulk-data/oracle_cards'] = (response) => response.end(JSON.stringify({ download_uri: address }));
  mock.replies['/all.json'] = (response) => response.writeHead(302, { location: '/moved' }).end();
  mock.replies['/moved'] = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(JSON.stringify(SCRYFALL)));
  expect((await download('magic')).summary).toMatch(/^Downloaded 2 cards/);
});

test('what is stored still tells playtest cards and passcodes', async () => {
  const playtest = { ...SCRYFALL[0], oracle_text: 'Joke.', promo_types: ['playtest'] };
  mock.replies['/oracle.jsonl.gz'] = (response) => response.end(jsonLines([playtest, ...SCRYFALL]));
  mock.replies['/cardinfo.php'] = (response) => response.end(JSON.stringify({ data: [{ ...YGOPRODECK[0], card_images: [{ id: 71 }] }] }));
  for (const game of ['magic', 'yugioh'] as const) await download(game);
  expect((await openDatabase(officialPath('magic'))).find('ember dart')?.faces[0].text).toBe(SCRYFALL[0].oracle_text);
  expect((await openDatabase(officialPath('yugioh'))).byPasscode(71)?.name).toBe(YGOPRODECK[0].name);
});

test('cards that were stored without a field that is now read are fetched again', async () => {
  await download('magic');
  writeFileSync(`${officialPath('magic')}.stamp`, JSON.stringify({ version: '1', fetchedAt: Date.now() }));
  expect((await download('magic')).summary).toMatch(/^Downloaded/);
});

test('the older wordings may fail alone, and are then asked for again', async () => {
  mock.replies['/older.cdb'] = (response) => response.writeHead(503).end();
  expect((await download('yugioh')).summary).toMatch(/^Downloaded .*older wordings for Edison could not be fetched.*HTTP 503/);
  mock.replies = {};
  paths();
  expect((await download('yugioh')).summary).toMatch(/up to date.*1 card came with an older wording/);
  expect(paths()).toEqual(['/older.cdb']);
});

describe('through a proxy', () => {
  const passed: (string | undefined)[] = [];
  const proxy = createServer((asked, response) => {
    passed.push(asked.headers['proxy-authorization']);
    request(asked.url!, (reply) => reply.pipe(response)).end();
  });
  const address = (user = '') => `http://${user}127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void proxy.close().closeAllConnections());
  beforeEach(() => {
    passed.length = 0;
    for (const name of ['no_proxy', 'http_proxy', 'all_proxy', 'proxy', 'noproxy'])
      for (const spelt of [name, name.toUpperCase(), `npm_config_${name}`]) vi.stubEnv(spelt, undefined);
  });

  test('of the environment, with its password', async () => {
    vi.stubEnv('HTTP_PROXY', address('ann:reed@'));
    await download('magic');
    expect(passed).toEqual(Array(2).fill(`Basic ${btoa('ann:reed')}`));
  });

  test('of the editor', async () => {
    await download('magic', { network: nodeNetwork({ url: address(), authorization: 'Bearer reed' }) });
    expect(passed).toEqual(['Bearer reed', 'Bearer reed']);
  });

  test('unless either exempts the service', async () => {
    vi.stubEnv('HTTP_PROXY', address());
    await download('magic', { network: nodeNetwork({ noProxy: ['127.0.0.1'] }) });
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await download('yugioh');
    expect(passed).toEqual([]);
  });

  test('whose address is no address', async () => {
    await expect(download('magic', { network: nodeNetwork({ url: 'ann:reed@nowhere' }) })).rejects.toThrow(/^(?!.*reed).*http\.proxy/);
  });
});

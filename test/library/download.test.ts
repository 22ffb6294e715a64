import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { download, nodeHost, officialPath, openDatabase } from '../../server/src/library';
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
  expect(progress.at(-1)).toMatch(/^Downloading/);
  expect((await openDatabase((await nodeHost().official(game))!)).cards()).toEqual((await open('direct.jsonl', jsonLines(rows))).cards());
  for (const { headers } of mock.requests)
    expect(headers).toMatchObject({ 'user-agent': expect.stringMatching(/^Fizzle\//), 'accept': expect.stringContaining('json') });
});

test('cards are kept for a day, and after that fetched only if they have changed', async () => {
  await download('yugioh');
  expect(paths()).toEqual(['/checkDBVer.php', '/cardinfo.php']);
  await download('yugioh');
  expect(paths()).toEqual([]);
  later(2 * DAY);
  expect((await download('yugioh')).summary).toMatch(/up to date/);
  expect(paths()).toEqual(['/checkDBVer.php']);
  mock.version = '2';
  await download('yugioh');
  expect(paths()).toEqual(['/checkDBVer.php', '/cardinfo.php']);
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
  ['a sign-in page', (response) => response.end('<html>Sign in</html>'), /not valid JSON/],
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
  const onProgress = (message: string) => message.startsWith('Downloading') && controller.abort();
  await expect(download('magic', { signal: controller.signal, onProgress })).rejects.toThrow(/cancelled/);
  expect(existsSync(dirname(officialPath('magic')))).toBe(false);
});

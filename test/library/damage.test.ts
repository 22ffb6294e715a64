import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LibraryError, openDatabase } from '../../server/src/library';
import { Unreadable } from '../../server/src/library/errors';
import { printLibrary } from '../../server/src/document';
import { MB } from '../../server/src/library/limits';
import { cdb, COCKATRICE, everyFormat, jsonLines, mseArchive, scratch, SCRYFALL } from './fixtures';

const { folder, open, save } = scratch();
const FILES = await everyFormat();

describe('a file that is cut short names itself and the cause', () => {
  const cuttable = Object.entries({ ...FILES, 'cards.jsonl.gz': gzipSync(jsonLines(SCRYFALL)) }).filter(
    ([name]) => !/^set$|csv$/.test(name),
  );
  test.each(cuttable)('%s', async (name, bytes) => {
    await expect(open(name, bytes.subarray(0, bytes.length * 0.6))).rejects.toThrow(new RegExp(`^Cannot read .*${name}: .*cut short`));
  });
});

test.each([
  ['empty.cdb', '', /it is empty/],
  ['noise.cdb', 'Hello', /not a card database/],
  ['other.json', '{"name": "a package", "files": ["x"]}', /holds no cards/],
  ['error.json', '{"error": "No card matching your query"}', /error message.*No card matching/],
  ['line.jsonl', `${jsonLines(SCRYFALL)}oops\n`, /line 4 is not valid JSON/],
  ['mixed.jsonl', jsonLines([SCRYFALL[0], { name: 'Sip', type: 'Spell Card', desc: 'Gain 500 LP.' }]), /mixes/],
  ['latin.json', Buffer.from(JSON.stringify([{ name: 'Wärden', type_line: 'Land' }]), 'latin1'), /not UTF-8/],
  ['other.xml', '<html></html>', /not a Cockatrice/],
  ['tag.xml', COCKATRICE.replace('</text>', ''), /<text> tag in "Rise \/\/ Shine" is never closed/],
  ['book.xlsx', zipSync({ 'xl/workbook.xml': strToU8('x') }), /workbook.*CSV/],
  ['game.mse-set', mseArchive('mse version: 2.0.0\ngame: vanguard\n'), /"vanguard"/],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(open(name, content)).rejects.toThrow(cause);
});

test('a missing file and a folder are told apart', async () => {
  await expect(openDatabase(join(folder, 'absent.cdb'))).rejects.toThrow(/absent.cdb: there is no such file/);
  await expect(openDatabase(folder)).rejects.toThrow(/it is a folder/);
});

describe('limits', () => {
  const repeated = (opening: string, filler: string, megabytes: number) =>
    Buffer.concat([gzipSync(opening), ...Array(megabytes).fill(gzipSync(filler.repeat(MB / filler.length)))]);

  test.each([
    ['one endless string', 'a.json.gz', () => repeated('[{"name": "', 'a', 2000), /entries is larger than the limit of 8 MB/],
    ['one endless line', 'a.jsonl.gz', () => repeated(jsonLines(SCRYFALL), 'a', 2000), /line 4 is larger than the limit/],
    ['endless blank lines', 'a.jsonl.gz', () => repeated(jsonLines(SCRYFALL), '\n', 2000), /more lines than the limit/],
    ['endless XML', 'a.xml.gz', () => repeated('<cockatrice_carddatabase>', ' ', 2000), /larger than the limit of 8 MB/],
    ['deep JSON', 'a.json', () => '['.repeat(100_000), /nesting than the limit of 64/],
    ['deep XML', 'a.xml', () => `${'<a>'.repeat(5000)}${'</a>'.repeat(5000)}`, /nesting/],
    [
      'an outsize card',
      'a.jsonl',
      () => jsonLines([{ ...SCRYFALL[0], oracle_text: 'a'.repeat(60_000) }]),
      /card "Ember Dart" than the limit/,
    ],
    ['too many cells', 'a.csv', () => ','.repeat(4_000_001), /more cells than the limit/],
  ])('%s', async (_, name, content, cause) => {
    await expect(open(name, content())).rejects.toThrow(cause);
  });

  test('an archive that unpacks to too much, whatever size it claims', async () => {
    const archive = Buffer.from(zipSync({ set: new Uint8Array(65 * MB) }, { level: 1 }));
    await expect(open('a.mse-set', archive)).rejects.toThrow(/unpacked, its text is larger/);
    archive.writeUInt32LE(10, 22);
    archive.writeUInt32LE(10, archive.lastIndexOf('PK\x01\x02') + 24);
    await expect(open('a.mse-set', archive)).rejects.toThrow(/unpacked, its text is larger/);
  });

  test('a file past its size is refused unread', async () => {
    const path = save('big.cdb', await cdb());
    truncateSync(path, 257 * MB);
    await expect(openDatabase(path)).rejects.toThrow(/limit of 256 MB/);
  });

  test('a view that never ends is not run', async () => {
    const endless =
      'drop table texts; create view texts as with recursive t(id) as (select 1 union all select id + 1 from t) select id, 1 name, 1 desc from t where id < 0';
    await expect(open('view.cdb', await cdb(endless))).rejects.toThrow(/tables of a card database/);
  });
});

describe('a mutated file is read or refused, and never crashes an importer', () => {
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc
      .constantFrom('null', '[]', '{}', '"', ',', '\n', '\t', '//', '<', '</card>', '<card/>', ':', '-1', '__proto__')
      .map((text) => strToU8(text)),
  );
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(12), insertion, overwrite: fc.boolean() });

  test.each(Object.entries(FILES))('%s', async (name, original) => {
    const survives = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const bytes = edits.reduce((result, { at, cut, insertion, overwrite }) => {
        const start = at % result.length;
        return Buffer.concat([result.subarray(0, start), insertion, result.subarray(start + (overwrite ? insertion.length : cut))]);
      }, original);
      const result = await open(name, bytes).catch((error) => error);
      if (!(result instanceof LibraryError)) expect(printLibrary(result)).toMatch(/^game /);
      else if (!(result.cause instanceof Unreadable)) expect(result.message).toMatch(/not UTF-8/);
    });
    await fc.assert(survives, { seed: 5, numRuns: 120 });
  });
});

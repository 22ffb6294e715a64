import { chmodSync, chownSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import schema from '../../schemas/fizzle.schema.json';
import { nodeHost, writeAtomic } from '../../server/src/library';
import { jsonLines, scratch, SCRYFALL, SHEET } from './fixtures';

const { folder, save } = scratch();
const host = nodeHost(['/extra.cdb']);

describe('fizzle.json', () => {
  test('the nearest one applies, and its paths count from it', async () => {
    save('a/fizzle.json', '{ "rules": { "fizzle": "off" } }');
    save('a/b/fizzle.json', '\ufeff{ "libraries": ["..\\\\sets\\\\x.cdb"], "rules": { "unread-text": "hint" } }');
    expect(await host.settings(join(folder, 'a/b/c/set.fizzle'))).toEqual({
      libraries: ['/extra.cdb', join(folder, 'a/sets/x.cdb')],
      rules: { 'unread-text': 'hint' },
      problems: [],
    });
  });

  test('its faults are named, and its sound parts still apply', async () => {
    save('c/fizzle.json', '{ "library": [], "libraries": "x", "rules": { "fizzle": "loud", "no-effect": "off" } }');
    const { rules, problems } = await host.settings(join(folder, 'c/set.fizzle'));
    expect(rules).toEqual({ 'no-effect': 'off' });
    expect(problems).toEqual([
      expect.stringContaining('no setting "library"'),
      expect.stringContaining('list of paths'),
      expect.stringContaining('"fizzle" must be'),
    ]);
    save('c/fizzle.json', '{ "rules": ');
    expect((await host.settings(join(folder, 'c/set.fizzle'))).problems).toEqual([
      expect.stringMatching(/fizzle.json: it is not valid JSON/),
    ]);
  });

  test('everything that the schema allows is accepted', async () => {
    const rules = Object.fromEntries(schema.properties.rules.additionalProperties.enum.map((level) => [level, level]));
    save('d/fizzle.json', JSON.stringify({ $schema: 'x', libraries: schema.properties.libraries.examples[0], rules }));
    expect(await host.settings(join(folder, 'd/set.fizzle'))).toMatchObject({ rules, problems: [] });
  });
});

test('a file is loaded as text or as a database by its name, or else by what it holds', async () => {
  expect(await host.load(save('set.fizzle', '\ufeffgame magic'))).toEqual({ kind: 'text', text: 'game magic' });
  expect(await host.load(save('set.txt', 'game magic'))).toMatchObject({ kind: 'text' });
  expect(await host.load(save('sheet.txt', SHEET))).toMatchObject({ kind: 'library' });
  expect(await host.load(save('cards', jsonLines(SCRYFALL)))).toMatchObject({ kind: 'library' });
  expect(await host.load(join(folder, 'absent.fizzle'))).toMatchObject({ kind: 'error', message: expect.stringContaining('no such file') });
});

describe('writing', () => {
  test.skipIf(process.platform === 'win32')('keeps a link and the permissions, and leaves no draft', async () => {
    const path = save('w/real.fizzle', 'old');
    chmodSync(path, 0o640);
    symlinkSync(path, join(folder, 'w/link.fizzle'));
    await writeAtomic(join(folder, 'w/link.fizzle'), 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
    expect(statSync(path).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(folder, 'w/link.fizzle')).isSymbolicLink()).toBe(true);
    expect(readdirSync(join(folder, 'w'))).toHaveLength(2);
  });

  test('refuses a read-only file', async () => {
    const path = save('locked.fizzle', 'old');
    chmodSync(path, 0o444);
    await expect(writeAtomic(path, 'new')).rejects.toThrow(/locked.fizzle: it is read-only/);
    expect(readFileSync(path, 'utf8')).toBe('old');
  });

  test('keeps a hard link', async () => {
    linkSync(save('one.fizzle', 'a longer old text'), join(folder, 'two.fizzle'));
    await writeAtomic(join(folder, 'one.fizzle'), 'new');
    expect(readFileSync(join(folder, 'two.fizzle'), 'utf8')).toBe('new');
  });

  test.skipIf(process.getuid?.() !== 0)('keeps the owner', async () => {
    const path = save('theirs.fizzle', 'old');
    chownSync(path, 1234, 5678);
    await writeAtomic(path, 'new');
    expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678, size: 3 });
  });

  test('names the file and the cause when it cannot', async () => {
    await expect(writeAtomic(join(folder, 'absent/set.fizzle'), '')).rejects.toThrow(
      /Cannot write .*set.fizzle: there is no such file or folder/,
    );
  });
});

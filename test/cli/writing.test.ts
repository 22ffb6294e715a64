import { chmodSync, existsSync, linkSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHEET } from '../library/fixtures';
import { commandLine } from './fizzle';

const { folder, save, fizzle } = commandLine();

test.skipIf(process.platform === 'win32')('import asks before writing through a link that leads nowhere, and keeps the link', async () => {
  save('set.csv', SHEET);
  symlinkSync('gone.fizzle', join(folder, 'link.fizzle'));
  expect(await fizzle('import', 'set.csv', '-o', 'link.fizzle')).toMatchObject({ status: 2, err: expect.stringContaining('--force') });
  expect(existsSync(join(folder, 'gone.fizzle'))).toBe(false);
  expect((await fizzle('import', 'set.csv', '-o', 'link.fizzle', '--force')).status).toBe(0);
  expect(lstatSync(join(folder, 'link.fizzle')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'gone.fizzle'), 'utf8')).toContain('Ember Dart');
});

test('import never writes over its database, under any of its names', async () => {
  linkSync(save('own.csv', SHEET), join(folder, 'twin.csv'));
  expect((await fizzle('import', 'own.csv', '-o', 'twin.csv', '--force')).err).toContain('is the database itself');
});

test('check --fix leaves a read-only file, and says so', async () => {
  const text = 'game magic\ncard [Imp] {B}\n  Creature — Imp\n  When Imp comes into play, draw a card.\n  1/1\n';
  const path = save('locked.fizzle', text);
  chmodSync(path, 0o444);
  expect(await fizzle('check', '--fix', 'locked.fizzle')).toMatchObject({ status: 2, err: expect.stringContaining('read-only') });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

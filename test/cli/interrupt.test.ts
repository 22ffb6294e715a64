import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandLine } from './fizzle';

const { save, fizzle } = commandLine();
save('combo.fizzle', readFileSync('examples/5-where-it-breaks.fizzle', 'utf8'));
const search = (...more: string[]) => fizzle('interrupt', 'combo.fizzle', '--scenario', 'The main line', '--with', 'Stock Negate', ...more);

describe.concurrent('interrupt', () => {
  test('prints a table', async () => {
    expect(await search()).toMatchObject({ status: 0, out: expect.stringMatching(/Stock Negate[^]*stops/) });
  });

  test('gives each try as JSON, with lines counted from 1', async () => {
    expect(JSON.parse((await search('--format', 'json')).out).interruptions).toContainEqual(
      expect.objectContaining({
        scenario: 'The main line',
        card: 'Stock Negate',
        afterLine: 28,
        play: 'B responds with [Stock Negate]',
        result: 'stops',
        breaksAtLine: 29,
      }),
    );
  });

  test('writes the tries as a file that passes', async () => {
    save('tries.fizzle', (await search('--format', 'fizzle')).out);
    expect(await fizzle('check', 'tries.fizzle')).toMatchObject({ status: 0, out: expect.stringMatching(/(\d+) scenarios?: \1 passed/) });
  });

  test('names the nearest card for one that it does not know', async () => {
    expect(await search('--with', 'Stock Negat')).toMatchObject({ status: 2, err: expect.stringContaining('Did you mean Stock Negate') });
  });
});

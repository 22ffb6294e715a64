import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileInLink, LINK_LIMIT, linkFragment, unpacked } from '../../../server/src/service/export/link';
import { sharedPage } from '../../../server/src/service/export/page';
import { MARKUP } from './fixtures';

const FILE = { name: 'Moth.fizzle', text: 'game yugioh\ncard [Lantern Moth — 龍]\n'.repeat(40) };

test('any text comes back from its link as it went in', async () => {
  const roundTrip = fc.asyncProperty(fc.string({ unit: 'grapheme', size: 'large' }), async (text) => {
    const fragment = await linkFragment({ name: 'A.fizzle', text });
    expect(fragment).toMatch(/^#fizzle1=[\w-]+$/);
    expect(await fileInLink(fragment)).toEqual({ name: 'A.fizzle', text });
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 30 });
});

test('a link is a name, a line break and the text, deflated, so that old links keep opening', async () => {
  expect(await fileInLink(`#fizzle1=${deflateSync('Old.fizzle\ngame magic\n').toString('base64url')}`)).toEqual({
    name: 'Old.fizzle',
    text: 'game magic\n',
  });
});

test('punctuation that a chat leaves on a link does no harm, and other fragments are not links', async () => {
  expect(await fileInLink(`${await linkFragment(FILE)}).`)).toEqual(FILE);
  expect(await fileInLink('#results')).toBeUndefined();
});

test('a link that was cut short or altered says so', async () => {
  const fragment = await linkFragment(FILE);
  const altered = fragment.slice(0, 40) + (fragment[40] === 'A' ? 'B' : 'A') + fragment.slice(41);
  for (const bad of [fragment.slice(0, -8), fragment.slice(0, 10), '#fizzle1=', altered])
    await expect(fileInLink(bad)).rejects.toThrow('damaged');
});

test('a link past the limit is neither made nor opened', async () => {
  await expect(linkFragment({ name: 'A', text: 'x'.repeat(LINK_LIMIT) })).rejects.toThrow('as a page instead');
  // With its end cut off, it would count as damaged if it were unpacked that far.
  const code = deflateSync(Buffer.alloc(30 * LINK_LIMIT)).toString('base64url');
  await expect(fileInLink(`#fizzle1=${code.slice(0, 20_000)}`)).rejects.toThrow('more than 1 MB');
});

test('the name in a link is no path', async () => {
  expect((await fileInLink(await linkFragment({ name: '../.official/magic\u202e.jsonl', text: '' })))!.name).toBe(
    'official magic .jsonl.fizzle',
  );
});

test.each([...MARKUP, '</script><script>', "$& $' $`"])('%s stays data in a page', async (text) => {
  const [before, after] = ['<script id="cargo" type="application/json">', '</script><p>'];
  const page = await sharedPage({ template: `${before}null${after}`, worker: 'work()' }, { name: text, text });
  const json = page.slice(before.length, -after.length);
  expect(json).not.toContain('<');
  expect(JSON.parse(json)).toMatchObject({ name: text, text });
  expect(await unpacked(JSON.parse(json).worker)).toBe('work()');
});

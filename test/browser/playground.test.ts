import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../scripts/serve.mjs';
import { linkFragment } from '../../server/src/lsp/protocol';
import { commandLine, JESTER } from '../cli/fizzle';
import { cdb, mseArchive } from '../library/fixtures';
import { browserPath, launchBrowser } from './chromium.mjs';
import { Visit } from './visit.mjs';

const COURIER =
  'Dusk Courier\nLevel 4 DARK Winged Beast Effect Monster\nWhen this card is destroyed: You can draw 1 card.\nATK 1500 / DEF 1000';

describe.skipIf(!browserPath() && process.env.CI !== 'true')('the playground', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fizzle-page-'));
  const cli = commandLine();
  const visits: Visit[] = [];
  let browser, site;

  async function visit(address = site.address, options = {}) {
    const started = await Visit.start(browser, address, options);
    visits.push(started);
    return started;
  }

  beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serve(resolve('dist/web'), 0)])));
  afterEach(async ({ task }) => {
    const ended = visits.splice(0);
    const pictures = process.env.FIZZLE_TEST_PICTURES;
    if (pictures && task.result?.state === 'fail') await ended.at(-1)?.page.screenshot({ path: join(pictures, 'failed.png') });
    await Promise.all(ended.map(({ context }) => context.close()));
    expect(ended.flatMap(({ errors }) => errors)).toEqual([]);
    const sent = ended.flatMap(({ requests }) => requests).filter((request) => !/^GET (blob:|data:|file:)/.test(request));
    expect(sent.filter((request) => !request.startsWith(`GET ${site.address}`))).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), site.stop()]);
    rmSync(folder, { recursive: true });
  });

  const looks = [
    ['phone', 'light'],
    ['desktop', 'dark'],
    ['phone', 'dark'],
    ['desktop', 'light'],
  ];
  describe.each(process.env.FIZZLE_TEST_PICTURES ? looks : looks.slice(0, 2))('on a %s, %s', (screen, colorScheme) => {
    test('every view works and is accessible', async () => {
      const page = await visit(site.address, { screen, colorScheme });
      await page.sees('#stack', /misse[sd] the timing/);
      await page.looksRight('start');

      await page.paste(COURIER);
      await page.sees('#card', /can miss the timing/i);
      await page.sees('#card', /Added \d+ scenario/);
      await page.sees('#card', 'passed');
      await page.looksRight('pasted');

      await page.page.locator('#open-share').click();
      await page.page.locator('dialog img').waitFor();
      await page.looksRight('share');
      await page.page.keyboard.press('Escape');

      await page.drop('moss.mse-set', mseArchive());
      await page.sees('#set', /of this set plays/);
      await page.sees('#set', 'Moss Warden');
      await page.looksRight('set');

      await page.page.locator('#open-files').click();
      await page.press('Where a combo breaks');
      await page.tab('grid');
      await page.sees('#grid', /can stop this line/);
      await page.looksRight('grid');

      await page.typeAtEnd('\nscenario Slip\nA activatse [Stock Draw]');
      await page.seesProblem('activatse');
      await page.looksRight('text');
    });
  });

  test('opens a dropped .cdb, and keeps the work through a reload', async () => {
    const page = await visit();
    await page.sees('#stack', 'passed');
    await page.drop('reef.cdb', await cdb());
    await page.sees('#set', 'Wire Hound');
    await page.typeAtEnd('\nscenario Sip\nA activates [Quick Sip]\nexpect A LP 8500');
    await page.tab('stack');
    await page.sees('#stack', 'expect A LP 8500');
    await page.page.reload();
    await page.sees('#file-name', 'reef');
    await page.sees('#stack', 'expect A LP 8500');
    await page.sees('#stack', 'passed');
    await page.page.locator('#open-share').click();
    expect(String(await page.saved('Save as .fizzle'))).toMatch(/card \[Quick Sip\][^]*scenario Sip/);
  });

  test('says why it cannot open a file, and leaves the open one', async () => {
    const page = await visit();
    await page.sees('#stack', 'passed');
    await page.drop('broken.cdb', new TextEncoder().encode('SQLite format 3\0 and no more'));
    await page.sees('#notices', /Cannot.*broken\.cdb/);
    await page.sees('#file-name', 'Missed timing');
  });

  test('explains a keyword, suggests a card and makes a fix, by keyboard', async () => {
    const page = await visit(
      site.address + (await linkFragment({ name: 'ox', text: 'game magic\n\ncard [Moss Ox] {G}\n  Creature — Ox\n  2/2\n  Vigilance' })),
    );
    const { keyboard } = page.page;
    await page.typeAtEnd('');
    await keyboard.press('ArrowLeft');
    await keyboard.press('Control+i');
    await page.sees('.cm-tooltip', /attack/i);
    await keyboard.press('End');
    await keyboard.insertText('\n\nscenario Slip\n  A field: ');
    await keyboard.type('[Mos', { delay: 100 });
    await page.sees('.cm-tooltip-autocomplete', 'Ox');
    await page.page.getByRole('option', { name: /Moss Ox/ }).click();
    await page.sees('.cm-content', /A field: \[Moss Ox\]$/);
    await keyboard.press('End');
    await keyboard.insertText('\n  A cssts [Stock Bear]');
    await page.seesProblem('cssts');
    await page.page
      .locator('#problem-list')
      .getByRole('button', { name: /“casts”/ })
      .last()
      .press('Enter');
    await page.sees('.cm-content', /A casts \[Stock Bear/);
  });

  test('a link opens in a fresh profile, and never takes the place of what is kept there', async () => {
    const sender = await visit();
    await sender.paste(COURIER);
    await sender.sees('#card', 'passed');
    const link = await sender.link();

    const friend = await visit(link, { screen: 'phone' });
    await friend.sees('#visiting', 'shared with you');
    await friend.sees('#stack', /Dusk Courier.*misse[sd] the timing/);
    await friend.looksRight('link');

    await sender.typeAtEnd('\n# mine alone');
    await sender.page.goto(link);
    await sender.sees('#visiting', 'shared with you');
    await sender.typeAtEnd('\n# theirs');
    await sender.page.locator('#open-files').click();
    await sender.page.locator('dialog .label').getByText('Dusk Courier.fizzle', { exact: true }).click();
    await sender.typeAtEnd('');
    await sender.sees('.cm-content', '# mine alone');
    expect(await sender.page.locator('.cm-content').innerText()).not.toContain('# theirs');
  });

  test('the text of a link stays text, and one that unpacks past the limit is refused', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const text = JESTER.replaceAll('Pale Jester', name).replace('Tributed for a Summon', '<script>alert(1)</script>');
    const page = await visit(site.address + (await linkFragment({ name, text })));
    await page.sees('#stack', '<script>alert(1)</script>');
    for (const tab of ['card', 'set']) await page.tab(tab).then(() => page.sees(`#${tab}`, name));
    expect(await page.page.locator('img[src="x"]').count()).toBe(0);

    const prefix = (await linkFragment({ name: 'a', text: '' })).replace(/[\w-]+$/, '');
    await page.page.goto(site.address + prefix + deflateSync(Buffer.alloc(50_000_000, 97)).toString('base64url'));
    await page.sees('#notices', /link.*(limit|more than|larger)/i);
  });

  test.each(['phone', 'desktop'])('a page from `fizzle share` works from disk with the network off, on a %s', async (screen) => {
    cli.save('cards.fizzle', JESTER.slice(0, JESTER.indexOf('scenario')));
    cli.save('plays.fizzle', `game yugioh\nuse "cards.fizzle"\n\n${JESTER.slice(JESTER.indexOf('scenario'))}`);
    expect(await cli.fizzle('share', 'plays.fizzle', '-o', `${screen}.html`)).toMatchObject({ status: 0 });
    const file = join(cli.folder, `${screen}.html`);
    expect(readFileSync(file, 'utf8')).toMatch(/Content-Security-Policy" content="default-src 'none'/);
    const page = await visit(pathToFileURL(file).href, { screen, offline: true });
    await page.sees('#stack', /Pale Jester.*misse[sd] the timing/);
    await page.looksRight('offline');
    await page.typeAtEnd('\nscenario Wishful\nexpect A LP 1');
    await page.seesProblem('does not hold');
  });

  test('saves a page of its own that works offline, and a PNG', async () => {
    const page = await visit();
    await page.sees('#stack', 'passed');
    await page.page.locator('#open-share').click();
    expect((await page.saved('Save PNG')).subarray(1, 4).toString()).toBe('PNG');
    writeFileSync(join(folder, 'saved.html'), await page.saved('Save as a page'));
    await (await visit(pathToFileURL(join(folder, 'saved.html')).href, { offline: true })).sees('#stack', /misse[sd] the timing/);
  });
});

// The playground in Chromium: its size, its first ruling, and a keystroke against the desktop server's.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/serve.mjs';
import { linkFragment } from '../../server/src/lsp/protocol';
import { launchBrowser } from '../browser/chromium.mjs';
import { keystrokes, opened, withEditor } from './editor';
import { type Figure, percentile, timed } from './figure';
import { nameOf, setOf } from './sets';

const SITE = resolve('dist/web');

/** Notes the time from each edit that is sent to the server to its diagnostics. */
const STOPWATCH = `{
  const post = MessagePort.prototype.postMessage;
  const heard = new WeakSet();
  let sent;
  window.times = [];
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.method === 'textDocument/didChange') sent = performance.now();
    if (!heard.has(this)) this.addEventListener('message', ({ data }) => {
      if (sent && data?.method === 'textDocument/publishDiagnostics') times.push(performance.now() - sent), (sent = undefined);
    });
    heard.add(this);
    return post.call(this, message, ...rest);
  };
}`;

async function typedInPage(page, address: string, text: string): Promise<number[]> {
  await page.addInitScript(STOPWATCH);
  await page.goto(address + (await linkFragment({ name: 'set', text })));
  await page.locator('#stack').getByText('passed').first().waitFor();
  await page.locator('.cm-line', { hasText: `card [${nameOf(0)}]` }).click();
  for (const key of ['ArrowDown', 'ArrowDown', 'End']) await page.keyboard.press(key);
  const words = [...' Draw a card.'.split(''), ...Array<string>(13).fill('Backspace')];
  for (let count = 0; count < 150; count++) {
    await page.keyboard.press(words[count % words.length]);
    await page.waitForFunction((done) => globalThis.times.length > done, count);
    await page.waitForTimeout(60);
  }
  return page.evaluate('times');
}

export async function pageBench(): Promise<Figure[]> {
  const size = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  const text = setOf('magic', 300, 100);
  const desktop = await withEditor(async (editor) => percentile(await keystrokes((await opened(editor, text)).file, 150), 95));
  const [browser, site] = await Promise.all([launchBrowser(), serve(SITE, 0)]);
  try {
    const loads: number[] = [];
    while (loads.length < 5) {
      const page = await browser.newPage();
      loads.push(await timed(() => page.goto(site.address).then(() => page.locator('#stack').getByText('passed').first().waitFor())));
      await page.close();
    }
    const key = percentile(await typedInPage(await browser.newPage(), site.address, text), 95);
    return [
      { name: 'the page and its worker, gzipped', value: size / 1e3, unit: 'KB', limit: 1500 },
      { name: 'to the first ruling in a fresh profile, median of five', value: percentile(loads, 50), unit: 'ms', limit: 2000 },
      { name: 'keystroke to diagnostics in 300 cards, 95th percentile', value: key, unit: 'ms' },
      { name: '  against the desktop server', value: key / desktop, unit: 'times', limit: 2 },
    ];
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

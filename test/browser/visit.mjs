// A visitor with a fresh profile, and what they can do on the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1360, height: 850 } },
};

export class Visit {
  /** Every address that the page asked for, and every error that it did not handle. */
  requests = [];
  errors = [];

  static async start(browser, address, { screen = 'desktop', ...options } = {}) {
    const context = await browser.newContext({ ...SCREENS[screen], permissions: ['clipboard-read', 'clipboard-write'], ...options });
    const visit = new Visit(context, await context.newPage(), `${screen}-${options.colorScheme ?? 'light'}`);
    await visit.page.goto(address);
    return visit;
  }

  constructor(context, page, look) {
    Object.assign(this, { context, page, look });
    page.setDefaultTimeout(20_000);
    context.on('request', (request) => this.requests.push(`${request.method()} ${request.url()}`));
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  sees(where, text) {
    return this.page.locator(where).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** On a phone the list starts folded. */
  async seesProblem(text) {
    if ((await this.page.locator('#problems').getAttribute('open')) === null) await this.page.locator('#problems summary').click();
    await this.sees('#problem-list', text);
  }

  press(name) {
    return this.page.getByRole('button', { name }).filter({ visible: true }).first().click();
  }

  /** On a desktop the text is always in sight, and has no tab. */
  async tab(name) {
    const tab = this.page.locator(`#tab-${name}`);
    if (await tab.isVisible()) await tab.click();
  }

  async paste(card) {
    await this.page.locator('#open-paste').click();
    await this.page.locator('dialog textarea').fill(card);
    await this.press('Check its timing');
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, numbers]) => {
        const transfer = new globalThis.DataTransfer();
        transfer.items.add(new globalThis.File([new Uint8Array(numbers)], fileName));
        return transfer;
      },
      [name, [...bytes]],
    );
    await this.page.dispatchEvent('#main', 'drop', { dataTransfer });
  }

  async typeAtEnd(text) {
    await this.tab('text');
    await this.page.locator('.cm-content').click();
    await this.page.keyboard.press('Control+End');
    await this.page.keyboard.type(text, { delay: 20 });
  }

  async saved(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFileSync(await download.path());
  }

  async link() {
    await this.page.locator('#open-share').click();
    await this.press('Copy Link');
    await this.page.getByText('Copied the link').waitFor();
    await this.page.keyboard.press('Escape');
    return this.page.evaluate(() => globalThis.navigator.clipboard.readText());
  }

  /** Fails on what WCAG 2.2 AA forbids, and on a page that scrolls sideways. Keeps a picture if FIZZLE_TEST_PICTURES names a folder. */
  async looksRight(name) {
    const { page } = this;
    await page.evaluate(() =>
      Promise.all(
        globalThis.document
          .getAnimations()
          .filter((each) => each.effect.getTiming().iterations === 1)
          .map((each) => each.finished.catch(() => undefined)),
      ),
    );
    const folder = process.env.FIZZLE_TEST_PICTURES;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${this.look}.png`) });
    if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly, preload: false }), tags);
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    assert.deepEqual(faults, [], `${name}, ${this.look}:\n${faults.slice(0, 8).join('\n')}`);
    assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), `${name} scrolls sideways`);
  }
}

// An editor window, worked by keyboard and mouse alone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../../scripts/tools.mjs';

const PATIENCE_MS = 30_000;
const BRIEFLY = { timeout: 3000 };
/** A quick typist, who leaves the suggestions time to open. */
const KEY_MS = 70;

/** Tries a check until it holds, and gives its last complaint if it never does. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(150)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Window {
  constructor(page, address, folder) {
    Object.assign(this, { page, address, folder });
    page.setDefaultTimeout(PATIENCE_MS);
  }

  async load() {
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', `vscode-remote://${this.address}${encodeURI(root)}`],
      ['skipWelcome', 'true'],
    ]);
    await this.page.goto(`http://${this.address}/?folder=${encodeURIComponent(this.folder)}&payload=${encodeURIComponent(payload)}`);
    await this.page.locator('.activitybar a.action-label[aria-label^="Fizzle"]').waitFor({ timeout: 120_000 });
  }

  write(name, content) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  /** Types into the box at the top, and takes the entry that holds `label`. */
  async pick(typed, label = typed) {
    await this.page.keyboard.insertText(typed);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
  }

  /** A page that is still opening can take the focus, which closes the palette. */
  command(title) {
    return eventually(async () => {
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-box input').fill(`>${title}`, BRIEFLY);
      const entry = this.page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first();
      // An open palette does not learn of commands that have come to apply.
      await entry.click(BRIEFLY).catch((error) => this.page.keyboard.press('Escape').then(() => Promise.reject(error)));
    });
  }

  /** Writes a file and opens it, with the cursor at the end of the first line that holds `words`, or of the file. */
  async open(name, text, words) {
    this.write(name, text);
    const lines = text.split('\n');
    const line = words ? lines.findIndex((each) => each.includes(words)) : lines.length - 1;
    await this.page.keyboard.press('Control+P');
    await this.page.locator('.quick-input-box input:focus').waitFor();
    await this.pick(`${join(this.folder, name)}:${line + 1}:${lines[line].length + 1}`, name);
    await this.page.locator('.tab.active', { hasText: name }).waitFor();
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  }

  /** A line break is the Enter key, pressed after a moment's thought. */
  async type(text) {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) await this.page.keyboard.press('Enter', await pause(350));
      await this.page.keyboard.type(line, { delay: KEY_MS });
    }
  }

  /** The text of the editor that has the focus, or had it last. */
  async text() {
    await this.command('View: Focus Active Editor Group');
    await this.page.keyboard.press('Control+A');
    await this.page.keyboard.press('Control+C');
    await this.page.keyboard.press('ArrowRight');
    return this.clipboard();
  }

  clipboard() {
    return this.page.evaluate(() => globalThis.navigator.clipboard.readText());
  }

  row(text) {
    return this.page.locator('.sidebar .monaco-list-row', { hasText: text });
  }

  lens(text) {
    return this.page.locator('.codelens-decoration a', { hasText: text }).first();
  }

  toast(text) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  /** The element with this selector, in whichever webview has one. */
  inWebview(selector) {
    return eventually(async () => {
      for (const frame of this.page.frames().slice(1))
        if (await frame.locator(selector).first().isVisible()) return frame.locator(selector);
      throw new Error(`No webview shows ${selector}.`);
    });
  }

  /** Keeps a picture if FIZZLE_TEST_PICTURES names a folder. */
  async picture(name) {
    const folder = process.env.FIZZLE_TEST_PICTURES;
    if (folder) await this.page.screenshot({ path: join(await pause(800, folder), `${name}.png`) });
  }

  /** Closes every editor, without saving. */
  async clear() {
    await this.page.keyboard.press('Escape');
    const tabs = this.page.locator('.tabs-container .tab');
    for (let left = await tabs.count(); left > 0; left = await tabs.count()) {
      await tabs.first().click();
      await this.command('View: Revert and Close Editor');
      await tabs.nth(left - 1).waitFor({ state: 'detached' });
    }
    await this.command('Notifications: Clear All Notifications');
  }
}

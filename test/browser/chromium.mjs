import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Undefined if there is no Chromium here. */
export function browserPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FIZZLE_TEST_BROWSER || onPath.find((candidate) => existsSync(candidate));
}

/** A headless browser that can reach this computer and no other. */
export function launchBrowser() {
  const executablePath = browserPath();
  if (!executablePath) throw new Error('This needs a browser. Put chromium on the PATH, or set FIZZLE_TEST_BROWSER.');
  return chromium.launch({ executablePath, args: FLAGS });
}

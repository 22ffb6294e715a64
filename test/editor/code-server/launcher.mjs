#!/usr/bin/env node
// Stands in for the VS Code executable: takes @vscode/test-electron's arguments, and runs the suite in code-server's extension host.
import { setTimeout as pause } from 'node:timers/promises';
import { withEditor } from './session.mjs';

const GIVE_UP_MS = 10 * 60_000;

const [workspace, ...flags] = process.argv.slice(2);
const flag = (name) => flags.find((arg) => arg.startsWith(`--${name}=`)).slice(name.length + 3);

const status = await withEditor({}, async (page, address) => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  await page.exposeFunction('codeAutomationExit', finish);
  await page.exposeFunction('codeAutomationLog', (type, args) => type === 'error' && console.error(...args));
  page.on('crash', () => finish(1));
  const paths = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
    name,
    `vscode-remote://${address}${encodeURI(flag(name))}`,
  ]);
  const payload = JSON.stringify([...paths, ['skipWelcome', 'true']]);
  await page.goto(`http://${address}/?workspace=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(payload)}`, {
    timeout: 120_000,
  });
  return Promise.race([finished, pause(GIVE_UP_MS, 1, { ref: false })]);
});
process.exit(status);

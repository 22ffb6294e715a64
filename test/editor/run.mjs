// Runs the mocha suite in a real editor, against the current dist/: node test/editor/run.mjs [--grep TITLE] [--driven] [--report FILE]
// FIZZLE_TEST_EDITOR names a VS Code executable or a code-server prefix. Without it, VS Code is downloaded.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { bundleOptions } from '../../scripts/bundle.mjs';
import { root } from '../../scripts/tools.mjs';
import { startCardService } from './card-service.mjs';
import { QUIET_SETTINGS, codeServerPrefix } from './code-server/session.mjs';
import { runDriven } from './driven/index.mjs';

const { values } = parseArgs({
  options: { grep: { type: 'string', default: '' }, driven: { type: 'boolean' }, report: { type: 'string' } },
});

function write(path, value) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value));
}

function finish(status, report) {
  if (values.report) write(values.report, report);
  process.exit(status);
}

function skip(reason) {
  const required = process.env.CI === 'true';
  const rule = '!'.repeat(100);
  console.error(`\n${rule}\nTHE EDITOR TESTS WERE SKIPPED, because ${reason}.`);
  console.error('Set FIZZLE_TEST_EDITOR to a VS Code executable, or to the prefix that code-server is installed under.');
  console.error(`${required ? 'Under CI=true, that is a failure.\n' : ''}${rule}\n`);
  finish(required ? 1 : 0, { skipped: reason });
}

async function editorPath() {
  const named = process.env.FIZZLE_TEST_EDITOR;
  if (codeServerPrefix()) return join(root, 'test/editor/code-server/launcher.mjs');
  if (named) return named;
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return skip('no editor is named, and there is no display for a downloaded one (try xvfb-run)');
  }
  // A download that is cut off can fail outside the promise.
  const failed = (error) => skip(`no editor is named, and VS Code could not be downloaded (${error.message ?? error})`);
  process.once('uncaughtException', failed);
  return downloadAndUnzipVSCode()
    .catch(failed)
    .finally(() => process.off('uncaughtException', failed));
}

const vscodeExecutablePath = await editorPath();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'fizzle-')));
// Inside the extension's folder, the suite is given the same `vscode` object as the extension, and can answer its dialogs.
const suite = join(root, 'out', `editor-suite-${process.pid}.cjs`);
process.on('exit', () => [scratch, suite].forEach((path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 })));
await build({ ...bundleOptions, entryPoints: [join(root, 'test/editor/suite/index.ts')], outfile: suite, external: ['vscode', 'mocha'] });

const folders = ['first', 'second folder'];
for (const folder of folders) mkdirSync(join(scratch, folder));
const workspace = join(scratch, 'sets.code-workspace');
write(workspace, { folders: folders.map((path) => ({ path })) });
write(join(scratch, 'user/User/settings.json'), QUIET_SETTINGS);
const resultFile = join(scratch, 'result.json');

Object.assign(process.env, await startCardService(), { FIZZLE_CACHE_DIR: join(scratch, 'cache') });

async function runSuite() {
  const exited = await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: resolve(root),
    extensionTestsPath: suite,
    launchArgs: [workspace, `--user-data-dir=${join(scratch, 'user')}`, `--extensions-dir=${join(scratch, 'extensions')}`],
    extensionTestsEnv: { FIZZLE_TEST_GREP: values.grep, FIZZLE_TEST_RESULT: resultFile },
  }).then(
    () => true,
    () => false,
  );
  // An extension host that dies in mid-suite still exits with 0, so only a finished result file counts.
  const { done, tests } = existsSync(resultFile) ? JSON.parse(readFileSync(resultFile, 'utf8')) : { done: false, tests: [] };
  return { done: exited && done, tests };
}

const { done, tests } = values.driven ? { done: true, tests: [] } : await runSuite();
if (codeServerPrefix()) tests.push(...(await runDriven(scratch, values.grep)));
for (const { title, error } of tests) console.log(error ? `  ✗ ${title}\n${error.replace(/^/gm, '      ')}` : `  ✓ ${title}`);
if (!done) console.error('The editor stopped before the suite had finished.');
const failed = tests.filter(({ error }) => error).length;
console.log(`${tests.length - failed} passed, ${failed} failed`);
finish(done && failed === 0 && tests.length > 0 ? 0 : 1, { passed: tests.length - failed, failed });

// Builds, then runs the tests: npm test [-- unit | syntax | editor]
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, root, runNode, spawnNode } from './tools.mjs';

/** Runs a suite that writes a JSON report, and reads that. A suite that dies early leaves none. */
function reported(name, argsFor) {
  const file = join(root, 'out', `${name}-${process.pid}.json`);
  const { status } = spawnNode(argsFor(file));
  try {
    return { status, report: JSON.parse(readFileSync(file, 'utf8')) };
  } catch {
    return { status: status || 1, report: {} };
  } finally {
    rmSync(file, { force: true });
  }
}

const SUITES = {
  unit() {
    const args = (file) => [binOf('vitest', 'vitest'), 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
    const { status, report } = reported('unit', args);
    return { title: 'Unit and protocol tests', status, passed: report.numPassedTests, failed: report.numFailedTests };
  },
  syntax() {
    const tool = binOf('vscode-tmgrammar-test', 'vscode-tmgrammar-test');
    const args = [tool, '--grammar', 'test/syntaxes/markdown-host.json', 'test/syntaxes/*.fizzle-test'];
    const { status, stdout } = spawnNode(args, { stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' });
    process.stdout.write(stdout);
    return { title: 'TextMate test files', status, passed: stdout.match(/✓/g)?.length, failed: stdout.match(/✖/g)?.length };
  },
  editor() {
    const { status, report } = reported('editor', (file) => ['test/editor/run.mjs', '--report', file]);
    return { title: 'Tests in a real editor', status, ...report };
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!wanted.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`The suites are ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

runNode('scripts/build.mjs');
const results = wanted.map((name) => SUITES[name]());

console.log();
for (const { title, status, passed = 0, failed = 0, skipped } of results) {
  const counts = skipped ? `SKIPPED, because ${skipped}` : `${passed} passed, ${failed} failed`;
  console.log(`${title}: ${counts}${status === 0 ? '' : ' (FAILED)'}`);
}
const total = (field) => results.reduce((sum, result) => sum + (result[field] ?? 0), 0);
console.log(`Total: ${total('passed')} passed, ${total('failed')} failed`);
process.exit(results.every(({ status }) => status === 0) ? 0 : 1);

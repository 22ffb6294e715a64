// Plays the acceptance scenarios, on real cards, through the command line. Every one must have the verdict `passed`.
import { spawnSync } from 'node:child_process';

interface Report {
  readonly diagnostics: readonly { file: string; line: number; severity: string; code: string; message: string }[];
  readonly scenarios: readonly { file: string; line: number; title: string; verdict: string }[];
}

/** The fewest scenarios that each folder must hold, so that one that stops being found is noticed too. */
const FOLDERS = { '../shared/scenarios/magic': 50, '../shared/scenarios/yugioh': 103 };

for (const [folder, least] of Object.entries(FOLDERS)) {
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'check', folder, '--format', 'json'], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  process.stderr.write(stderr);
  const { diagnostics, scenarios } = JSON.parse(stdout) as Report;
  for (const { file, line, title, verdict } of scenarios) console.log(`${verdict.padEnd(7)} ${file}:${line} ${title}`);
  for (const { file, line, severity, code, message } of diagnostics)
    if (severity === 'error') console.log(`${file}:${line} ${code}: ${message}`);
  const passed = scenarios.filter(({ verdict }) => verdict === 'passed').length;
  console.log(`${folder}: ${passed} of ${scenarios.length} scenarios pass`);
  if (passed < Math.max(least, scenarios.length)) process.exitCode = 1;
}

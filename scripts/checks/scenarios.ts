// Plays the acceptance scenarios and the cases, on real cards, through the command line: scenarios.ts [PART OF A PATH]
import { spawnSync } from 'node:child_process';
import { faultless } from './reading/figures';

interface Report {
  readonly diagnostics: readonly { file: string; line: number; severity: string; code: string; message: string }[];
  readonly scenarios: readonly { file: string; line: number; title: string; verdict: string }[];
}

/** By folder: the fewest scenarios that must have the right verdict, so that one that stops being found is noticed too. */
const FOLDERS: Readonly<Record<string, number>> = {
  'scenarios/magic': 50,
  'scenarios/yugioh': 103,
  'cases/rulings': 107,
  'cases/honesty': 15,
  'cases/designers': 26,
  'cases/wording': 36,
};

/** By title: scenarios that contradict the rules or rest on a default that is rightly gone, each with the reason. */
const EXCEPTIONS: Readonly<Record<string, string>> = {
  "A face-up Trap's attack effect cannot be chained":
    'The card is a Continuous Spell whose text does not make it fast. Only a ruling on that one card does, so Fizzle says unknown.',
};

function isRight({ file, verdict }: Report['scenarios'][number]): boolean {
  if (file.includes('never-passed')) return verdict !== 'passed';
  return file.includes('never-failed') ? verdict !== 'failed' : verdict === 'passed';
}

const [only = ''] = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));

for (const [folder, least] of Object.entries(FOLDERS).filter(([name]) => name.includes(only))) {
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'check', `../shared/${folder}`, '--format', 'json'], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  process.stderr.write(stderr);
  const { diagnostics, scenarios } = JSON.parse(stdout) as Report;
  const right = scenarios.filter(isRight).length;
  console.log(`${right < least ? 'FAIL' : 'ok  '} ${folder}: ${right} of ${scenarios.length} have the right verdict (floor ${least})`);
  if (right < least) process.exitCode = 1;
  const wrong = scenarios.filter((scenario) => !isRight(scenario) && !Object.hasOwn(EXCEPTIONS, scenario.title));
  faultless(
    `${folder}: wrong verdicts`,
    wrong.map(({ file, line, title, verdict }) => {
      const why = diagnostics.find(
        (each) => each.file === file && each.line >= line && (each.severity === 'error' || each.code === 'unread-text'),
      );
      return `${file}:${line} ${title}: ${verdict}${why && verdict !== 'passed' ? `. ${why.message}` : ''}`;
    }),
  );
}

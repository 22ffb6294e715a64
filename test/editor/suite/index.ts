import { writeFileSync } from 'node:fs';
import { cleanUp } from './support';

/** The editor calls this. Results go to a file, which is all that `run.mjs` trusts. */
export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 90_000, fgrep: process.env.FIZZLE_TEST_GREP || undefined, reporter: 'base' });
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  afterEach(cleanUp);
  await import('./language');
  await import('./views');
  await import('./explorer');
  await import('./commands');
  await import('./dialogs');
  await import('./cards');

  const tests = [];
  const save = (done) => writeFileSync(process.env.FIZZLE_TEST_RESULT!, JSON.stringify({ done, tests }));
  const record = (test, error) => {
    tests.push({ title: test.fullTitle(), error: error && String(error.stack ?? error) });
    save(false);
  };
  await new Promise((resolve) =>
    mocha
      .run(resolve)
      .on('pass', (test) => record(test, undefined))
      .on('fail', record),
  );
  save(true);
}

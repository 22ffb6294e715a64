import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MAGIC, command, eventually, open, present, replace, save, stub, views } from './support';

const OX = 'game magic\n\ncard [Moss Ox] {1}{G}\n  Creature — Ox\n  2/3\n';
const sturdy = (path: string) => `game magic\nuse "${path}"\n\nscenario Sturdy\n  A battlefield: [Moss Ox]\n  expect [Moss Ox] is 2/3\n`;

/** Lists a file as the Testing view would, runs everything, and returns each result that is reported from then on. */
async function run(uri: vscode.Uri, states: string[]) {
  const { controller } = (await views()).tests;
  const file = await eventually(async () => {
    await controller.resolveHandler!(undefined);
    return present(controller.items.get(uri.toString()));
  });
  await controller.resolveHandler!(file);
  const create = controller.createTestRun;
  const results: { state: string; label: string; message?: string }[] = [];
  stub(controller, 'createTestRun', (request) => {
    const started = create(request);
    const noting =
      (state) =>
      (item, ...rest) => (results.push({ state, label: item.label, message: rest[0]?.[0].message }), started[state](item, ...rest));
    return { ...started, passed: noting('passed'), failed: noting('failed'), skipped: noting('skipped') };
  });
  await eventually(async () => {
    results.length = 0;
    await command('testing.runAll');
    assert.deepEqual(
      results.map(({ state }) => state),
      states,
    );
  });
  return results;
}

describe('The Test Explorer', () => {
  it('finds the scenarios of files that are not open, and runs them', async () => {
    const failing = '\nscenario Wrong\n  expect A life 3\n';
    const unread =
      '\ncard [Odd Chant] {W}\n  Instant\n  Whistle a tune backwards.\n\nscenario Unread\n  A casts [Odd Chant]\n  expect A life 20\n';
    const results = await run(await save(MAGIC + failing + unread, 'closed.fizzle', 1), ['passed', 'failed', 'skipped']);
    assert.deepEqual(
      results.map(({ label }) => label),
      ['The only target leaves, so no card is drawn', 'Wrong', 'Unread'],
    );
    assert.match(results[1].message!, /20/);
  });

  it('takes back a tick when a file that the scenario uses breaks it, saved or not', async () => {
    const used = await save(OX, 'ox.fizzle');
    const results = await run(await save(sturdy('ox.fizzle')), ['passed']);
    await vscode.workspace.fs.writeFile(used, Buffer.from(OX.replace('2/3', '2/40')));
    await eventually(() => assert.equal(results.at(-1)!.state, 'failed'));
    await replace(await vscode.window.showTextDocument(used), '2/40', '2/3');
    await eventually(() => assert.equal(results.at(-1)!.state, 'passed'));
  });

  it('does so for an open file too', async () => {
    const used = await save(OX, 'open-ox.fizzle');
    const results = await run((await open(sturdy('open-ox.fizzle'))).document.uri, ['passed']);
    await vscode.workspace.fs.writeFile(used, Buffer.from(OX.replace('2/3', '2/40')));
    await eventually(() => assert.match(results.at(-1)!.message ?? '', /2\/40/));
  });

  it('fails the scenarios of a file with no game line, and says why', async () => {
    const [{ message }] = await run(await save(MAGIC.replace('game magic', '')), ['failed']);
    assert.match(message!, /game magic/);
  });
});

import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MAGIC, YUGIOH, action, apply, command, diagnostic, eventually, find, moveTo, open, stub, views } from './support';

const cardsOf = (text: string) => text.slice(0, text.indexOf('# Then list'));

async function verdicts(editor: vscode.TextEditor) {
  const lenses = await command('vscode.executeCodeLensProvider', editor.document.uri, 50);
  return lenses.flatMap((lens) => lens.command.title.toLowerCase().match(/passed|failed|unknown/) ?? []);
}

describe('Commands', () => {
  before(views);

  it('all exist: those in the manifest, its menus, welcome texts and walkthrough', async () => {
    const manifest = JSON.stringify(vscode.extensions.getExtension('fizzle.fizzle')!.packageJSON.contributes);
    const named = [...manifest.matchAll(/(?:"command":"|command:)(fizzle\.\w+)/g)].map(([, id]) => id);
    const known = await vscode.commands.getCommands();
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((id) => !known.includes(id)),
      [],
    );
  });

  // One test, so that the files get different names: VS Code can fill a new Untitled-1 from the backup of one that has only just closed.
  it('New File starts either game with an example that passes', async () => {
    for (const [label, text, code] of [
      ['Magic: The Gathering', MAGIC, 'fizzle'],
      ['Yu-Gi-Oh!', YUGIOH, 'missed-timing'],
    ]) {
      stub(vscode.window, 'showQuickPick', async (items) => items.find((item) => item.label === label));
      await command('fizzle.newFile');
      await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.getText(), text));
      const editor = vscode.window.activeTextEditor!;
      assert.ok(editor.document.isUntitled);
      await diagnostic(editor.document.uri, code);
      const marked = vscode.languages
        .getDiagnostics(editor.document.uri)
        .filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning);
      assert.equal(marked.length, 1);
      assert.deepEqual(await verdicts(editor), ['passed']);
    }
  });

  it('Get Started opens the walkthrough, whose pages exist and whose new file opens beside it', async () => {
    const { id, extensionUri, packageJSON } = vscode.extensions.getExtension('fizzle.fizzle')!;
    const [walkthrough] = packageJSON.contributes.walkthroughs;
    for (const { media } of walkthrough.steps)
      assert.ok((await vscode.workspace.fs.stat(vscode.Uri.joinPath(extensionUri, media.markdown))).size);
    const run = stub(vscode.commands, 'executeCommand', vscode.commands.executeCommand);
    await command('fizzle.getStarted');
    assert.ok(run.some(([name, page]) => name === 'workbench.action.openWalkthrough' && page === `${id}#${walkthrough.id}`));
    stub(vscode.window, 'showQuickPick', async ([first]) => first);
    await command('fizzle.newFileBeside');
    await eventually(() => assert.equal(vscode.window.activeTextEditor!.viewColumn, vscode.ViewColumn.Two));
  });

  it('Show Me, from the light bulb, adds scenarios in which a trigger misses, and they pass', async () => {
    const editor = await open(cardsOf(YUGIOH));
    await apply(await action(editor.document.uri, find(editor, 'When'), /show me/i));
    await eventually(() => assert.match(editor.document.getText(), /expect \[Pale Jester\] misses timing/));
    await eventually(async () => assert.deepEqual([...new Set(await verdicts(editor))], ['passed']));
  });

  it('Show Me, from the palette, adds scenarios in which a spell fizzles', async () => {
    const editor = await open(cardsOf(MAGIC));
    moveTo(editor, 'deals 2 damage');
    await command('fizzle.explore');
    await eventually(() => assert.match(editor.document.getText(), /expect \[Ember Dart\] fizzles/));
  });

  it('Compare Rules names the rule on which two eras part, and goes to the line', async () => {
    const editor = await open(`${MAGIC}  expect [Ember Dart] is countered\n`);
    const { line } = moveTo(editor, 'scenario The only');
    const shown = stub(vscode.window, 'showInformationMessage', async (_title, _options, button) => button);
    await command('fizzle.compareRules');
    const [[, { detail }]] = shown;
    assert.match(detail, /Today's rules: failed\nThe rules of 2012: passed[^]*fizzle-is-countered/);
    await eventually(() => assert.ok(editor.selection.active.line > line));
  });

  it('Copy as Markdown fills the clipboard, and a command link in a title stays text', async () => {
    const editor = await open(MAGIC.replace('The only target', '[Go](command:fizzle.newFile) The only target'));
    moveTo(editor, 'A casts');
    const shown = stub(vscode.window, 'showInformationMessage');
    await command('fizzle.copyMarkdown');
    const text = await vscode.env.clipboard.readText();
    assert.match(text, /\\\[Go\\\][^]*\*\*.*Slip Away\*\*[^]*\*\*.*Ember Dart\*\*/);
    assert.match(shown[0][0], /command:fizzle\.newFile/);
    assert.doesNotMatch(shown[0][0], /\]\(/);
  });

  it('say what to do when no Fizzle file is open', async () => {
    const shown = stub(vscode.window, 'showErrorMessage');
    await command('fizzle.copyMarkdown');
    assert.match(shown[0][0], /Open a Fizzle file first/);
  });
});

import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MAGIC, YUGIOH, command, eventually, find, moveTo, open, present, replace, rowsOf, views } from './support';

const SECOND = '\nscenario Nobody responds\n  B field: [Moss Warden]\n  A casts [Ember Dart] targeting [Moss Warden]\n  resolve\n';
const iconOf = (row: vscode.TreeItem) => (row.iconPath as vscode.ThemeIcon).id;

async function objects() {
  return (await inSight()).filter(({ contextValue }) => contextValue!.startsWith('object'));
}

/** The Stack view's rows, without those that are folded away. */
async function inSight() {
  const isOpen = (row) => !row || (row.collapsibleState === vscode.TreeItemCollapsibleState.Expanded && isOpen(row.parent));
  return (await rowsOf((await views()).stack)).filter(({ parent }) => isOpen(parent));
}

describe('The Stack view', () => {
  beforeEach(() => command('fizzle.showStack'));

  it('lists objects in the order they resolve, with an icon for each outcome, and a click goes to the line', async () => {
    const editor = await open(MAGIC);
    const [first, second] = await eventually(async () => {
      const rows = await objects();
      assert.match(rows.map(({ label }) => label).join('\n'), /^.*B · Slip Away\n.*A · Ember Dart$/);
      return rows;
    });
    assert.deepEqual([iconOf(first), iconOf(second)], ['pass', 'flame']);
    await command(first.command!.command, ...first.command!.arguments!);
    await eventually(() => assert.equal(editor.selection.active.line, find(editor, 'B responds').start.line));
  });

  it('shows a missed trigger, and leads to its words', async () => {
    const editor = await open(YUGIOH);
    const { stack } = await views();
    const missed = await eventually(async () => present((await rowsOf(stack)).find(({ contextValue }) => contextValue === 'missed words')));
    assert.match(String(missed.label), /Pale Jester/);
    await command('fizzle.goToWords', missed);
    await eventually(() => assert.equal(editor.selection.start.line, find(editor, 'When this card').start.line));
  });

  it('follows edits', async () => {
    const editor = await open(MAGIC);
    await eventually(async () => assert.equal((await objects()).length, 2));
    await replace(editor, '  B responds with [Slip Away] targeting [Moss Warden]\n', '');
    await eventually(async () => assert.deepEqual((await objects()).map(iconOf), ['pass']));
    assert.equal((await (await views()).stack.getChildren())[0].description, 'failed');
  });

  it('opens the scenario at the cursor, and selects the row of its line', async () => {
    const editor = await open(MAGIC + SECOND);
    const { stack } = await views();
    const opened = async () => (await stack.getChildren()).map((row) => row.collapsibleState === vscode.TreeItemCollapsibleState.Expanded);
    moveTo(editor, 'Nobody responds');
    await eventually(async () => assert.deepEqual(await opened(), [false, true]));
    moveTo(editor, 'B responds');
    await eventually(() => assert.match(String(stack.view.selection[0]?.label), /Slip Away/));
    assert.deepEqual(await opened(), [true, false]);
  });

  it('says what a verdict assumes', async () => {
    const chant = 'card [Odd Chant] {W}\n  Enchantment\n  Creatures whistle a tune backwards.\n';
    await open(MAGIC.replace('  B field', '  assume [Odd Chant] has no other effect\n  A field: [Odd Chant]\n  B field') + chant);
    const { stack } = await views();
    await eventually(async () => assert.match(String((await stack.getChildren())[0].description), /^passed, assuming Odd Chant/));
  });

  it('lists the scenarios of a file with no game line, and says what is missing', async () => {
    await open(MAGIC.replace('game magic', ''));
    const { stack } = await views();
    await eventually(async () => assert.match(String((await stack.getChildren())[0].tooltip), /failed[^]*game magic/));
  });

  it('is empty, so that its welcome text shows, once no Fizzle file is open', async () => {
    const { stack } = await views();
    await open(MAGIC);
    await eventually(async () => assert.equal((await stack.getChildren()).length, 1));
    await open('Only notes.', 'notes.txt');
    await eventually(async () => assert.deepEqual(await stack.getChildren(), []));
  });
});

describe('The Board view', () => {
  beforeEach(() => command('fizzle.board.focus'));
  afterEach(() => command('fizzle.unpinBoard'));

  async function fact(pattern: RegExp) {
    const { board } = await views();
    return eventually(async () => {
      const rows = await rowsOf(board);
      return present(
        rows.find((row) => pattern.test(row.fact ?? '')),
        rows.map((row) => row.fact),
      );
    });
  }

  it('shows the game at the cursor, and inserts a fact once, as a line that holds', async () => {
    const editor = await open(MAGIC + SECOND);
    moveTo(editor, 'B responds');
    await fact(/\[Moss Warden\] on B (battle)?field/);
    moveTo(editor, '  resolve\n');
    const row = await fact(/\[Moss Warden\] in B graveyard/);
    await Promise.all([command('fizzle.insertFact', row), command('fizzle.insertFact', row)]);
    assert.ok(editor.document.getText().endsWith(`  resolve\n  ${row.fact}\n`));
    await command('fizzle.showStack');
    await eventually(async () =>
      present((await inSight()).find(({ contextValue, label }) => contextValue === 'held' && label === row.fact)),
    );
  });

  it('stays on its line while pinned, through cursor moves and edits', async () => {
    const editor = await open(MAGIC + SECOND);
    const { board } = await views();
    const { line } = moveTo(editor, '  resolve\n');
    await fact(/\[Moss Warden\] in B graveyard/);
    await command('fizzle.pinBoard');
    moveTo(editor, 'B responds');
    await replace(editor, 'scenario Nobody responds\n', 'scenario Nobody responds\n  B life: 7\n');
    await fact(/B life 7/);
    assert.equal(board.view.description, `pinned after line ${line + 2} · Nobody responds`);
    await command('fizzle.unpinBoard');
    await fact(/B life 20/);
  });
});

describe('The card preview', () => {
  it('draws the card at the cursor, redraws on edits, and keeps markup as text', async () => {
    const editor = await open(YUGIOH);
    const { preview } = await views();
    const shows = (pattern: RegExp) => eventually(() => assert.match(preview.panel!.webview.html, pattern));
    moveTo(editor, 'When this card');
    await command('fizzle.previewCard');
    await shows(/<h2>Pale Jester<\/h2>[^]*<mark class="is-timing"[^>]*>When<\/mark>/);
    await replace(editor, 'draw 1 card.', 'draw 1 card. <script>alert(1)</script>');
    await shows(/&#60;/);
    const { html, options } = preview.panel!.webview;
    assert.doesNotMatch(html, /<script/);
    assert.match(html, /default-src 'none'/);
    assert.ok(!options.enableScripts && !options.enableCommandUris);
    moveTo(editor, 'Iron Tyrant] tributing');
    await shows(/<h2>Iron Tyrant<\/h2>[^]*ATK 2400/);
  });
});

import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MAGIC, YUGIOH, action, apply, codesIn, command, diagnostic, eventually, find, open, present, replace } from './support';

function hoverAt(editor: vscode.TextEditor, position: vscode.Position): Promise<vscode.MarkdownString[]> {
  return eventually(async () => {
    const hovers = await command('vscode.executeHoverProvider', editor.document.uri, position);
    return present(hovers[0]).contents;
  });
}
const hoverText = async (editor, position) => (await hoverAt(editor, position)).map(({ value }) => value).join('\n');

describe('Diagnostics', () => {
  it('warn of a missed timing on the line that took it, link to "When", and go when it is fixed to "If"', async () => {
    const editor = await open(YUGIOH);
    const { uri } = editor.document;
    assert.equal(editor.document.languageId, 'fizzle');
    const missed = await diagnostic(uri, 'missed-timing');
    assert.equal(missed.severity, vscode.DiagnosticSeverity.Warning);
    assert.equal(missed.range.start.line, find(editor, 'A normal summons').start.line);
    assert.match(missed.message, /Pale Jester.*Iron Tyrant/s);
    assert.ok(missed.relatedInformation!.some(({ location }) => editor.document.getText(location.range) === 'When'));
    await apply(await action(uri, missed.range, /\bIf\b/));
    assert.match(editor.document.getText(), /^ {2}If this card is sent to the GY/m);
    await eventually(() => assert.ok(!codesIn(uri).includes('missed-timing')));
  });

  it('mark a fizzle on the lost target, with its rule', async () => {
    const editor = await open(MAGIC);
    const fizzle = await diagnostic(editor.document.uri, 'fizzle');
    assert.equal(editor.document.getText(fizzle.range), '[Moss Warden]');
    assert.match(fizzle.message, /608\.2b/);
  });

  it('work in an untitled file', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'fizzle', content: YUGIOH });
    await vscode.window.showTextDocument(document);
    assert.match((await diagnostic(document.uri, 'missed-timing')).message, /Pale Jester/);
  });

  it('work in a Markdown code block', async () => {
    const editor = await open(`# Rulings\n\nSome prose.\n\n\`\`\`fizzle\n${YUGIOH}\`\`\`\n`, 'rulings.md');
    const missed = await diagnostic(editor.document.uri, 'missed-timing');
    assert.equal(missed.range.start.line, find(editor, 'A normal summons').start.line);
  });

  it('follow the fizzle.json of each workspace folder', async () => {
    await open('{ "rules": { "missed-timing": "error" } }', 'fizzle.json', 1);
    const [first, second] = [await open(YUGIOH), await open(YUGIOH, 'strict.fizzle', 1)];
    assert.equal((await diagnostic(second.document.uri, 'missed-timing')).severity, vscode.DiagnosticSeverity.Error);
    await vscode.window.showTextDocument(first.document);
    assert.equal((await diagnostic(first.document.uri, 'missed-timing')).severity, vscode.DiagnosticSeverity.Warning);
  });

  it('hold fizzle.json to its schema', async () => {
    const editor = await open('{ "libraries": 3 }', 'fizzle.json', 1);
    await eventually(() =>
      assert.match(
        vscode.languages
          .getDiagnostics(editor.document.uri)
          .map(({ message }) => message)
          .join(),
        /array/,
      ),
    );
  });

  it('find the card of a set that silences another, with the scenario one click away', async () => {
    const spell = '\ncard [Jester Toss]\n  Normal Spell\n  Send 1 Spellcaster monster from your Deck to the GY, then draw 1 card.\n';
    const editor = await open(YUGIOH.slice(0, YUGIOH.indexOf('card [Iron Tyrant]')) + spell);
    const fault = await diagnostic(editor.document.uri, 'then-breaks-own-trigger');
    await eventually(() => assert.equal(codesIn(editor.document.uri).filter((code) => code === 'then-breaks-own-trigger').length, 2));
    await apply(await action(editor.document.uri, fault.range, /scenario/i));
    await eventually(() => assert.match(editor.document.getText(), /^scenario [^]*\[Jester Toss\][^]*misses timing/m));
  });

  it('have a fix-all that mends wording and leaves timing alone', async () => {
    const editor = await open(YUGIOH.replace('You can draw 1 card.', 'You can special summon 1 monster from your hand.'));
    await eventually(() => assert.notDeepEqual(codesIn(editor.document.uri), []));
    await command('editor.action.fixAll');
    await eventually(() => assert.match(editor.document.getText(), /When this card is sent to the GY: You can Special Summon 1/));
  });
});

describe('Hovers', () => {
  it('explain a timing word and a keyword', async () => {
    const yugioh = await open(YUGIOH);
    assert.match(await hoverText(yugioh, find(yugioh, 'When this').start), /timing/i);
    const magic = await open(MAGIC);
    assert.match(await hoverText(magic, find(magic, 'Vigilance').start), /702\\?\.20/);
  });

  it('show the card behind a name', async () => {
    const editor = await open(YUGIOH);
    assert.match(await hoverText(editor, find(editor, 'Iron Tyrant] tributing').start), /2400/);
  });

  it('keep HTML and command links as text', async () => {
    const editor = await open(YUGIOH.replace('DEF 1200\n\n#', 'DEF 1200\n  <img src=x> [run](command:workbench.action.quit)\n\n#'));
    const contents = await hoverAt(editor, find(editor, 'Iron Tyrant] tributing').start);
    assert.ok(contents.every(({ isTrusted, supportHtml }) => !isTrusted && !supportHtml));
    const html = await command('markdown.api.render', contents.map(({ value }) => value).join('\n\n'));
    assert.match(html, /&lt;img src=x&gt;/);
    assert.doesNotMatch(html, /<img|href="command/);
  });
});

describe('Writing', () => {
  it('completes card names, and offers snippets', async () => {
    const editor = await open(`${YUGIOH}\n`);
    const itemsAt = async (position) => (await command('vscode.executeCompletionItemProvider', editor.document.uri, position)).items;
    const labelOf = ({ label }) => label.label ?? label;
    await eventually(async () =>
      assert.match((await itemsAt(find(editor, 'Iron Tyrant] on field').start)).map(labelOf).join(), /Iron Tyrant/),
    );
    const snippets = (await itemsAt(new vscode.Position(editor.document.lineCount - 1, 0))).map(({ insertText }) => insertText?.value);
    assert.ok(snippets.some((text) => /^card \[/.test(text)) && snippets.some((text) => /^scenario /.test(text)));
  });

  it('colours the parts of an ability, and shows verdicts and outcomes in the margin', async () => {
    const { document } = await open(MAGIC);
    await diagnostic(document.uri, 'fizzle');
    const legend = await command('vscode.provideDocumentSemanticTokensLegend', document.uri);
    const { data } = await command('vscode.provideDocumentSemanticTokens', document.uri);
    const used = [...data].filter((_, index) => index % 5 === 3).map((type) => legend.tokenTypes[type]);
    assert.ok(used.includes('cardTarget') && used.includes('cardKeyword'), used.join());
    const declared = vscode.extensions.getExtension('fizzle.fizzle')!.packageJSON.contributes.semanticTokenTypes.map(({ id }) => id);
    assert.deepEqual(declared, legend.tokenTypes);
    const lenses = await command('vscode.executeCodeLensProvider', document.uri, 10);
    assert.match(lenses.map((lens) => lens.command.title).join(), /passed/i);
    const hints = await command('vscode.executeInlayHintProvider', document.uri, new vscode.Range(0, 0, document.lineCount, 0));
    assert.match(JSON.stringify(hints.map(({ label }) => label)), /fizzle/i);
  });

  it('outlines a file, and renames a card in its own text too', async () => {
    const editor = await open(MAGIC);
    const { uri } = editor.document;
    await diagnostic(uri, 'fizzle');
    const symbols = await command('vscode.executeDocumentSymbolProvider', uri);
    assert.ok(symbols.some(({ name }) => name === 'Moss Warden'));
    await vscode.workspace.applyEdit(
      await command('vscode.executeDocumentRenameProvider', uri, find(editor, 'Ember Dart').start, 'Ash Dart'),
    );
    assert.equal(editor.document.getText(), MAGIC.replaceAll('Ember Dart', 'Ash Dart'));
  });

  it('formats a file', async () => {
    const editor = await open(MAGIC);
    await diagnostic(editor.document.uri, 'fizzle');
    await replace(editor, '  B field', '       B field');
    await command('editor.action.formatDocument');
    await eventually(() => assert.equal(editor.document.getText(), MAGIC));
  });
});

import { describe, expect, it } from 'vitest';
import type { DocumentSymbol, FoldingRange, Location, SymbolInformation, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { JESTER, MAGIC, MAGIC_CARDS, scryfall, useEditor, YUGIOH } from './fixtures';

const editor = useEditor();
const definition = (file, marked) => file.ask('definition', { position: file.at(marked) }) as Promise<Location>;
const rename = (file, marked, newName) => file.ask('rename', { position: file.at(marked), newName }) as Promise<WorkspaceEdit>;

describe('structure', () => {
  it('outlines and folds cards and scenarios', async () => {
    const file = editor.open(YUGIOH);
    const symbols = await file.ask<DocumentSymbol[]>('documentSymbol');
    expect(symbols.map(({ selectionRange }) => file.under(selectionRange))).toEqual([
      'Pale Jester',
      'Iron Tyrant',
      'Tributed for a Summon',
    ]);
    expect((await file.ask<FoldingRange[]>('foldingRange')).map(({ startLine, endLine }) => [startLine, endLine])).toEqual([
      [2, 5],
      [7, 9],
      [11, 13],
    ]);
  });

  it('finds symbols in files that are not open', async () => {
    editor.write('deep/down/closed.fizzle', `game yugioh\n${JESTER.replace('Pale Jester', 'Hidden Fool')}`);
    const found = await editor.ask<SymbolInformation[]>('workspace/symbol', { query: 'fool hid' });
    expect(found).toMatchObject([{ name: 'Hidden Fool', location: { uri: editor.uri('deep/down/closed.fizzle') } }]);
  });
});

describe('definition', () => {
  it('goes to a card or a label', async () => {
    const file = editor.open(MAGIC);
    expect((await definition(file, 'casts [Emb|er')).range.start).toEqual(file.at('card [|Ember'));
    expect((await definition(file, 'targeting [war|den')).range.start).toEqual(file.at('as |warden'));
  });

  it('opens a library card as read-only text, however the editor spells its URI', async () => {
    editor.write('odd & end.jsonl', scryfall('What? 50% / Off'));
    const file = editor.open('game magic\nuse "odd & end.jsonl"\nscenario S\n  A casts [What? 50% / Off]\n');
    const { uri, range } = await definition(file, '[Wh|at');
    const card = editor.open(await editor.ask('fizzle/cardText', { uri: uri.replaceAll('%2F', '/') }), uri);
    expect(card.under(range)).toBe('What? 50% / Off');
    expect(await card.hover('Dr|aw')).toContain('Spell ability');
    expect(await card.diagnostics()).toEqual([]);
    await expect(file.ask('prepareRename', { position: file.at('[Wh|at') })).rejects.toThrow(/library/);
  });
});

describe('references and rename', () => {
  it("reach scenarios, the card's own text, and closed files that use it, but no namesake", async () => {
    const cards = MAGIC.replaceAll('Ember Dart', 'Cinder Dart');
    editor.write('user.fizzle', 'game magic\nuse "set.fizzle"\nscenario S\n  expect [cinder dart copy] resolves\n');
    editor.write('namesake.fizzle', cards);
    const file = editor.open(cards, 'set.fizzle');
    const references = await file.ask<Location[]>('references', {
      position: file.at('casts [Cin|der'),
      context: { includeDeclaration: false },
    });
    expect(references.map(({ uri }) => uri)).toEqual([file.uri, file.uri, editor.uri('user.fizzle')]);
    const edit = await rename(file, 'card [Cin|der', 'Ash Bolt');
    editor.apply(edit);
    expect(file.text).toBe(cards.replaceAll('Cinder Dart', 'Ash Bolt'));
    expect(edit.changes[editor.uri('user.fizzle')]).toEqual([
      { newText: 'Ash Bolt', range: { start: { line: 3, character: 10 }, end: { line: 3, character: 21 } } },
    ]);
  });

  it('rename quoted names, and leave longer names and ordinary words', async () => {
    const yugioh = editor.open(
      'game yugioh\ncard [Moth]\n  Normal Spell\n  Add 1 “Moth” or "Moth King" from your Deck to your hand. Moth.\n',
    );
    editor.apply(await rename(yugioh, '“Mo|th', 'Wasp'));
    expect(yugioh.text).toBe(
      'game yugioh\ncard [Wasp]\n  Normal Spell\n  Add 1 “Wasp” or "Moth King" from your Deck to your hand. Moth.\n',
    );

    const magic = editor.open(
      'game magic\ncard [Exile]\n  Instant\n  Exile target card. Exile deals 1 damage to you.\ncard [Ysa, the Bold]\n  Creature\n  When Ysa dies, exile a card named Exile.\n',
    );
    editor.apply(await rename(magic, '[Ex|ile', 'Oust'));
    editor.apply(await rename(magic, '[Ys|a', 'Orla, the Meek'));
    expect(magic.text).toBe(
      'game magic\ncard [Oust]\n  Instant\n  Exile target card. Oust deals 1 damage to you.\ncard [Orla, the Meek]\n  Creature\n  When Orla dies, exile a card named Oust.\n',
    );
  });

  it('rename labels and keywords', async () => {
    const text = `${MAGIC}keyword Kindle N\n  When this creature enters, you gain N life.\ncard [Kindle Imp]\n  Creature\n  Kindle 2\n  Kindle Imp can't block.\n`;
    const file = editor.open(text);
    editor.apply(await rename(file, 'as war|den', 'elf'));
    editor.apply(await rename(file, 'Kin|dle 2', 'Glow'));
    expect(file.text).toBe(text.replaceAll('warden', 'elf').replace('Kindle N', 'Glow N').replace('Kindle 2', 'Glow 2'));
  });

  it('refuse a name that is taken or cannot be written', async () => {
    const file = editor.open(MAGIC_CARDS);
    await expect(rename(file, '[Emb|er', 'moss warden')).rejects.toThrow(/already/);
    await expect(rename(file, '[Emb|er', 'Half]')).rejects.toThrow(/bracket/);
  });
});

describe('formatting', () => {
  const format = async (file) => file.ask('formatting', { options: { tabSize: 2, insertSpaces: true } }) as Promise<TextEdit[]>;

  it('evens out the layout, and leaves card text, names and comments as typed', async () => {
    const file = editor.open(
      '\n\ngame magic\n# fizzle-ignore: x\ncard [Two  Gaps] {U}\n\tInstant  \n      Draw  a card. # no  comment\n\n\n\nscenario S\n A  casts   [Two  Gaps]  # so  be it',
    );
    file.apply(await format(file));
    expect(file.text).toBe(
      'game magic\n\n# fizzle-ignore: x\ncard [Two  Gaps] {U}\n  Instant\n  Draw  a card. # no  comment\n\nscenario S\n  A casts [Two  Gaps]  # so  be it\n',
    );
    expect(await format(file)).toEqual([]);
  });
});

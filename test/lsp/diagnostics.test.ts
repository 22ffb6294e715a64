import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { type CodeAction, DiagnosticSeverity } from 'vscode-languageserver';
import { JESTER, MAGIC, MAGIC_CARDS, scryfall, TRIBUTE, TYRANT, useEditor, YUGIOH } from './fixtures';

const editor = useEditor();
const errorsOf = (diagnostics) => diagnostics.filter(({ severity }) => severity === DiagnosticSeverity.Error).map(({ code }) => code);
const lacks = (code) => (diagnostics) => diagnostics.every((each) => each.code !== code);
const casting = (name, head = '') => `game magic\n${head}\nscenario Cast\n  A casts [${name}]\n`;

async function choose(file, range, title) {
  const action = (await file.actions(range)).find((each) => title.test(each.title));
  editor.apply((await editor.ask<CodeAction>('codeAction/resolve', action)).edit);
}

describe('timing', () => {
  it('warns on the line that took the timing away, links to the "When", and offers "If"', async () => {
    const file = editor.open(YUGIOH);
    const warning = await file.diagnostic('missed-timing');
    expect(warning.range.start.line).toBe(file.at('A normal summons').line);
    expect(warning.relatedInformation.map(({ location }) => file.under(location.range))).toContain('When');
    await choose(file, warning.range, /If/);
    expect(file.text).toContain('  If this card is sent');
    await file.diagnostics(lacks('missed-timing'));
  });

  it('warns on the lost target', async () => {
    const file = editor.open(MAGIC);
    const warning = await file.diagnostic('fizzle');
    expect(file.under(warning.range)).toBe('[warden]');
    expect(warning.message).toContain('608.2b');
  });

  it('edits a card in a used file, and offers no edit to a library card', async () => {
    const cards = editor.open(`game yugioh\n${JESTER}${TYRANT}`, 'cards.fizzle');
    const file = editor.open(`game yugioh\nuse "cards.fizzle"\n${TRIBUTE}`);
    await choose(file, (await file.diagnostic('missed-timing')).range, /If/);
    expect(cards.text).toContain('If this card');
    await file.diagnostics(lacks('missed-timing'));

    const desc = 'When this card is sent to the GY: You can draw 1 card.';
    editor.write(
      'jester.jsonl',
      JSON.stringify({
        name: 'Pale Jester',
        type: 'Effect Monster',
        frameType: 'effect',
        desc,
        race: 'Fiend',
        attribute: 'DARK',
        level: 3,
        atk: 5,
        def: 5,
      }),
    );
    const other = editor.open(`game yugioh\nuse "jester.jsonl"\n${TYRANT}${TRIBUTE}`);
    const warning = await other.diagnostic('missed-timing');
    expect(warning.relatedInformation.some(({ location }) => location.uri.startsWith('fizzle-card:'))).toBe(true);
    expect((await other.actions(warning.range)).filter(({ title }) => /"If"|“If”/.test(title))).toEqual([]);
  });

  it('links each diagnostic to a heading of the manual', async () => {
    const diagnostics = await editor.open(`${YUGIOH}oops\n`).diagnostics();
    const pages = diagnostics.map(({ code, codeDescription }) => {
      const page = fileURLToPath(codeDescription.href);
      expect(codeDescription.href.endsWith(`#${code}`) && existsSync(page)).toBe(true);
      expect(readFileSync(page, 'utf8')).toMatch(new RegExp(`^#+ \`?${code}\`?$`, 'm'));
      return page;
    });
    expect(new Set(pages).size).toBe(2);
  });
});

describe('wording', () => {
  const sloppy = 'game magic\r\n\r\ncard [Deep Study] {U}\r\n  Sorcery\r\n  Draw 2 cards. You gain three life.\r\n';

  it('fixes all that is safe, on request or from the light bulb', async () => {
    const file = editor.open(sloppy);
    const { range } = await file.diagnostic('number-form');
    const [fixAll] = await file.actions(range, ['source.fixAll']);
    await choose(file, range, /^Fix all/);
    expect(file.text).toBe(sloppy.replace('Draw 2', 'Draw two').replace('three', '3'));
    expect(fixAll.edit.changes[file.uri][0].newText).toBe(file.text);
    expect(await file.actions(range, ['source.fixAll'])).toEqual([]);
  });

  it('is silenced for one card by a comment', async () => {
    const file = editor.open(sloppy);
    await choose(file, (await file.diagnostic('number-form')).range, /^Ignore number-form/);
    expect(file.text).toContain('{U}\r\n  # fizzle-ignore: number-form\r\n');
    expect(await file.diagnostics()).toEqual([]);
  });

  it('follows fizzle.json as it changes', async () => {
    const file = editor.open(sloppy, 'configured/set.fizzle');
    await file.diagnostic('number-form');
    editor.write('configured/fizzle.json', '{ "rules": { "number-form": "error" } }');
    await file.diagnostics((all) => errorsOf(all).includes('number-form'));
    editor.write('configured/fizzle.json', '{ "rules": ');
    expect((await file.diagnostic('bad-settings')).message).toContain('fizzle.json');
  });
});

describe('unknown cards', () => {
  it('offers the nearest names, a new card and the download', async () => {
    const file = editor.open(`${MAGIC_CARDS}\nscenario Typo\n  A casts [Moss Wardn]\n`);
    const { range, message } = await file.diagnostic('unknown-card');
    expect(message).toMatch(/Moss Warden.*Download Official Cards/);
    const actions = await file.actions(range);
    expect(actions.some(({ title }) => title.includes('Moss Warden'))).toBe(true);
    expect(actions.find(({ command }) => command?.command === 'fizzle.download').command.arguments).toEqual(['magic']);
    await choose(file, range, /^Create/);
    expect(errorsOf(await file.diagnostics())).toEqual([]);
  });

  it('offers a token for a token that the setup lists', async () => {
    const file = editor.open('game magic\n\nscenario Owl\n  A battlefield: [Owl Token]\n');
    const { range, message } = await file.diagnostic('unknown-card');
    expect(message).toMatch(/what kind of token/);
    await choose(file, range, /^Create/);
    expect(file.text).toContain('Token Creature');
    expect(errorsOf(await file.diagnostics())).toEqual([]);
  });

  it('finds them once a used database, or the official cards, have them', async () => {
    const used = editor.open(casting('Late Idea', 'use "late.jsonl"'));
    const official = editor.open(casting('Printed Idea'));
    expect(errorsOf(await used.diagnostics())).toEqual(['bad-use', 'unknown-card']);
    await official.diagnostic('unknown-card');
    editor.write('late.jsonl', scryfall('Late Idea'));
    editor.write('.cache/magic.jsonl', scryfall('Printed Idea'));
    await used.diagnostics((all) => all.length === 0);
    await official.diagnostics((all) => all.length === 0);
  });

  it('goes back to the saved text of a used file when it is closed', async () => {
    editor.write('saved.fizzle', MAGIC_CARDS);
    const cards = editor.open(MAGIC_CARDS.replace('[Moss Warden]', '[Renamed]'), 'saved.fizzle');
    const file = editor.open(casting('Moss Warden', 'use "saved.fizzle"'));
    await file.diagnostic('unknown-card');
    await cards.close();
    await file.diagnostics(lacks('unknown-card'));
  });
});

describe('any file', () => {
  it.each([
    ['empty', ''],
    ['binary', '\0\u0001\ufffdPK'],
    ['half-typed', 'game magic\ncard [Half\nscenario\n  A cas'],
  ])('says what is wrong when it is %s', async (_, text) => {
    expect(new Set(errorsOf(await editor.open(text).diagnostics()))).toEqual(new Set(['syntax']));
  });

  it('takes an untitled file to stand in the first folder', async () => {
    editor.write('beside.fizzle', MAGIC_CARDS);
    expect(await editor.open(casting('Moss Warden', 'use "beside.fizzle"'), 'untitled:Untitled-1').diagnostics()).toEqual([]);
  });

  it('gives each folder its own settings', async () => {
    editor.write('one/cards.jsonl', scryfall('First Idea'));
    editor.write('one/fizzle.json', '{ "libraries": ["cards.jsonl"] }');
    expect(await editor.open(casting('First Idea'), 'one/a.fizzle').diagnostics()).toEqual([]);
    expect(errorsOf(await editor.open(casting('First Idea'), 'two/a.fizzle').diagnostics())).toEqual(['unknown-card']);
  });

  it('checks the fizzle blocks of Markdown, and nothing else in it', async () => {
    const quoted = TRIBUTE.trimEnd().replace(/^/gm, '> ');
    const file = editor.open(
      `# Notes\n\n\`\`\`fizzle\ngame yugioh\n${JESTER}${TYRANT}\`\`\`\n\nProse.\n\n> \`\`\`fizzle\n${quoted}\n> \`\`\`\n`,
      'notes.md',
    );
    expect((await file.diagnostic('missed-timing')).range.start).toEqual(file.at('A normal summons'));
    expect(errorsOf(file.published)).toEqual([]);
    expect(await editor.open('# Plain\n\n```js\ngame\n```\n', 'plain.md').diagnostics()).toEqual([]);
  });
});

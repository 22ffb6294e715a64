import { describe, expect, it } from 'vitest';
import type { ScenarioInfo, ScenarioTree } from '../../server/src/lsp/protocol';
import { MAGIC, scryfall, useEditor } from './fixtures';

const editor = useEditor();

describe('scenarios', () => {
  it('lists verdicts with their reasons, from a file that is not open and as it is now', async () => {
    const uri = editor.uri('closed.fizzle');
    editor.write('closed.fizzle', MAGIC);
    expect(await editor.ask('fizzle/scenarios', { uri })).toMatchObject([{ title: 'Saved in response', verdict: 'passed', reasons: [] }]);
    editor.write(
      'closed.fizzle',
      `game magic\ncard [Riddle]\n  Sorcery\n  Frobnicate the moon.\nscenario A\n  expect A life 3\nscenario B\n  A casts [Riddle]\n`,
    );
    const scenarios = await editor.ask<ScenarioInfo[]>('fizzle/scenarios', { uri });
    expect(scenarios.map(({ verdict, reasons }) => [verdict, reasons[0].range.start.line])).toEqual([
      ['failed', 5],
      ['unknown', 7],
    ]);
    await expect(editor.ask('fizzle/scenarios', { uri: editor.uri('missing.fizzle') })).rejects.toThrow(/missing\.fizzle/);
  });

  it('gives the stack in the order it resolved, with file lines', async () => {
    const file = editor.open(MAGIC);
    const [tree] = await editor.ask<ScenarioTree[]>('fizzle/tree', { uri: file.uri, line: file.at('B responds').line });
    expect(tree.children.find(({ kind }) => kind === 'stack').children).toMatchObject([
      { label: expect.stringContaining('Slip Away'), outcome: 'resolved', line: file.at('B responds').line },
      { label: expect.stringContaining('Ember Dart'), outcome: 'fizzled', line: file.at('A casts').line },
    ]);
    expect(await editor.ask('fizzle/tree', { uri: file.uri, line: 2 })).toEqual([]);
  });
});

describe('sharing', () => {
  const hostile = MAGIC.replaceAll('Ember Dart', '<b>Dart</b>');

  it('previews the card at the cursor, as text', async () => {
    const file = editor.open(hostile);
    for (const marked of ['deals 2', 'casts [|<b>']) {
      const { name, html } = await editor.ask<{ name: string; html: string }>('fizzle/preview', { uri: file.uri, ...file.at(marked) });
      expect(name).toBe('<b>Dart</b>');
      expect(html).toContain('Can fizzle');
      expect(html).not.toContain('<b>Dart');
    }
    expect(await editor.ask('fizzle/preview', { uri: file.uri, line: 0, character: 0 })).toBeNull();
  });

  it.each(['markdown', 'svg'])('exports %s', async (format) => {
    const { uri } = editor.open(hostile);
    const text = await editor.ask<string>('fizzle/export', { uri, format });
    expect(text).toContain('Slip Away');
    expect(text).not.toContain('<b>');
    await expect(editor.ask('fizzle/export', { uri, format, line: 0 })).rejects.toThrow(/cursor/);
  });

  it('imports a database, and names a broken one', async () => {
    editor.write('set.jsonl', scryfall('Bright Idea'));
    expect(await editor.ask('fizzle/import', { uri: editor.uri('set.jsonl') })).toMatchObject({
      text: expect.stringContaining('card [Bright Idea] {U}'),
    });
    editor.write('broken.cdb', 'no database');
    await expect(editor.ask('fizzle/import', { uri: editor.uri('broken.cdb') })).rejects.toThrow(/broken\.cdb/);
  });
});

import { describe, expect, it } from 'vitest';
import type { BoardView, ScenarioTree } from '../../server/src/lsp/protocol';
import { JESTER, MAGIC, MAGIC_CARDS, useEditor, YUGIOH } from './fixtures';

const editor = useEditor();
const flat = (nodes) => nodes.flatMap((node) => [node, ...flat(node.children)]);
const inSight = (nodes) => nodes.flatMap((node) => [node, ...(node.open ? inSight(node.children) : [])]);

const TRIGGER = `game yugioh
${JESTER}scenario An optional trigger
  A field: [Pale Jester]
  A activates [Stock Quick Destroy] targeting [Pale Jester]
  resolve
  A activates [Pale Jester]
  expect A hand 1
`;

const COMBAT = `${MAGIC_CARDS}scenario Two attacks and two blocks
  A battlefield: [Moss Warden] (as warden), [Stock Bear] (as bear)
  B battlefield: [Glass Heron], [Stock Knight]
  A attacks with [warden]
  A attacks with [bear]
  B blocks [warden] with [Glass Heron]
  B blocks [bear] with [Stock Knight]
  expect B life 20
`;

const boardAt = (file, line: number) => editor.ask<BoardView>('fizzle/board', { uri: file.uri, line });

/** The verdict and all that happened, but for the expectations. */
async function story(text: string) {
  const [{ verdict, children }] = await editor.ask<ScenarioTree[]>('fizzle/tree', { uri: editor.open(text).uri });
  return [verdict, ...flat(children).flatMap(({ kind, label }) => (kind === 'object' || kind === 'action' ? label : []))];
}

describe('the board', () => {
  it.each([
    ['a response', MAGIC],
    ['a missed timing', YUGIOH],
    ['an optional trigger', TRIGGER],
    ['attacks and blocks on several lines', COMBAT],
  ])('offers only facts that hold and change nothing, at every line of %s', async (_, text) => {
    const lines = text.trimEnd().split('\n');
    const before = await story(text);
    expect(before[0]).toBe('passed');
    for (let line = lines.findIndex((each) => each.startsWith('scenario')); line < lines.length; line++) {
      const board = await boardAt(editor.open(text), line);
      const facts = flat(board.items).flatMap(({ fact }) => (fact ? [board.indent + fact] : []));
      expect(facts.length).toBeGreaterThan(10);
      expect(await story(lines.toSpliced(board.line + 1, 0, ...facts).join('\n'))).toEqual(before);
    }
  });

  it('does not offer a fact that is written there already', async () => {
    const file = editor.open(MAGIC.replace('  B responds', '  expect now A life 20\n  B responds'));
    const facts = flat((await boardAt(file, file.at('A casts').line)).items).map(({ fact }) => fact);
    expect(facts).toContain('expect now B life 20');
    expect(facts).not.toContain('expect now A life 20');
  });

  it('follows the cursor through a scenario', async () => {
    const file = editor.open(MAGIC);
    const factsAt = async (marked) => flat((await boardAt(file, file.at(marked).line)).items).map(({ fact }) => fact);
    expect(await factsAt('B responds')).toContain('expect now stack: [Ember Dart], [Slip Away]');
    expect(await factsAt('expect [Moss')).toContain('expect now [warden] in B hand');
  });

  it('opens on what is in play, and not on the libraries', async () => {
    const file = editor.open(MAGIC);
    const labels = inSight((await boardAt(file, file.at('A casts').line)).items).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(['Moss Warden', 'Glass Heron']));
    expect(labels.join()).not.toContain('Blank');
  });
});

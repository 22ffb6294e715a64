import { describe, expect, it } from 'vitest';
import { patchBetween, patched } from '../../server/src/lsp/patches';
import { setOf } from '../bench/sets';
import { Editor } from './editor';

const at = (line, message = 'Look here.', noteLine = 0) => {
  const range = (row) => ({ start: { line: row, character: 0 }, end: { line: row, character: 3 } });
  return { range: range(line), message, relatedInformation: [{ location: { uri: 'a', range: range(noteLine) }, message: 'And here.' }] };
};

describe('patches of diagnostics', () => {
  it('name what has stayed, and hold only what is new', () => {
    const before = [at(1), at(2), at(2, 'Second.'), at(5), at(7), at(9)];
    const after = [at(1), at(2, 'Second.'), at(3), at(5), at(7), at(9, 'Look here.', 4)];
    const patch = patchBetween(before, after);
    expect(patch).toEqual([[0, 1], [2, 3], at(3), [3, 5], at(9, 'Look here.', 4)]);
    expect(patched(before, patch, (each) => each)).toEqual(after);
  });

  it('hold for lists in any order', () => {
    const [before, after] = [
      [at(4), at(1), at(1)],
      [at(1), at(4), at(1), at(4)],
    ];
    expect(patched(before, patchBetween(before, after), (each) => each)).toEqual(after);
  });

  it('leave an editor with what a fresh one is sent whole, after each edit', async () => {
    const [patching, plain] = await Promise.all([new Editor().start(), new Editor().start({})]);
    const file = patching.open(setOf('magic', 20, 4));
    const edits = [
      ['card [Ash0 Banner]', '# A line above a card that the warnings point to\ncard [Ash0 Banner]'],
      ['Draw a card', 'Draw a moon'],
      ['scenario Play 1', '\nscenario Play 1'],
      ['card [Brine1 Adept]', 'card [Ash0 Adept]'],
      ['card [Ash0 Colossus]', 'card [Ash0 Giant]'],
      ['game magic\n\n', 'game magic\nread "The moon waxes twice as fast." as ""\n'],
      ['fast." as ""', 'slow." as ""'],
    ];
    for (const [old, text] of edits) {
      await file.diagnostics();
      file.replace(old, text);
      const fresh = plain.open(file.text, file.uri);
      expect(await file.diagnostics()).toEqual(await fresh.diagnostics());
      await fresh.close();
    }
    await Promise.all([patching.stop(), plain.stop()]);
  });
});

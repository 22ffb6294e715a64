import { describe, expect, it } from 'vitest';
import type { ScenarioTree } from '../../server/src/lsp/protocol';
import { MAGIC, useEditor, YUGIOH } from './fixtures';

const editor = useEditor();
const flat = (nodes) => nodes.flatMap((node) => [node, ...flat(node.children)]);
const inSight = (nodes) => nodes.flatMap((node) => [node, ...(node.open ? inSight(node.children) : [])]);
const rowsOf = async (text: string) => (await editor.ask<ScenarioTree[]>('fizzle/tree', { uri: editor.open(text).uri }))[0].children;

const THREE_SPELLS = MAGIC.replace('  expect', '  A responds with [Stock Burn] targeting B\n  expect');

describe('the stack at a glance', () => {
  it('has one row an object, with only the surprising one open', async () => {
    const rows = inSight(await rowsOf(THREE_SPELLS));
    expect(rows.filter(({ kind }) => kind === 'object').map(({ outcome, open }) => [outcome, open])).toEqual([
      ['resolved', false],
      ['resolved', false],
      ['fizzled', true],
    ]);
    expect(rows.length).toBeLessThan(10);
    expect(rows.map(({ label }) => label).join()).not.toMatch(/pays|Passes|Priority/);
    expect(rows.find(({ kind }) => kind === 'lost-target').detail).toMatch(/Slip Away/);
  });

  it('keeps the routine a click away', async () => {
    const last = (await rowsOf(THREE_SPELLS)).at(-1)!;
    expect([last.kind, last.open]).toEqual(['steps', undefined]);
    expect(flat(last.children).map(({ label }) => label)).toEqual(expect.arrayContaining(['Passes', 'Check targets']));
  });

  it('shows a missed timing without a click', async () => {
    expect(inSight(await rowsOf(YUGIOH)).map(({ kind }) => kind)).toContain('missed');
  });
});
